// Judges whatever the readers give, and keeps what `check` and `clean` both end with: readings, rules and hints.
import { describe } from '../formats/describe.js';
import type { Layout } from '../formats/layout.js';
import { boardOfRun } from '../formats/read.js';
import type { BoardRun, Item, SourcedRecord } from '../formats/reader.js';
import { type Shape, sameNumbers } from '../geometry/shape.js';
import { type Rules, validateBatch } from '../index.js';
import { plural, printable } from '../text.js';
import { type FileFlags, keyOfRules, rulesFrom, rulesLine } from './flags.js';
import { Evidence } from './hints.js';
import { placeOf } from './input.js';
import { Judge, type Judged, type Result, rulesFor, shapeOfRecord } from './judge.js';
import { attempt, withFlags, worded } from './wording.js';

/** Input may mix more sets of rules or layouts than this, but the rest get no line of their own and no hints. */
const MOST_LISTED = 20;

export interface RuleSet {
  key: string;
  judge: Judge;
  evidence: Evidence;
}

/** Where the outcomes go, in the file's order. */
export interface Listener {
  /** `isFatal` says that the records before it may have been misread. */
  warning(text: string, isFatal?: boolean): void;
  /** `ruleSet` is missing for a record that could not be judged. */
  record(record: SourcedRecord, result: Result, ruleSet?: RuleSet): void;
  run(run: BoardRun, codes: Uint8Array, ruleSet: RuleSet): void;
}

interface Share {
  text: string;
  count: number;
  firstPlace: string;
}

function isAlike(record: Judged, other: Item): boolean {
  if (!('board' in other || 'moves' in other) || 'board' in record !== 'board' in other) return false;
  return record.rules === other.rules && sameNumbers(shapeOfRecord(record), shapeOfRecord(other));
}

/** Says which share each line has, where there are several. */
function withShares(shares: ReadonlyMap<string, Share>, noun: string): string[] {
  return [...shares.values()].map(({ text, count, firstPlace }) =>
    printable(text + (shares.size > 1 ? ` (${plural(count, noun)}, from ${firstPlace})` : '')),
  );
}

export class Examiner {
  private readonly flagRules: Rules;
  private readonly ruleSets = new Map<string, RuleSet & Share>();
  private readonly readings = new Map<string, Share>();
  /** Runs of one file follow one another under the same rules. */
  private lastRun: { shape: Shape; ruleSet: RuleSet & Share } | undefined;

  constructor(
    private readonly flags: FileFlags,
    private readonly listener: Listener,
  ) {
    this.flagRules = rulesFrom(flags);
  }

  /** Neighbours under the same rules are judged as one batch. */
  judge(name: string, items: readonly Item[]): void {
    for (let start = 0, end = 1; start < items.length; start = end++) {
      const item = items[start];
      if ('layout' in item) this.addReading(name, item.layout);
      else if ('cells' in item) this.judgeRun(name, item);
      else if ('warning' in item)
        this.listener.warning(
          `${placeOf(name, item.line)}: warning: ${withFlags(item.warning)}`,
          item.isFatal,
        );
      else if ('error' in item) this.listener.record(item, { error: worded(item) });
      else {
        while (end < items.length && isAlike(item, items[end])) end++;
        this.judgeAlike(name, items.slice(start, end) as Judged[]);
      }
    }
  }

  readingLines(): string[] {
    return withShares(this.readings, 'file');
  }

  rulesLines(): string[] {
    return withShares(this.ruleSets, 'record');
  }

  hintLines(): string[] {
    return [...this.ruleSets.values()].flatMap(({ evidence }) => evidence.hints(this.flags));
  }

  private addReading(name: string, layout: Layout): void {
    const description = describe(layout, this.flags);
    const share = this.readings.get(description) ?? {
      text: `Read as: ${description}`,
      count: 0,
      firstPlace: name,
    };
    share.count++;
    if (this.readings.size < MOST_LISTED) this.readings.set(description, share);
  }

  private judgeRun(name: string, run: BoardRun): void {
    const ruleSet =
      this.lastRun?.shape === run.shape ? this.lastRun.ruleSet : this.ruleSetFor(name, boardOfRun(run, 0));
    this.lastRun = { shape: run.shape, ruleSet };
    const codes = validateBatch(run.cells, ruleSet.judge.rules);
    ruleSet.count += codes.length;
    ruleSet.evidence.addRun(run, codes);
    this.listener.run(run, codes, ruleSet);
  }

  private judgeAlike(name: string, records: readonly Judged[]): void {
    const judged = attempt(() => {
      const ruleSet = this.ruleSetFor(name, records[0]);
      return { ruleSet, results: ruleSet.judge.judge(records) };
    });
    if ('error' in judged) {
      for (const record of records) this.listener.record(record, judged);
      return;
    }
    const { ruleSet, results } = judged;
    ruleSet.count += records.length;
    for (let n = 0; n < records.length; n++) {
      const result = results[n];
      this.listener.record(records[n], result, ruleSet);
      if ('reachable' in result) ruleSet.evidence.add(records[n], result);
    }
  }

  private ruleSetFor(name: string, record: Judged): RuleSet & Share {
    const rules = rulesFor(record, this.flagRules, this.flags.shape);
    const key = keyOfRules(rules);
    const ruleSet = this.ruleSets.get(key) ?? {
      key,
      text: rulesLine(rules, this.flags),
      judge: new Judge(rules),
      evidence: new Evidence(rules),
      count: 0,
      firstPlace: placeOf(name, record.line),
    };
    if (this.ruleSets.size < MOST_LISTED) this.ruleSets.set(key, ruleSet);
    return ruleSet;
  }
}

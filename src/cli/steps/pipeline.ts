// Takes records through the first three steps: read, choose rules, judge. The fourth is the command's own:
// `check` and `solve` report the outcomes, and `clean` sorts them.
import { describe } from '../../formats/describe.js';
import type { Layout } from '../../formats/layout.js';
import type { BoardRun, FileSample, Item, SourcedRecord } from '../../formats/reader.js';
import { boardOfRun } from '../../formats/runs.js';
import type { Shape } from '../../geometry/shape.js';
import { type Rules, validateBatch } from '../../index.js';
import { type FileFlags, readOptionsFrom } from '../flags/file-flags.js';
import { rulesFrom, type ShapedRules } from '../flags/rule-flags.js';
import { hintsFor } from '../hints/hints.js';
import { Specimens } from '../hints/specimens.js';
import { attempt, type Failure } from '../refusal.js';
import { rulesLine } from '../rules-line.js';
import { chooseRules, declareSameRules, keyOfRules, withOpening } from './choose-rules.js';
import { judgeRecords, type Ruling } from './judge.js';
import { isReadable, NO_LINE, type Part, placeOf, type ReadableRecord, readInput } from './read.js';
import { type Share, Shares } from './shares.js';

/** The records that are judged by one set of rules. */
export interface RuleGroup extends Share {
  key: string;
  rules: ShapedRules;
  specimens: Specimens;
}

export interface WarningOutcome {
  kind: 'warning';
  text: string;
  /** The records before it may have been misread. */
  isFatal?: boolean;
}

/** A record that could not be read, or that no rules fit. */
export interface UnreadableOutcome {
  kind: 'unreadable';
  record: SourcedRecord;
  result: Failure;
}

export interface RecordOutcome {
  kind: 'record';
  record: ReadableRecord;
  result: Ruling | Failure;
  group: RuleGroup;
}

/** Many boards at once, with no object for each. This is what makes a large file fast. */
export interface RunOutcome {
  kind: 'run';
  run: BoardRun;
  /** The code of each board's verdict. */
  codes: Uint8Array;
  group: RuleGroup;
}

export type ItemOutcome = WarningOutcome | UnreadableOutcome | RecordOutcome | RunOutcome;

/** What came of a piece of one file, in the file's order. */
export type JudgedPart = Omit<Part, 'items'> & { outcomes: ItemOutcome[] };

function canShareBatch(record: ReadableRecord, other: Item): other is ReadableRecord {
  if (!isReadable(other)) return false;
  const isSameKind = 'board' in record === 'board' in other;
  return isSameKind && declareSameRules(record, other);
}

/** The record at `start`, with those after it that can be judged in the same batch. */
function batchFrom(items: readonly Item[], start: number): ReadableRecord[] {
  const first = items[start] as ReadableRecord;
  let end = start + 1;
  while (end < items.length && canShareBatch(first, items[end])) end++;
  return items.slice(start, end) as ReadableRecord[];
}

function noRecordsIn(name: string): JudgedPart {
  const failure = { error: 'no records found' };
  return { name, outcomes: [{ kind: 'unreadable', record: { line: NO_LINE, ...failure }, result: failure }] };
}

export class Pipeline {
  private readonly flagRules: Rules;
  private readonly readings = new Shares('file');
  private readonly groups = new Shares<RuleGroup>('record');
  /** The runs of one file share their shape, and so their rules. */
  private lastRun: { shape: Shape; group: RuleGroup } | undefined;

  /** The file that is being read. */
  private file: { name?: string; sample?: FileSample } = {};

  constructor(private readonly flags: FileFlags) {
    this.flagRules = rulesFrom(flags);
  }

  /** Reads and judges each input in turn. One that has no records counts as an unreadable record. */
  async *run(inputs: readonly string[]): AsyncGenerator<JudgedPart> {
    for (const input of inputs) {
      let hasRecords = false;
      for await (const part of readInput(input, readOptionsFrom(this.flags))) {
        const outcomes = this.judge(part);
        hasRecords ||= outcomes.some(({ kind }) => kind !== 'warning');
        yield { name: part.name, fraction: part.fraction, outcomes };
      }
      if (!hasRecords) yield noRecordsIn(input);
    }
  }

  /** The second and third steps, for a part that has been read. */
  judge({ name, items, sample }: Part): ItemOutcome[] {
    if (sample || name !== this.file.name) this.file = { name, sample };
    const outcomes: ItemOutcome[] = [];
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if ('layout' in item) {
        this.noteReading(name, item.layout);
      } else if ('cells' in item) {
        outcomes.push(this.judgeRun(name, item));
      } else if ('warning' in item) {
        const text = `${placeOf(name, item.line)}: warning: ${item.warning}`;
        outcomes.push({ kind: 'warning', text, isFatal: item.isFatal });
      } else if ('error' in item) {
        outcomes.push({ kind: 'unreadable', record: item, result: { error: item.error } });
      } else {
        const batch = batchFrom(items, at).map((record) =>
          withOpening(record, this.flags.opening, this.flagRules),
        );
        for (const outcome of this.judgeBatch(name, batch)) outcomes.push(outcome);
        at += batch.length - 1;
      }
    }
    return outcomes;
  }

  /** How the files were read. */
  readingLines(): string[] {
    return this.readings.lines();
  }

  /** Which rules were used. */
  rulesLines(): string[] {
    return this.groups.lines();
  }

  async hintLines(): Promise<string[]> {
    const hints = new Set<string>();
    // From a live pipe, the sample comes after the first records.
    for (const { specimens } of this.groups.all()) specimens.sample ??= this.file.sample;
    for (const { specimens } of this.groups.all())
      for (const hint of await hintsFor(specimens, this.flags)) hints.add(hint);
    return [...hints];
  }

  private noteReading(name: string, layout: Layout): void {
    const line = `Read as: ${describe(layout, this.flags)}`;
    const reading = this.readings.getOrCreate(line, () => ({ line, count: 0, firstPlace: name }));
    reading.count++;
  }

  private groupOf(name: string, record: ReadableRecord): RuleGroup {
    const rules = chooseRules(record, this.flagRules, this.flags.shape);
    const key = keyOfRules(rules);
    return this.groups.getOrCreate(key, () => ({
      key,
      rules,
      specimens: new Specimens(rules),
      line: rulesLine(rules, this.flags),
      count: 0,
      firstPlace: placeOf(name, record.line),
    }));
  }

  private judgeRun(name: string, run: BoardRun): RunOutcome {
    if (this.lastRun?.shape !== run.shape)
      this.lastRun = { shape: run.shape, group: this.groupOf(name, boardOfRun(run, 0)) };
    const { group } = this.lastRun;
    const codes = validateBatch(run.cells, group.rules);
    group.count += codes.length;
    group.specimens.addRun(run, codes, this.file.sample);
    return { kind: 'run', run, codes, group };
  }

  private judgeBatch(name: string, records: readonly ReadableRecord[]): ItemOutcome[] {
    const judged = attempt(() => {
      const group = this.groupOf(name, records[0]);
      return { group, results: judgeRecords(records, group.rules) };
    });
    if ('error' in judged) return records.map((record) => ({ kind: 'unreadable', record, result: judged }));
    const { group, results } = judged;
    group.count += records.length;
    return records.map((record, n) => {
      const result = results[n];
      if ('reachable' in result) group.specimens.add(record, result, this.file.sample);
      return { kind: 'record', record, result, group };
    });
  }
}

// kinarow check

import type { FileRecord } from '../formats/record.js';
import { boardSize, type Shape, sameNumbers } from '../geometry/shape.js';
import type { Rules } from '../index.js';
import { plural, printable } from '../text.js';
import { describeRules, type FileFlags, readOptionsFrom, rulesFrom, rulesLine } from './flags.js';
import { Evidence } from './hints.js';
import { NO_LINE, openInput, placeOf } from './input.js';
import { attempt, Judge, type Judged, rulesFor, shapeConflict, shapeOfRecord } from './judge.js';
import { Report } from './report.js';
import { grouped, print, showProgress, withFlagNames } from './terminal.js';

/** A file may mix more sets of rules than this, but the rest get no line in the summary and no hints. */
const MOST_RULE_SETS = 20;

interface RuleSet {
  judge: Judge;
  evidence: Evidence;
  records: number;
  firstPlace: string;
}

function isAlike(record: Judged, other: FileRecord): boolean {
  if (!('board' in other || 'moves' in other) || 'board' in record !== 'board' in other) return false;
  return record.rules === other.rules && sameNumbers(shapeOfRecord(record), shapeOfRecord(other));
}

class Checker {
  readonly report: Report;
  readonly ruleSets = new Map<string, RuleSet>();
  private readonly flagRules: Rules;

  constructor(private readonly flags: FileFlags) {
    this.report = new Report(flags.json === true);
    this.flagRules = rulesFrom(flags);
  }

  async checkInput(argument: string): Promise<void> {
    const { report } = this;
    const { name, batches, fraction } = openInput(argument, readOptionsFrom(this.flags));
    const before = report.records;
    report.beginFile(name);
    for await (const records of batches) {
      this.checkRecords(name, records);
      await report.flush();
      showProgress(fraction(), `${grouped(report.records)} records`);
    }
    if (report.records === before) report.add(NO_LINE, { error: 'no records found' });
    await report.flush();
  }

  /** Neighbours under the same rules are judged as one batch. */
  private checkRecords(name: string, records: readonly FileRecord[]): void {
    for (let start = 0, end = 1; start < records.length; start = end++) {
      const record = records[start];
      if ('warning' in record) this.report.note(`${placeOf(name, record.line)}: warning: ${record.warning}`);
      else if ('error' in record) this.report.add(record.line, { error: withFlagNames(record.error) });
      else {
        while (end < records.length && isAlike(record, records[end])) end++;
        this.checkAlike(name, records.slice(start, end) as Judged[]);
      }
    }
  }

  private checkAlike(name: string, records: readonly Judged[]): void {
    const conflict = shapeConflict(records[0], this.flags.shape);
    const ruleSet = conflict ? { error: conflict } : attempt(() => this.ruleSetFor(name, records[0]));
    if ('error' in ruleSet) {
      for (const { line } of records) this.report.add(line, ruleSet);
      return;
    }
    const results = ruleSet.judge.judge(records);
    const noun = 'board' in records[0] ? 'board' : 'game';
    ruleSet.records += records.length;
    for (let n = 0; n < records.length; n++) {
      const result = results[n];
      this.report.add(records[n].line, result, noun);
      if ('reachable' in result && result.reachable !== null)
        ruleSet.evidence.add(records[n], result.reachable);
    }
  }

  private ruleSetFor(name: string, record: Judged): RuleSet {
    const rules = rulesFor(record, this.flagRules);
    boardSize(rules.shape as Shape);
    const description = describeRules(rules);
    const ruleSet = this.ruleSets.get(description) ?? {
      judge: new Judge(rules),
      evidence: new Evidence(rules),
      records: 0,
      firstPlace: placeOf(name, record.line),
    };
    if (this.ruleSets.size < MOST_RULE_SETS) this.ruleSets.set(description, ruleSet);
    return ruleSet;
  }
}

export async function check(inputs: readonly string[], flags: FileFlags): Promise<number> {
  const checker = new Checker(flags);
  const { report, ruleSets } = checker;
  for (const argument of inputs) await checker.checkInput(argument);
  const lines = [...ruleSets].map(([description, { records, firstPlace }]) => {
    const share = ruleSets.size > 1 ? ` (${plural(records, 'record')}, from ${printable(firstPlace)})` : '';
    return rulesLine(description, flags) + share;
  });
  await print(`${[...lines, report.summary()].join('\n')}\n`, flags.json ? process.stderr : process.stdout);
  for (const { evidence } of ruleSets.values())
    for (const hint of evidence.hints(flags)) report.note(`Hint: ${hint}`);
  await report.flush();
  return report.status;
}

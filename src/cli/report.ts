// What `check` prints: a line for each record that needs one, then the totals.
import { boardOfRun } from '../formats/read.js';
import type { BoardRun } from '../formats/reader.js';
import { type Rules, verdicts } from '../index.js';
import { plural, printable } from '../text.js';
import type { Listener, RuleSet } from './examiner.js';
import { placeOf } from './input.js';
import { type Judged, type Judgement, PASSES, type Result } from './judge.js';
import { ALL_REACHABLE, print, SOME_IMPOSSIBLE, TROUBLE, toJson } from './terminal.js';

const KINDS = [...verdicts, 'illegal-move', 'unreadable', 'won for X', 'won for O', 'drawn'];

export function statusOf(result: { error: string } | { verdict: unknown; reachable: unknown }): number {
  if ('error' in result || result.verdict === 'undecided') return TROUBLE;
  return result.reachable ? ALL_REACHABLE : SOME_IMPOSSIBLE;
}

/** Says more of a reachable record, as `solve` does. */
export type Appraiser = (record: Judged, judgement: Judgement, rules: Rules) => [Result, kind?: string];

export class Report implements Listener {
  status = ALL_REACHABLE;
  records = 0;
  private readonly nouns = new Set<string>();
  /** For each of `KINDS`, which start with the verdicts by code. */
  private readonly counts = new Float64Array(KINDS.length);
  /** The current file's name, ready to print. */
  private name = '';
  private results = '';
  private notes = '';
  /** Most records share a few result objects. */
  private readonly encoded = new WeakMap<Result, string>();

  constructor(
    private readonly asJson = false,
    private readonly appraise?: Appraiser,
  ) {}

  beginFile(name: string): void {
    this.name = this.asJson ? toJson(name) : printable(name);
  }

  record(record: { line: number }, judged: Result, ruleSet?: RuleSet): void {
    const isReachable = ruleSet && 'reachable' in judged && judged.reachable;
    const [result, kind] = (isReachable &&
      this.appraise?.(record as Judged, judged, ruleSet.judge.rules)) || [judged];
    this.counts[KINDS.indexOf(kind ?? ('error' in result ? 'unreadable' : result.verdict))]++;
    this.records++;
    if (ruleSet) this.nouns.add('board' in record ? 'board' : 'game');
    this.list(record.line, result);
  }

  /** A board that passes costs one addition, unless it is to be printed. */
  run(run: BoardRun, codes: Uint8Array, ruleSet: RuleSet): void {
    if (this.appraise) {
      for (const n of codes.keys())
        this.record(boardOfRun(run, n), ruleSet.judge.judgementOf(run, n, codes[n]), ruleSet);
      return;
    }
    const { counts } = this;
    const firstListed = this.asJson ? 0 : PASSES.length;
    for (let n = 0; n < codes.length; n++) {
      const code = codes[n];
      counts[code]++;
      if (code >= firstListed) this.list(run.line + n, ruleSet.judge.judgementOf(run, n, codes[n]));
    }
    this.records += codes.length;
    this.nouns.add('board');
  }

  /** Warnings, readings and hints go to standard error. */
  warning(text: string): void {
    this.notes += `${printable(text)}\n`;
  }

  async flush(): Promise<void> {
    const { results, notes } = this;
    [this.results, this.notes] = ['', ''];
    await print(results);
    await print(notes, process.stderr);
  }

  summary(): string {
    const parts = KINDS.flatMap((kind, n) => (this.counts[n] > 0 ? `${this.counts[n]} ${kind}` : []));
    return `${plural(this.records, this.nouns.size === 1 ? [...this.nouns][0] : 'record')}: ${parts.join(', ')}`;
  }

  private list(line: number, result: Result): void {
    this.status = Math.max(this.status, statusOf(result));
    const reason = 'error' in result ? result.error : result.message;
    if (this.asJson) this.results += `{"file":${this.name},"line":${line},${this.encode(result)}\n`;
    else if (reason) this.results += `${placeOf(this.name, line)}: ${reason}\n`;
  }

  private encode(result: Result): string {
    let text = this.encoded.get(result);
    if (text === undefined) {
      text = toJson(result).slice(1);
      this.encoded.set(result, text);
    }
    return text;
  }
}

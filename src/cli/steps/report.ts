// Step 4, report: a line for each record that needs one, and then the totals.
import { verdicts } from '../../index.js';
import { plural, printable } from '../../text.js';
import type { Failure } from '../refusal.js';
import { SUCCESS, statusOf } from '../status.js';
import { print, printLine, showProgress } from '../terminal.js';
import { grouped, toJson } from '../typeset.js';
import { isReachableCode, type Ruling, rulingInRun } from './judge.js';
import type { ItemOutcome, Pipeline, RecordOutcome, RunOutcome } from './pipeline.js';
import { placeOf } from './read.js';

/** What the totals count, in their order. The verdicts come first, so that a verdict's code is its place. */
const CATEGORIES = [
  ...verdicts,
  'illegal-move',
  'unreadable',
  'won for X',
  'won for O',
  'drawn',
  'estimated',
] as const;

export type Category = (typeof CATEGORIES)[number];

function categoryOf(result: Ruling | Failure): Category {
  return 'error' in result ? 'unreadable' : result.verdict;
}

export class Report {
  status = SUCCESS;
  private readonly counts = new Float64Array(CATEGORIES.length);
  /** Whether the records were boards, games or both. */
  private readonly nouns = new Set<'board' | 'game'>();
  /** The current file's name, ready to print. */
  private fileName = '';
  private fraction: number | undefined;
  /** Text that waits for `flush`. */
  private results = '';
  private notes = '';
  /** Most records share a few rulings, which are turned into JSON once. */
  private readonly jsonEndings = new WeakMap<Ruling | Failure, string>();

  constructor(private readonly asJson = false) {}

  beginFile(name: string): void {
    this.fileName = this.asJson ? toJson(name) : printable(name);
  }

  add(outcome: ItemOutcome): void {
    if (outcome.kind === 'warning') this.addNote(outcome.text);
    else if (outcome.kind === 'run') this.addRun(outcome);
    else if (outcome.kind === 'record') this.addRecord(outcome);
    else this.addResult(outcome.record.line, outcome.result, 'unreadable');
  }

  addRecord({ record, result }: RecordOutcome, category: Category = categoryOf(result)): void {
    this.nouns.add('board' in record ? 'board' : 'game');
    this.addResult(record.line, result, category);
  }

  /** Prints what has been added. */
  async flush(): Promise<void> {
    const { results, notes } = this;
    this.results = '';
    this.notes = '';
    await print(results);
    await print(notes, process.stderr);
  }

  /** A note about a record of the current file. */
  addRemark(line: number, text: string): void {
    this.addNote(`${placeOf(this.fileName, line)}: ${text}`);
  }

  showProgress(fraction: number | undefined): void {
    this.fraction = fraction;
    this.showProgressAgain();
  }

  showProgressAgain(): void {
    showProgress(this.fraction, () => `${grouped(this.total())} records`);
  }

  /** Prints the lines that end a run, and gives its exit status. */
  async finish(pipeline: Pipeline, lastLines: readonly string[] = []): Promise<number> {
    for (const line of pipeline.readingLines()) this.addNote(line);
    await this.flush();
    const summary = [...pipeline.rulesLines(), this.totalsLine(), ...lastLines].join('\n');
    await printLine(summary, this.asJson ? process.stderr : process.stdout);
    for (const hint of await pipeline.hintLines()) this.addNote(hint);
    await this.flush();
    return this.status;
  }

  /** Warnings, readings and hints go to standard error. */
  private addNote(text: string): void {
    this.notes += `${printable(text)}\n`;
  }

  private addResult(line: number, result: Ruling | Failure, category: Category): void {
    this.counts[CATEGORIES.indexOf(category)]++;
    this.list(line, result);
  }

  /** A board that passes costs one addition, unless it is to be printed. */
  private addRun({ run, codes, group }: RunOutcome): void {
    const { counts, asJson } = this;
    for (let n = 0; n < codes.length; n++) {
      const code = codes[n];
      counts[code]++;
      if (asJson || !isReachableCode(code)) this.list(run.line + n, rulingInRun(run, n, code, group.rules));
    }
    this.nouns.add('board');
  }

  private list(line: number, result: Ruling | Failure): void {
    this.status = Math.max(this.status, statusOf(result));
    if (this.asJson) {
      this.results += `{"file":${this.fileName},"line":${line},${this.jsonEnding(result)}\n`;
      return;
    }
    const reason = 'error' in result ? result.error : result.message;
    if (reason) this.results += `${placeOf(this.fileName, line)}: ${reason}\n`;
  }

  /** A result's JSON, without its opening brace. */
  private jsonEnding(result: Ruling | Failure): string {
    let text = this.jsonEndings.get(result);
    if (text === undefined) {
      text = toJson(result).slice(1);
      this.jsonEndings.set(result, text);
    }
    return text;
  }

  private total(): number {
    return this.counts.reduce((sum, count) => sum + count, 0);
  }

  private totalsLine(): string {
    const [onlyNoun] = this.nouns;
    const noun = this.nouns.size === 1 ? onlyNoun : 'record';
    const parts = CATEGORIES.flatMap((category, n) =>
      this.counts[n] > 0 ? [`${this.counts[n]} ${category}`] : [],
    );
    return `${plural(this.total(), noun)}: ${parts.join(', ')}`;
  }
}

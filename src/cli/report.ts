// What `check` prints: a line for each record that needs one, then the totals.
import { verdicts } from '../index.js';
import { plural, printable } from '../text.js';
import { placeOf } from './input.js';
import type { Result } from './judge.js';
import { ALL_REACHABLE, print, SOME_IMPOSSIBLE, TROUBLE, toJson } from './terminal.js';

const KINDS = [...verdicts, 'illegal-move', 'unreadable'];

export function statusOf(result: Result): number {
  if ('error' in result || result.reachable === null) return TROUBLE;
  return result.reachable ? ALL_REACHABLE : SOME_IMPOSSIBLE;
}

export class Report {
  status = ALL_REACHABLE;
  records = 0;
  private readonly nouns = new Set<string>();
  private readonly counts = new Map<string, number>();
  /** The current file's name, ready to print. */
  private name = '';
  private results = '';
  private notes = '';
  /** Most records share a few result objects. */
  private readonly encoded = new WeakMap<Result, string>();

  constructor(private readonly asJson: boolean) {}

  beginFile(name: string): void {
    this.name = this.asJson ? toJson(name) : printable(name);
  }

  add(line: number, result: Result, noun?: 'board' | 'game'): void {
    const kind = 'error' in result ? 'unreadable' : result.verdict;
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    this.records++;
    this.status = Math.max(this.status, statusOf(result));
    if (noun) this.nouns.add(noun);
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

  /** Warnings and hints go to standard error. */
  note(text: string): void {
    this.notes += `${printable(text)}\n`;
  }

  async flush(): Promise<void> {
    const { results, notes } = this;
    [this.results, this.notes] = ['', ''];
    await print(results);
    await print(notes, process.stderr);
  }

  summary(): string {
    const parts = KINDS.filter((kind) => this.counts.has(kind)).map(
      (kind) => `${this.counts.get(kind)} ${kind}`,
    );
    return `${plural(this.records, this.nouns.size === 1 ? [...this.nouns][0] : 'record')}: ${parts.join(', ')}`;
  }
}

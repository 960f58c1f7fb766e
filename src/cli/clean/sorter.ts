// The fourth step of `clean`: decides which output each record goes to.

import type { SourcedRecord } from '../../formats/reader.js';
import { boardOfRun } from '../../formats/runs.js';
import { Selection } from '../../formats/write/selection.js';
import { type Board, canonical, verdicts } from '../../index.js';
import { Refusal } from '../refusal.js';
import { finalBoard, isReachableCode } from '../steps/judge.js';
import type {
  ItemOutcome,
  RecordOutcome,
  RuleGroup,
  RunOutcome,
  UnreadableOutcome,
  WarningOutcome,
} from '../steps/pipeline.js';
import { placeOf } from '../steps/read.js';
import { say } from '../terminal.js';
import { PositionSet } from './position-set.js';

/** The outputs, as a `Selection` numbers them. */
export const KEPT = 1;
export const REJECTED = 2;

export interface RepeatFlags {
  unique?: boolean;
  upToSymmetry?: boolean;
}

/** Why a record is rejected: its verdict, `unreadable` or `repeated`. Undefined for one that is kept. */
type Cause = string | undefined;

export class Sorter {
  readonly selection = new Selection();
  /** The number of rejected records, by cause. */
  readonly causes: Record<string, number> = {};
  private readonly dropsRepeats: boolean;
  /** By the key of their rules. */
  private readonly positionsSeen = new Map<string, PositionSet>();

  constructor(
    private readonly file: string,
    private readonly flags: RepeatFlags,
  ) {
    this.dropsRepeats = Boolean(flags.unique || flags.upToSymmetry);
  }

  get kept(): number {
    return this.selection.counts[KEPT];
  }

  get rejected(): number {
    return this.selection.counts[REJECTED];
  }

  add(outcome: ItemOutcome): void {
    if (outcome.kind === 'warning') this.warn(outcome);
    else if (outcome.kind === 'run') this.sortRun(outcome);
    else if (outcome.kind === 'record') this.sortRecord(outcome.record, this.causeOf(outcome));
    else this.sortUnreadable(outcome);
  }

  private warn({ text, isFatal }: WarningOutcome): void {
    // Positions that were counted from two bases cannot be compared.
    if (isFatal && this.dropsRepeats) throw new Refusal(text.replace('warning: ', ''));
    say(text);
  }

  private sortUnreadable({ record, result }: UnreadableOutcome): void {
    if (record.isFatal) throw new Refusal(`${placeOf(this.file, record.line)}: ${result.error}`);
    this.sortRecord(record, 'unreadable');
  }

  private causeOf({ record, result, group }: RecordOutcome): Cause {
    if ('error' in result) return 'unreadable';
    if (!result.reachable) return result.verdict;
    if (this.dropsRepeats && this.isRepeat(finalBoard(record, group.rules), group)) return 'repeated';
    return undefined;
  }

  private sortRun({ run, codes, group }: RunOutcome): void {
    for (let n = 0; n < codes.length; n++) {
      let cause: Cause;
      if (!isReachableCode(codes[n])) cause = verdicts[codes[n]];
      else if (this.dropsRepeats && this.isRepeat(boardOfRun(run, n).board, group)) cause = 'repeated';
      this.sortLines(run.line + n, run.line + n, cause);
    }
  }

  /** It also notes the position as seen. */
  private isRepeat(board: Board, { key, rules }: RuleGroup): boolean {
    const { cells } = this.flags.upToSymmetry ? canonical(board, rules) : board;
    const seen = this.positionsSeen.get(key) ?? new PositionSet(cells.length);
    this.positionsSeen.set(key, seen);
    return !seen.add(cells);
  }

  private sortRecord({ line, span }: SourcedRecord, cause: Cause): void {
    const [first, last] = span ?? [line, line];
    this.sortLines(first, last, cause);
  }

  private sortLines(first: number, last: number, cause: Cause): void {
    if (cause) this.causes[cause] = (this.causes[cause] ?? 0) + 1;
    const wasFree = this.selection.claim(first, last, cause ? REJECTED : KEPT);
    if (wasFree) return;
    const place = placeOf(this.file, first);
    throw new Refusal(`${place}: this line has several records, which cannot be copied apart`);
  }
}

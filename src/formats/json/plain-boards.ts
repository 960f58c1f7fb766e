// The fast path for the ordinary record: a board of the same shape as the one before, plainly spelled and with no rules
// beside it. `JSON.parse` reads it. Anything else is left to the general reader, which the tests hold this against.
import { type Frame, isQuickShape, MOST_CELLS_COPIED, readQuickly } from '../../board/read-quickly.js';
import { type Shape, sameNumbers, sizeOf } from '../../geometry/shape.js';
import { isObject } from '../../options.js';
import type { JsonLayout } from '../layout.js';
import type { Context } from '../reader.js';
import { isBoardName } from '../text/words.js';
import type { Holder } from './moves.js';
import { isRuleKey } from './rules.js';
import { LONGEST_SHORT_VALUE } from './scanner.js';

/** A record that is declined is parsed twice, so after so many in a row the fast path stops trying. */
const MOST_MISSES = 32;
const MOST_KEYS_REMEMBERED = 1000;
/** In a board with longer sides, spaces may be between the cells. */
const LONGEST_SIDE_WITH_SPACES = 4;

function parsedOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function hasSpaces(board: unknown): boolean {
  if (typeof board === 'string') return board.includes(' ');
  return (
    Array.isArray(board) &&
    board.some((row) => typeof row === 'string' && row.length > 1 && row.includes(' '))
  );
}

export class PlainBoards {
  private frame: Frame | undefined;
  private cells = new Uint8Array(0);
  private misses = 0;
  /** The keys that have been seen to mean nothing to the general reader. */
  private readonly labels = new Set<string>();

  /** The boards on consecutive lines that are yet to be emitted. */
  private run = new Uint8Array(0);
  private runLength = 0;
  private runLine = 0;

  /** `key` holds the board, unless the boards are bare. */
  constructor(
    private readonly key: string | undefined,
    private readonly context: Context,
  ) {}

  /** Told the shape of each board that the general reader reads. A thin one may be one-hot planes, which takes a closer look. */
  expect(shape: Shape): void {
    if (this.frame && sameNumbers(shape, this.frame.shape)) return;
    const [rows, columns] = shape;
    const size = sizeOf(shape);
    const isThin = rows !== columns && Math.min(rows, columns) <= 3;
    const isPlain = shape.length === 2 && isQuickShape(shape) && size <= MOST_CELLS_COPIED && !isThin;
    this.frame = isPlain ? { shape: [rows, columns], size, rows, columns } : undefined;
    this.cells = new Uint8Array(isPlain ? size : 0);
  }

  /** Takes a line of JSON Lines into a run of boards, or returns false. */
  takeLine(text: string, line: number): boolean {
    const frame = this.read(text);
    if (!frame) return false;
    if (line !== this.runLine + this.runLength / frame.size) this.flush();
    if (this.runLength === 0) this.runLine = line;
    if (this.runLength + frame.size > this.run.length) {
      const larger = new Uint8Array(2 * (this.runLength + frame.size));
      larger.set(this.run);
      this.run = larger;
    }
    for (let i = 0; i < frame.size; i++) this.run[this.runLength++] = this.cells[i];
    return true;
  }

  /** Emits an item of a list as a record, since it may share its line with others; or returns false. */
  takeItem(text: string, line: number): boolean {
    const frame = this.read(text);
    if (frame) this.context.emit({ line, board: { shape: frame.shape, cells: this.cells.slice() } });
    return frame !== undefined;
  }

  /** Emits the run. It must come before any later record. */
  flush(): void {
    if (!this.frame || this.runLength === 0) return;
    this.context.emit({
      line: this.runLine,
      shape: this.frame.shape,
      cells: this.run.slice(0, this.runLength),
    });
    this.runLength = 0;
  }

  /** Writes a plain board to `cells`, and returns its frame. */
  private read(text: string): Frame | undefined {
    const { frame } = this;
    if (!frame || this.misses > MOST_MISSES || text.length > LONGEST_SHORT_VALUE) return undefined;
    const board = this.boardIn(parsedOrUndefined(text));
    const isSquare = frame.rows === frame.columns;
    const mayHaveSpaces = isSquare && frame.rows <= LONGEST_SIDE_WITH_SPACES;
    const mayBeFlat = isSquare || this.context.options.shape !== undefined;
    const isRead = (mayHaveSpaces || !hasSpaces(board)) && readQuickly(board, frame, mayBeFlat, this.cells);
    this.misses = isRead ? 0 : this.misses + 1;
    return isRead ? frame : undefined;
  }

  private boardIn(record: unknown): unknown {
    if (this.key === undefined) return Array.isArray(record) ? record : undefined;
    return isObject(record) && this.hasOnlyLabels(record) ? record[this.key] : undefined;
  }

  /** Beside a key such as "state", another object may be a wrapper with the real records in it. */
  private hasOnlyLabels(holder: Holder): boolean {
    for (const key in holder) {
      if (key === this.key) continue;
      if (this.key !== 'board' && typeof holder[key] === 'object') return false;
      if (this.labels.has(key)) continue;
      if (isRuleKey(key) || isBoardName(key)) return false;
      if (this.labels.size < MOST_KEYS_REMEMBERED) this.labels.add(key);
    }
    return true;
  }
}

/** Undefined where the options or the sample show that the records are not ordinary. */
export function plainBoardsFor(
  { boardKeys, moveKeys }: JsonLayout,
  context: Context,
): PlainBoards | undefined {
  const { field, format, order, symbols, planes } = context.options;
  if (
    field ||
    format === 'moves' ||
    order ||
    symbols ||
    planes ||
    boardKeys.length > 1 ||
    moveKeys.length > 0
  )
    return undefined;
  return new PlainBoards(boardKeys[0], context);
}

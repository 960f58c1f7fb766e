// A position that marks can be played on and taken back from, each in a time that does not depend on the others.
import { EMPTY, type Mark, opponent, X } from '../board/board.js';
import { privateCopy } from '../board/copy.js';
import { Budget, MOST_CELLS_LISTED, roomForCells, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellInColumn, columnCount, columnOf, heightOf } from '../geometry/columns.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { type Coordinates, cellsAt } from '../geometry/shape.js';
import { ONGOING } from '../rules/codes.js';
import {
  codeOfLine,
  codeWithoutLine,
  completesLine,
  type Fault,
  faultAt,
  isLegal,
} from '../rules/referee.js';
import { hasOnly, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { alternates, marksOfX, moverAt, type SetUpTurns } from '../rules/turns.js';
import { LONG_RUN, RunLengths } from './run-lengths.js';
import { Tracks } from './tracks.js';

const isUnrestricted = /* @__PURE__ */ perRuleset((ruleset) =>
  hasOnly(ruleset, 'gravity', 'exact', 'caro', 'wrap', 'misere'),
);

function heightsOf(ruleset: Ruleset, cells: Uint8Array): number[] | undefined {
  if (!ruleset.settings.gravity) return undefined;
  const heights = new Array<number>(columnCount(ruleset));
  for (let column = 0; column < heights.length; column++) heights[column] = heightOf(ruleset, cells, column);
  return heights;
}

function isPlace(value: unknown, side: number): value is number {
  return typeof value === 'number' && value >>> 0 === value && value < side;
}

export class Position {
  /** The cells played here, in order. Only `place` and `lift` change it. */
  trail: number[] = [];
  /** Whose mark is next, by the turn order. */
  mover: Mark;
  private readonly runLengths: RunLengths | undefined;
  /** Made for the first move, as many positions are only looked at. Null where they do not apply. */
  private tracks: Tracks | null | undefined = undefined;
  /** Whether the mover may take any empty cell, or under gravity any cell on which a drop lands. */
  private readonly isUnrestricted: boolean;

  /** Takes over `cells`, a board with `plies` marks and this verdict code. `ruleset` has one starter. */
  constructor(
    readonly ruleset: Ruleset,
    readonly cells: Uint8Array = new Uint8Array(ruleset.size),
    public plies = 0,
    public code: number = ONGOING,
    /** On a set-up board, the turns, which its counts do not tell. */
    readonly setUpTurns: SetUpTurns | undefined = undefined,
    /** By column, under gravity. */
    private readonly heights: number[] | undefined = heightsOf(ruleset, cells),
  ) {
    this.mover = this.moverAt(plies + 1);
    this.runLengths = ruleset.k > LONG_RUN ? new RunLengths(ruleset, cells) : undefined;
    this.isUnrestricted = isUnrestricted(ruleset);
  }

  /** Vue wraps no object with a tag of its own. A proxy would be slow, and would hide a ruleset from its caches. */
  get [Symbol.toStringTag](): string {
    return 'Position';
  }

  /** Who places the mark that makes `ply` marks on the board. It means nothing for the marks that were set up. */
  moverAt(ply: number): Mark {
    const { setUpTurns } = this;
    return setUpTurns ? moverAt(setUpTurns, ply - setUpTurns.placed) : moverAt(this.ruleset, ply);
  }

  /** How many marks a player places while the board goes from `fromPly` marks to `toPly`. */
  marksOf(mark: Mark, fromPly: number, toPly: number): number {
    const turns = this.setUpTurns ?? this.ruleset;
    const placed = this.setUpTurns?.placed ?? 0;
    const ofX = marksOfX(turns, toPly - placed) - marksOfX(turns, fromPly - placed);
    return mark === X ? ofX : toPly - fromPly - ofX;
  }

  /** The cells played here, as coordinates, which take far more memory than the trail does. */
  playedCells(): Coordinates[] {
    roomForCells(this.ruleset.budget).spend(this.trail.length * STEPS_A_LISTED_CELL);
    return cellsAt(this.ruleset.shape, this.trail);
  }

  /** Under gravity, where a mark dropped into a column lands; OFF_BOARD if it is full. */
  landing(column: number): number {
    const height = (this.heights as number[])[column];
    return height === this.ruleset.rows ? OFF_BOARD : cellInColumn(this.ruleset, column, height);
  }

  /** The cell of a number or of `[row, column]` that is plainly a legal move, as nearly all are; else OFF_BOARD. */
  plainCell(move: unknown): number {
    if (typeof move !== 'number')
      return Array.isArray(move) && move.length === 2 ? this.plainCellAt(move[0], move[1]) : OFF_BOARD;
    const { heights, cells } = this;
    if (!this.isUnrestricted || this.code !== ONGOING || move >>> 0 !== move) return OFF_BOARD;
    if (heights) return move < heights.length ? this.landing(move | 0) : OFF_BOARD;
    return move < cells.length && cells[move] === EMPTY ? move | 0 : OFF_BOARD;
  }

  private plainCellAt(row: unknown, column: unknown): number {
    const { shape, rows, columns } = this.ruleset;
    if (shape.length !== 2 || !isPlace(row, rows) || !isPlace(column, columns)) return OFF_BOARD;
    const index = (row * columns + column) | 0;
    return this.plainCell(this.heights ? column : index) === index ? index : OFF_BOARD;
  }

  /** What is wrong with the mover's mark on this cell, while the game is on. */
  faultAt(index: number): Fault | undefined {
    const { ruleset, cells } = this;
    if (this.isUnrestricted && !ruleset.gravity && cells[index] === EMPTY) return undefined;
    return faultAt(ruleset, cells, index, this.mover, new Budget(ruleset.budget));
  }

  /** The cells that a player could take now, by column under gravity and else in order. Each costs `steps`. */
  legalCells(mark: Mark, budget: Budget, steps: number): number[] {
    const { ruleset, cells, heights } = this;
    const legal: number[] = [];
    for (let choice = 0, count = (heights ?? cells).length; choice < count; choice++) {
      const index = heights ? this.landing(choice) : choice;
      if (
        index === OFF_BOARD ||
        !(this.isUnrestricted ? cells[index] === EMPTY : isLegal(ruleset, cells, index, mark, budget))
      )
        continue;
      budget.spend(steps);
      legal.push(index);
    }
    return legal;
  }

  /**
   * `legalCells` for the mover, as coordinates. A flat board needs no division to find those.
   * @param fouls Under Renju, the mover's forbidden cells, if the caller knows them.
   */
  legalMoves(fouls?: readonly number[]): Coordinates[] {
    const { ruleset, cells, heights } = this;
    const { shape, size, rows, columns } = ruleset;
    if (!(this.isUnrestricted || fouls) || shape.length !== 2 || size > MOST_CELLS_LISTED)
      return cellsAt(shape, this.legalCells(this.mover, roomForCells(ruleset.budget), STEPS_A_LISTED_CELL));
    const moves: Coordinates[] = [];
    for (let column = 0; heights && column < columns; column++)
      if (heights[column] < rows) moves.push([rows - 1 - heights[column], column]);
    for (let row = 0, index = 0; !heights && row < rows; row++)
      for (let column = 0; column < columns; column++)
        if (cells[index++] === EMPTY) moves.push([row, column]);
    return fouls?.length ? moves.filter((move) => !fouls.includes(move[0] * columns + move[1])) : moves;
  }

  wouldEnd(index: number, mark: Mark): boolean {
    return completesLine(this.ruleset, this.cells, index, mark, this.runLengths?.measure);
  }

  /** Plays a legal mark. Under gravity, a caller that knows its column saves a division. */
  place(index: number, column?: number): void {
    const { ruleset, mover } = this;
    if (this.tracks === undefined) this.tracks = Tracks.of(ruleset, this.cells, this.plies > 0);
    const isLine = this.tracks?.toggle(index, mover) !== false && this.wouldEnd(index, mover);
    this.runLengths?.join(index, mover);
    this.cells[index] = mover;
    this.trail.push(index);
    this.plies++;
    this.mover = alternates(ruleset) ? opponent(mover) : this.moverAt(this.plies + 1);
    if (this.heights) this.heights[column ?? columnOf(ruleset, index)]++;
    this.code = isLine ? codeOfLine(ruleset, mover) : codeWithoutLine(ruleset, this.plies);
  }

  /** Takes back the last mark played here, and returns its cell. */
  lift(): number | undefined {
    const index = this.trail.pop();
    if (index === undefined) return undefined;
    this.plies--;
    this.mover = this.cells[index] as Mark;
    this.cells[index] = EMPTY;
    this.tracks?.toggle(index, this.mover);
    this.runLengths?.part(index, this.mover);
    if (this.heights) this.heights[columnOf(this.ruleset, index)]--;
    this.code = ONGOING;
    return index;
  }

  /** The cells as they were before anything was played here. */
  startingCells(): Uint8Array {
    const cells = this.cells.slice();
    for (const index of this.trail) cells[index] = EMPTY;
    return cells;
  }

  clone(): Position {
    const copy = new Position(
      this.ruleset,
      privateCopy(this.cells),
      this.plies,
      this.code,
      this.setUpTurns,
      this.heights?.slice(),
    );
    copy.trail = this.trail.slice();
    copy.tracks = this.tracks?.clone();
    return copy;
  }
}

import { type Board, type Cell, EMPTY, type Mark, playerOf } from '../board/board.js';
import { badBoard, isList } from '../board/input.js';
import { cellName, indexOf, shapeName } from '../geometry/shape.js';
import { DRAW, ONGOING } from '../kernel/codes.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { plural, quote } from '../text.js';
import { bottomOf, columnCount, columnOf, isSupported } from './gravity.js';
import { isWinningLength, marksBeyond } from './runs.js';
import { type Verdict, verdicts } from './verdict.js';

/** A cell. Under gravity it may be a column instead: a number from 0, or in 3D `[layer, column]`. */
export type Move = readonly number[] | number;

/** Why a move in a list is illegal. */
export type ReplayProblem = 'off-board' | 'occupied' | 'floating' | 'column-full' | 'game-over';

/** The final board, or the first illegal move, counted from 0. */
export type ReplayResult =
  | { ok: true; board: Board; verdict: Verdict }
  | { ok: false; index: number; problem: ReplayProblem; message: string };

type Fault = readonly [ReplayProblem, string];

/** Runs shorter than this are measured by walking them. */
const LONG_RUN = 32;

class PlayedBoard {
  readonly cells: Uint8Array;
  private readonly heights: Int32Array;
  /** The length of each long run at both its ends, by direction and cell, so that a large k costs no more. */
  private readonly runLengths = new Map<number, number>();

  constructor(private readonly ruleset: Ruleset) {
    this.cells = new Uint8Array(ruleset.size);
    this.heights = new Int32Array(ruleset.gravity ? columnCount(ruleset) : 0);
  }

  /** The cell that a move fills. */
  target(coordinates: Cell): number | Fault {
    const { ruleset, cells } = this;
    const { shape } = ruleset;
    const isColumn = coordinates.length < shape.length;
    const sides = isColumn ? shape.filter((_, axis) => axis !== shape.length - 2) : shape;
    const name = (): string => (isColumn ? `column ${coordinates.join(', ')}` : cellName(coordinates));
    if (coordinates.some((value, axis) => value < 0 || value >= sides[axis]))
      return ['off-board', `${name()} is off the ${shapeName(shape)} board`];
    const index = indexOf(sides, coordinates);
    if (isColumn) {
      return this.heights[index] === ruleset.rows
        ? ['column-full', `${name()} is full`]
        : bottomOf(ruleset, index) - this.heights[index] * ruleset.columns;
    }
    if (cells[index] !== EMPTY) return ['occupied', `${name()} already holds an ${playerOf(cells[index])}`];
    return isSupported(ruleset, cells, index) ? index : ['floating', `${name()} has an empty cell under it`];
  }

  /** Places a mark, and says whether it wins. */
  place(index: number, mark: Mark): boolean {
    const { ruleset, cells, runLengths } = this;
    cells[index] = mark;
    if (ruleset.gravity) this.heights[columnOf(ruleset, index)]++;
    return ruleset.directions.some((direction, d) => {
      const key = d * ruleset.size + index;
      const [behind, ahead] = [-1, 1].map((way) => {
        const walked = marksBeyond(ruleset, cells, index, mark, direction, way, LONG_RUN);
        return walked < LONG_RUN ? walked : (runLengths.get(key + way * direction.stride) as number);
      });
      const length = behind + 1 + ahead;
      if (length >= LONG_RUN) {
        if (behind > 1) runLengths.delete(key - direction.stride);
        if (ahead > 1) runLengths.delete(key + direction.stride);
        runLengths.set(key - behind * direction.stride, length).set(key + ahead * direction.stride, length);
      }
      return isWinningLength(ruleset, length);
    });
  }
}

function coordinatesOf({ shape, gravity }: Ruleset, move: unknown, index: number): Cell {
  const coordinates: unknown[] =
    typeof move === 'number' ? [move] : Array.isArray(move) ? Array.from(move) : [];
  const fits =
    coordinates.length === shape.length ||
    (gravity && coordinates.length === shape.length - 1 && shape.length > 1);
  if (fits && coordinates.every(Number.isInteger)) return coordinates as Cell;
  throw badBoard(
    `move ${index} is ${quote(move)}, not a cell of ${plural(shape.length, 'whole number')}${gravity ? ' or a column' : ''}`,
  );
}

/**
 * Plays a list of moves from the empty board, in time linear in their number, and names the first illegal one.
 * `rules.shape` is required. With `first: 'either'`, X starts.
 */
export function replay(moves: readonly Move[], rules: Rules): ReplayResult {
  const ruleset = rulesetFromRules(rules, 'replay');
  if (!isList(moves)) throw badBoard(`moves must be an array, not ${quote(moves)}`);
  const board = new PlayedBoard(ruleset);
  let code: number = ONGOING;
  for (let index = 0; index < moves.length; index++) {
    const coordinates = coordinatesOf(ruleset, moves[index], index);
    const target: number | Fault =
      code === ONGOING
        ? board.target(coordinates)
        : ['game-over', code === DRAW ? 'the board is already full' : `${playerOf(code)} has already won`];
    if (typeof target !== 'number') return { ok: false, index, problem: target[0], message: target[1] };
    const mark = moverAt(ruleset, ruleset.starters[0], index + 1);
    code = board.place(target, mark) ? mark : index + 1 === ruleset.size ? DRAW : ONGOING;
  }
  return { ok: true, board: { shape: [...ruleset.shape], cells: board.cells }, verdict: verdicts[code] };
}

// From input to a verdict code: the kernel first, then a search where the rules call for one.
import type { BoardInput } from '../board/board.js';
import { planeShape } from '../board/measure.js';
import { readBoard, readCheckedBoard } from '../board/read.js';
import { MAX_CELLS } from '../board/shape.js';
import { splitRows } from '../board/split.js';
import { singleKernel } from '../kernel/backend.js';
import { BAD_CELL, DRAW, NEEDS_RUNS, NO_MOVE_ORDER, ORDER_FOUND } from '../kernel/codes.js';
import { type Game, gameFor, gameFromRules } from '../rules/game.js';
import { type Rules, readRules, type Settings } from '../rules/rules.js';
import { ordersOf } from './orders.js';
import { Position } from './position.js';

/** A board with the kernel's code for it. Its cells are good until the next board is read. */
export interface Scanned {
  game: Game;
  cells: Uint8Array;
  code: number;
  /** Whether that code is final. */
  isSettled: boolean;
}

const scanned = {} as Scanned;

/** The result is one reused object. */
export function scanInput(input: unknown, settings: Settings): Scanned {
  const { shape, cells } = readBoard(input, settings.shape);
  const game = gameFor(settings, shape);
  const code = singleKernel(game).scan(game, cells);
  // Only to name the bad byte.
  if (code === BAD_CELL) readCheckedBoard(input, shape);
  scanned.game = game;
  scanned.cells = cells;
  scanned.code = code & ~ORDER_FOUND;
  scanned.isSettled = !needsSearch(game, code);
  return scanned;
}

/** Undefined if the board's cells, counts or lines already rule it out. */
export function positionOf({ game, cells, code }: Scanned): Position | undefined {
  return code <= DRAW || code === NO_MOVE_ORDER || code === NEEDS_RUNS
    ? new Position(game, cells, code)
    : undefined;
}

export function needsSearch(game: Game, code: number): boolean {
  return code === NEEDS_RUNS || (game.gravity && code <= DRAW);
}

/** The final code of a board that needs a search. Throws `limit` when the budget runs out. */
export function settle(game: Game, cells: Uint8Array, code: number): number {
  const position = new Position(game, cells, code);
  if (position.code > DRAW) return position.code;
  const orders = ordersOf(position);
  for (const ending of position.endings()) if (orders.exists(ending)) return position.code;
  return NO_MOVE_ORDER;
}

/** From this length on, cutting a string into rows for the kernel is faster than parsing it. */
const LONG_TEXT = 1000;

/** Row strings can skip the parser. BAD_CELL where they cannot, or where the search needs their cells. */
function judgeRows(rows: readonly unknown[], settings: Settings): number {
  const first = rows[0];
  if (typeof first !== 'string' || first.length < 2 || rows.length * first.length > MAX_CELLS)
    return BAD_CELL;
  const game = gameFor(settings, settings.shape ?? planeShape(rows.length, first.length));
  if (game.gravity || rows.length !== game.rows || game.shape.length !== 2 || game.columns < 2)
    return BAD_CELL;
  const code = singleKernel(game).scanRows(game, rows);
  return code === NEEDS_RUNS ? BAD_CELL : code;
}

function judge(input: unknown, settings: Settings): number {
  const isLongText = typeof input === 'string' && input.length >= LONG_TEXT && input.length <= 2 * MAX_CELLS;
  const rows = isLongText ? splitRows(input, settings.shape) : input;
  const quickCode = Array.isArray(rows) ? judgeRows(rows, settings) : BAD_CELL;
  if (quickCode !== BAD_CELL) return quickCode;
  const { game, cells, code, isSettled } = scanInput(input, settings);
  return isSettled ? code : settle(game, cells, code);
}

/**
 * Whether some legal game reaches this board. The answer is exact.
 * @throws KinarowError `bad-board`, `bad-rules`, or `limit` if a search outruns `rules.budget`.
 */
export function isReachable(board: BoardInput, rules?: Rules): boolean {
  return judge(board, readRules(rules)) <= DRAW;
}

let ticTacToe: Game | undefined;

/** Whether a 3x3 board can occur in tic-tac-toe with X first, as in LeetCode 794. Short rows are padded with spaces. */
export function validTicTacToe(rows: BoardInput): boolean {
  ticTacToe ??= gameFromRules({ shape: [3, 3] }, 'validTicTacToe');
  const code =
    Array.isArray(rows) && rows.length === 3 ? singleKernel(ticTacToe).scanRows(ticTacToe, rows) : BAD_CELL;
  return (code === BAD_CELL ? scanInput(rows, ticTacToe.settings).code : code) <= DRAW;
}

// Legal moves, one at a time and at their true cost, so that no board is too large to search.
import { EMPTY } from '../../board/board.js';
import { Budget, DEFAULT_BUDGET } from '../../budget.js';
import { columnCount } from '../../geometry/columns.js';
import { OFF_BOARD } from '../../geometry/grid.js';
import type { Position } from '../../play/position.js';
import { isLegal } from '../../rules/referee.js';
import type { Ruleset } from '../../rules/ruleset.js';

export const NO_MOVE = -1;

/** Looking over this many cells costs as much as a position. */
export const CELLS_A_STEP = 8;
/** Pays for the memory of a move and its rating in an answer. */
const STEPS_A_LISTED_MOVE = 32;
/** A mark is checked along each direction, at a cost that grows with the axes. Qubic's 13 directions make one step. */
const DIRECTION_AXES_A_STEP = 26;

/** The steps that it costs to place a mark and see whether it ends the game. */
export function stepsToPlace({ directions, shape }: Ruleset): number {
  return Math.max(1, Math.floor((directions.length * shape.length) / DIRECTION_AXES_A_STEP));
}

export function isLegalMove({ ruleset, cells, mover }: Position, index: number, budget: Budget): boolean {
  return cells[index] === EMPTY && isLegal(ruleset, cells, index, mover, budget);
}

/** In the order of `Game.legalMoves`. The position must be the same whenever the next is asked for. */
export function* eachLegalMove(position: Position, budget: Budget): Generator<number, undefined> {
  const { ruleset } = position;
  const choices = ruleset.gravity ? columnCount(ruleset) : ruleset.size;
  for (let choice = 0; choice < choices; choice++) {
    if ((choice + 1) % CELLS_A_STEP === 0) budget.spend(1);
    const index = ruleset.gravity ? position.landing(choice) : choice;
    if (index !== OFF_BOARD && isLegalMove(position, index, budget)) yield index;
  }
}

/**
 * For an answer that lists every move. A low budget bounds the search and not such a list.
 * @throws KinarowError `limit` if the answer would take too much memory.
 */
export function everyLegalMove(position: Position): number[] {
  const { ruleset, mover } = position;
  const room = new Budget(Math.max(ruleset.budget, DEFAULT_BUDGET), 'a list of all these moves');
  return position.legalCells(mover, room, STEPS_A_LISTED_MOVE);
}

export function hasLegalMove(position: Position, budget: Budget): boolean {
  return !eachLegalMove(position, budget).next().done;
}

/** Brings the move at a place to the front. A place of -1 changes nothing. */
export function toFront(moves: number[], place: number): number[] {
  const move = moves[Math.max(0, place)];
  for (let at = place; at > 0; at--) moves[at] = moves[at - 1];
  if (place > 0) moves[0] = move;
  return moves;
}

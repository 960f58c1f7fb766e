import type { BoardInput, Cell } from '../board/board.js';
import { cellAt } from '../geometry/shape.js';
import { DRAW } from '../kernel/codes.js';
import { type Rules, readRules } from '../rules/rules.js';
import { STEPS_A_LISTED_CELL } from './budget.js';
import { ordersOf } from './orders.js';
import { positionOf, scanInput } from './scan.js';

/**
 * One legal game that ends on this board, or null if there is none.
 * With `first: 'either'`, the starter is whoever owns the first cell.
 */
export function findMoves(board: BoardInput, rules?: Rules): Cell[] | null {
  const position = positionOf(scanInput(board, readRules(rules)));
  if (!position || position.code > DRAW) return null;
  position.budget.spend((position.x + position.o) * STEPS_A_LISTED_CELL);
  const orders = ordersOf(position);
  for (const ending of position.endings()) {
    const order = orders.find(ending);
    if (order) return order.map((index) => cellAt(position.ruleset.shape, index));
  }
  return null;
}

/** The exact number of legal games that end on this board; `0n` if it is unreachable. */
export function countMoveOrders(board: BoardInput, rules?: Rules): bigint {
  const position = positionOf(scanInput(board, readRules(rules)));
  if (!position || position.code > DRAW) return 0n;
  // The empty game is one game, whoever was to start it.
  return position.x + position.o === 0 ? 1n : ordersOf(position).count(position.endings());
}

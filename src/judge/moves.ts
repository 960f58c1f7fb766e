import type { BoardInput, Coordinates } from '../board/board.js';
import { Budget, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellsAt } from '../geometry/shape.js';
import { checkKeys } from '../options.js';
import type { Rules } from '../rules/rules.js';
import { countOrders } from '../search/count-orders.js';
import { findOrder } from '../search/find-order.js';
import { ordersOf } from '../search/orders.js';
import { readOrigin, surveysFrom } from './origin.js';
import { copyOf, scanBoard } from './scan.js';
import { type Survey, surveysOf } from './survey.js';

/** Which games count. */
export interface PathOptions {
  /** An earlier, reachable position. Only the moves from there on are listed or counted. */
  from?: BoardInput;
}

/** One for each starter that the counts and lines allow. */
function tasksOf(board: BoardInput, rules: Rules | undefined, options: PathOptions): Survey[] {
  checkKeys(options, 'options', ['from']);
  const { from } = options;
  const scan = scanBoard(board, rules);
  const budget = new Budget(scan.ruleset.budget);
  if (from === undefined) return surveysOf(scan, budget);
  const later = surveysOf(copyOf(scan), budget);
  return surveysFrom(readOrigin(from, scan.ruleset), later);
}

/**
 * One legal game that ends on this board, or null if there is none.
 * With `first: 'either'`, the starter is whoever owns the first cell.
 * @example
 * findMoves('XO./.X./...', {}, { from: 'X../.../...' }); // → [[0, 1], [1, 1]]
 */
export function findMoves(board: BoardInput, rules?: Rules, options: PathOptions = {}): Coordinates[] | null {
  const tasks = tasksOf(board, rules, options);
  tasks[0]?.budget.spend((tasks[0].plies - tasks[0].fromPlies) * STEPS_A_LISTED_CELL);
  for (const task of tasks) {
    const orders = ordersOf(task);
    for (const last of task.lasts) {
      const order = findOrder(orders, last);
      if (order) return cellsAt(task.ruleset.shape, order);
    }
  }
  return null;
}

/**
 * The exact number of legal games that end on this board; `0n` if it is unreachable.
 * @example
 * countMoveOrders('XXX/OO./...'); // → 12n
 */
export function countMoveOrders(board: BoardInput, rules?: Rules, options: PathOptions = {}): bigint {
  const tasks = tasksOf(board, rules, options);
  // A game of no moves is one game, whoever was to start it.
  if (tasks.some(({ plies, fromPlies }) => plies === fromPlies)) return 1n;
  return tasks.reduce((total, task) => total + countOrders(ordersOf(task), task.lasts), 0n);
}

// Lists an order of moves that a search has found. It stands apart so that a bundle that only judges leaves it out.
import { X } from '../board/board.js';
import { NO_CELL } from '../kernel/codes.js';
import { moverAt } from '../rules/turns.js';
import { DropOrders } from './drop-orders.js';
import { FreeOrders } from './free-orders.js';
import type { GeneralOrders } from './general-orders.js';
import { isAdded } from './task.js';

/** The cells of one order that ends on `last`, if there is any. */
export function findOrder(
  orders: FreeOrders | DropOrders | GeneralOrders,
  last: number,
): number[] | undefined {
  if (orders instanceof FreeOrders) return findFree(orders, last);
  const earlier =
    orders instanceof DropOrders ? findDrops(orders, last) : orders.solve(last)?.trail.reverse();
  if (last !== NO_CELL) earlier?.push(last);
  return earlier;
}

function findFree(orders: FreeOrders, last: number): number[] | undefined {
  const { task, longRuns } = orders;
  const { ruleset, cells, plies, fromPlies } = task;
  const trails = orders.liftingOrders(last);
  if (!trails) return undefined;
  // Each player's marks, last played first.
  const xs: number[] = [];
  const os: number[] = [];
  const add = (cell: number): number => (cells[cell] === X ? xs : os).push(cell);
  if (last !== NO_CELL) add(last);
  for (const trail of trails) {
    for (const mark of trail) if (longRuns && longRuns.cells[mark] !== last) add(longRuns.cells[mark]);
  }
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if (isAdded(task, cell) && cell !== last && longRuns?.markAt(cell) === undefined) add(cell);
  }
  const order: number[] = [];
  for (let ply = fromPlies + 1; ply <= plies; ply++)
    order.push((moverAt(ruleset, ply) === X ? xs : os).pop() as number);
  return order;
}

/** Without `last`. */
function findDrops(orders: DropOrders, last: number): number[] | undefined {
  const solved = orders.solve(last);
  if (!solved) return undefined;
  const [{ deepest, stride, isForward }, { moves }] = solved;
  const counts = deepest.map(() => 0);
  const lastTakenFirst = moves.reverse().map((pile) => deepest[pile] + counts[pile]++ * stride);
  return isForward ? lastTakenFirst.reverse() : lastTakenFirst;
}

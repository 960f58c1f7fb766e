// Chooses a search. Each accelerator says which tasks it supports, and the general one takes the rest.
import { hasOnly, perRuleset } from '../rules/ruleset.js';
import { DropOrders } from './drop-orders.js';
import { FreeOrders } from './free-orders.js';
import { GeneralOrders } from './general-orders.js';
import { takesApartGreedily } from './greedy.js';
import { shortCutsFor } from './short-cuts.js';
import type { Task } from './task.js';

const placesFreely = /* @__PURE__ */ perRuleset((ruleset) =>
  hasOnly(ruleset, 'exact', 'caro', 'wrap', 'misere'),
);

/** Whether the marks may come in any order that fits the turns and ends on a cell of every line. */
export function hasAnyOrder({ ruleset, deadRuns }: Task): boolean {
  return deadRuns.length === 0 && placesFreely(ruleset);
}

/** True if an order that ends on `last` is found with no backtracking. False proves nothing. */
export function hasEasyOrder(task: Task, last: number): boolean {
  return hasAnyOrder(task) || (placesFreely(task.ruleset) && !task.from && takesApartGreedily(task, last));
}

export function ordersOf(task: Task): FreeOrders | DropOrders | GeneralOrders {
  if (hasAnyOrder(task) || (!task.from && hasOnly(task.ruleset, 'exact', 'misere')))
    return new FreeOrders(task);
  if (DropOrders.supports(task)) return new DropOrders(task);
  return new GeneralOrders(task, shortCutsFor(task));
}

// Chooses a search. Each accelerator says which tasks it supports, and the general one takes the rest.
import { DropOrders } from './drop-orders.js';
import { FreeOrders } from './free-orders.js';
import { LiftOrders } from './lift-orders.js';
import { shortCutsFor } from './short-cuts.js';
import type { Orders, Task } from './task.js';

export function ordersOf(task: Task): Orders {
  if (FreeOrders.supports(task)) return new FreeOrders(task);
  if (DropOrders.supports(task)) return new DropOrders(task);
  return new LiftOrders(task, shortCutsFor(task));
}

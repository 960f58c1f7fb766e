// The search in drops.ts, for the board that was scanned last.
import { ANY_COMMON_CELL, NO_CELL, NO_ORDER } from '../../src/kernel/codes';
import { findDropOrder } from '../drops';
import { commonCell } from './scan';

/** `last` is a cell, NO_CELL or ANY_COMMON_CELL. */
export function findGravityOrder(lastMover: u32, last: i32): i32 {
  if (last !== ANY_COMMON_CELL) return findDropOrder(0, lastMover, last);
  let found = NO_ORDER;
  for (let place: u32 = 0; found === NO_ORDER; place++) {
    const cell = commonCell(place);
    if (cell === NO_CELL) break;
    found = findDropOrder(0, lastMover, cell);
  }
  return found;
}

// A short search for an order of drops, on flat boards that fit one u64. It settles nearly every real position in a
// fraction of the time that the general search takes to set up, and leaves the rest to that search.
import { ORDER_FOUND } from '../src/kernel/codes';
import { DEAD_END_BITS, DEAD_ENDS, QUICK_STEPS, SCRATCH, VERDICTS } from '../src/kernel/layout';
import { DRAW, NO_MOVE_ORDER, O_WON, X_WON } from '../src/rules/codes';
import { columns, lastMoversAt, size } from './rules';
import { cellsWithBit, commonCells } from './single/small';

const FOUND: i32 = 0;
const IMPOSSIBLE: i32 = 1;
const GAVE_UP: i32 = 2;
// biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript reads this as a u64.
const HASH_FACTOR: u64 = 0x9e3779b97f4a7c15;

/** Marks the entries of DEAD_ENDS that belong to the current search, so that the table is never cleared. */
let searchNumber: u64 = 0;

/** Applies `settleDrops` to the boards at INPUT, whose codes are at VERDICTS. */
export function settleAllDrops(count: u32): void {
  for (let n: u32 = 0; n < count; n++) store<u8>(n, settleDrops(n * size, load<u8>(n, VERDICTS)), VERDICTS);
}

/** A reachable code comes back with ORDER_FOUND, as NO_MOVE_ORDER, or unchanged if the search gave up. */
export function settleDrops(offset: u32, code: u32): u32 {
  if (code > <u32>DRAW) return code;
  const xs = inline.always(cellsWithBit(offset, 0));
  const os = inline.always(cellsWithBit(offset, 1));
  const lead = <i32>(popcnt(xs) - popcnt(os));
  const isWon = code === X_WON || code === O_WON;
  const lastMovers = code === X_WON ? 1 : code === O_WON ? 2 : lastMoversAt(lead);
  let result: u32 = NO_MOVE_ORDER;
  for (let mover: u32 = 1; mover <= 2; mover++) {
    if (!(lastMovers & mover)) continue;
    const own = mover === 1 ? xs : os;
    const found = takeApart(xs | os, own, isWon ? commonCells(own) : own);
    if (found === FOUND) return code | ORDER_FOUND;
    if (found === GAVE_UP) result = code;
  }
  return result;
}

function slotOf(marks: u64): usize {
  return <usize>((marks * HASH_FACTOR) >> (64 - DEAD_END_BITS)) * 16;
}

/** Lifts marks by turns, tallest column first. The arguments are sets of cells. */
function takeApart(all: u64, ofLastMover: u64, mayBeLast: u64): i32 {
  const rowLength = <u64>columns;
  const search = ++searchNumber;
  let marks = all;
  let ofMover = ofLastMover;
  let choices = marks & ~(marks << rowLength) & mayBeLast;
  // The stack at SCRATCH holds each level's choices, of which the lowest bit is the one being tried.
  let depth: usize = 0;
  for (let steps = 0; marks; steps++) {
    if (choices) {
      store<u64>(depth, choices, SCRATCH);
      depth += 8;
      marks ^= choices & -choices;
      ofMover = ~ofMover;
      const slot = inline.always(slotOf(marks));
      const isDead = load<u64>(slot, DEAD_ENDS) === marks && load<u64>(slot, DEAD_ENDS + 8) === search;
      choices = isDead ? 0 : marks & ~(marks << rowLength) & ofMover;
    } else {
      if (depth === 0) return IMPOSSIBLE;
      if (steps > QUICK_STEPS) return GAVE_UP;
      const slot = inline.always(slotOf(marks));
      store<u64>(slot, marks, DEAD_ENDS);
      store<u64>(slot, search, DEAD_ENDS + 8);
      depth -= 8;
      choices = load<u64>(depth, SCRATCH);
      marks ^= choices & -choices;
      ofMover = ~ofMover;
      choices &= choices - 1;
    }
  }
  return FOUND;
}

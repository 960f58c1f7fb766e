// A short search for an order of drops, on flat boards that fit one u64. It settles nearly every real position in a
// fraction of the time that the general search takes to set up, and leaves the rest to that search.
import { ANY_COMMON_CELL, GAVE_UP, NO_CELL, NO_ORDER, ORDER_FOUND } from '../src/kernel/codes';
import { DEAD_END_BITS, DEAD_ENDS, QUICK_STEPS, SCRATCH, SMALL_CELLS } from '../src/kernel/layout';
import { columns, rows, size } from './rules';
import { cellsWithBit, commonCells } from './single/small';

// biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript reads this as a u64.
const HASH_FACTOR: u64 = 0x9e3779b97f4a7c15;

/** Marks the entries of DEAD_ENDS that belong to the current search, so that the table is never cleared. */
let searchNumber: u64 = 0;

/** For the board at `INPUT + offset`. `last` is a cell, NO_CELL or ANY_COMMON_CELL. */
export function findDropOrder(offset: u32, lastMover: u32, last: i32): i32 {
  if (size > <u32>SMALL_CELLS || size !== rows * columns) return GAVE_UP;
  const own = inline.always(cellsWithBit(offset, lastMover - 1));
  const other = inline.always(cellsWithBit(offset, 2 - lastMover));
  const mayBeLast = last === NO_CELL ? own : last === ANY_COMMON_CELL ? commonCells(own) : (<u64>1) << last;
  return takeApart(own | other, own, mayBeLast);
}

function slotOf(marks: u64): usize {
  return <usize>((marks * HASH_FACTOR) >> (64 - DEAD_END_BITS)) * 16;
}

/** A depth-first search that takes marks back by turns, tallest column first. The arguments are sets of cells. */
function takeApart(all: u64, ofLastMover: u64, mayBeLast: u64): i32 {
  const rowLength = <u64>columns;
  const search = ++searchNumber;
  let marks = all;
  let ofMover = ofLastMover;
  let choices = marks & ~(marks << rowLength) & mayBeLast;
  // The stack at SCRATCH holds each level's choices, of which the lowest bit is the one being tried.
  let depth: usize = 0;
  let hasBacktracked = false;
  for (let steps = 0; marks; steps++) {
    if (choices) {
      store<u64>(depth, choices, SCRATCH);
      depth += 8;
      marks ^= choices & -choices;
      ofMover = ~ofMover;
      const slot = inline.always(slotOf(marks));
      const isDead =
        hasBacktracked && load<u64>(slot, DEAD_ENDS) === marks && load<u64>(slot, DEAD_ENDS + 8) === search;
      choices = isDead ? 0 : marks & ~(marks << rowLength) & ofMover;
    } else {
      if (depth === 0) return NO_ORDER;
      if (steps > QUICK_STEPS) return GAVE_UP;
      const slot = inline.always(slotOf(marks));
      store<u64>(slot, marks, DEAD_ENDS);
      store<u64>(slot, search, DEAD_ENDS + 8);
      hasBacktracked = true;
      depth -= 8;
      choices = load<u64>(depth, SCRATCH);
      marks ^= choices & -choices;
      ofMover = ~ofMover;
      choices &= choices - 1;
    }
  }
  return ORDER_FOUND;
}

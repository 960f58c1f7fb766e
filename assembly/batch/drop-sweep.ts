// Orders of drops for a whole group. Sweeps over the cells take back each uncovered mark of the player whose turn it is,
// in all boards at once. A board that ends up empty has an order. Nothing is proved of the others.
import { HITS, HITS_BEFORE, PLANE_O, PLANE_X, SCRATCH } from '../../src/kernel/layout';
import { columns, rows, size } from '../rules';
import { none } from '../vectors';

// The marks that are left, and those that are O's. A row here runs through all layers, and an empty one lies on top.
const MARKS: usize = HITS;
const IS_O: usize = HITS_BEFORE;
/** The top row is swept this often, then the top two, and so on. That keeps the columns level, and many. */
const SWEEPS: u32 = 2;

/**
 * Returns the boards that it could not empty. From those that are `won` it first takes a cell that is in every window,
 * going by SCRATCH; see `findNoCommonCell`. `xIsNext` has the boards in which the mark to go after that is X's.
 */
export function sweepDrops(won: v128, xIsNext: v128): v128 {
  // Each way fails on about a tenth of random games, and mostly not on the same ones.
  return v128.and(sweep(won, xIsNext, false), sweep(won, xIsNext, true));
}

function sweep(won: v128, xIsNext: v128, isMirrored: bool): v128 {
  const row = (size / rows) * 16;
  const end = row * (rows + 1);
  let left = layOut(won, row, isMirrored);
  let mover = xIsNext;
  for (let stage = row + row; stage <= end; stage += row) {
    // The bottom rows are the fullest.
    for (let sweeps = SWEEPS + (stage === end ? 3 : u32(stage + row === end)); sweeps; sweeps--) {
      for (let at = row; at < stage; at += 16) {
        const marks = v128.load(at, MARKS);
        const uncovered = v128.andnot(marks, v128.load(at - row, MARKS));
        const isO = v128.load(at, IS_O);
        // Whether an uncovered mark goes or stays, it is then the turn of its owner's opponent.
        const next = v128.bitselect(isO, mover, uncovered);
        v128.store(at, v128.xor(marks, v128.xor(mover, next)), MARKS);
        mover = next;
      }
    }
  }
  for (let at = end - row; at < end; at += 16) left = v128.or(left, v128.load(at, MARKS));
  return left;
}

/** Fills MARKS and IS_O, without the winning marks. Returns the won boards in which none was uncovered. */
function layOut(won: v128, row: u32, isMirrored: bool): v128 {
  let waiting = won;
  for (let at: u32 = 0; at < row; at += 16) v128.store(at, none(), MARKS);
  for (let from: u32 = 0, layer: u32 = 0; from < size * 16; layer += columns * 16) {
    for (let start = row + layer; start < row * (rows + 1); start += row) {
      for (let column: u32 = 0; column < columns; column++, from += 16) {
        const at = start + 16 * (isMirrored ? columns - 1 - column : column);
        const isO = v128.load(from, PLANE_O);
        const last = v128.andnot(waiting, v128.or(v128.load(from, SCRATCH), v128.load(at - row, MARKS)));
        waiting = v128.xor(waiting, last);
        v128.store(at, v128.xor(v128.or(v128.load(from, PLANE_X), isO), last), MARKS);
        v128.store(at, isO, IS_O);
      }
    }
  }
  return waiting;
}

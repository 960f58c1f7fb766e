// Orders of drops for a whole group. Sweeps over the cells take back each uncovered mark of the player whose turn it is,
// in all boards at once. A board that ends up empty has an order. Nothing is proved of the others.
import { HITS, HITS_BEFORE, PLANE_O, PLANE_X, SCRATCH } from '../../src/kernel/layout';
import { columns, rows, size } from '../rules';
import { none } from '../vectors';

// The marks that are left, and those that are O's. A row here runs through all layers, and an empty one lies on top.
// At most that is four times GROUP_MAX_CELLS vectors, which is the room that these two have.
const MARKS: usize = HITS;
const IS_O: usize = HITS_BEFORE;
/**
 * A cell has two vectors: one of the boards, and one of their mirror images. Each way fails on about a tenth of random
 * games, and mostly not on the same ones. Every step waits for the one before, so the two cost little more than one.
 */
const CELL: u32 = 32;
const MIRRORED: u32 = 16;
/** The top row is swept this often, then the top two, and so on. That keeps the columns level, and many. */
const SWEEPS: u32 = 2;

/**
 * Returns the boards that it could not empty. From those that are `won` it first takes a cell that is in every window,
 * going by SCRATCH; see `findNoCommonCell`. `xIsNext` has the boards in which the mark to go after that is X's.
 */
export function sweepDrops(won: v128, xIsNext: v128): v128 {
  const row = (size / rows) * CELL;
  const end = row * (rows + 1);
  const stuck = layOut(won, row);
  let mover = xIsNext;
  let mirroredMover = xIsNext;
  for (let stage = row + row; stage <= end; stage += row) {
    // The bottom rows are the fullest.
    for (let sweeps = SWEEPS + (stage === end ? 3 : u32(stage + row === end)); sweeps; sweeps--) {
      for (let at = row; at < stage; at += CELL) {
        mover = inline.always(takeBack(at, row, mover));
        mirroredMover = inline.always(takeBack(at + MIRRORED, row, mirroredMover));
      }
    }
  }
  let left = none();
  let mirroredLeft = none();
  for (let at = end - row; at < end; at += CELL) {
    left = v128.or(left, v128.load(at, MARKS));
    mirroredLeft = v128.or(mirroredLeft, v128.load(at, MARKS + MIRRORED));
  }
  return v128.or(stuck, v128.and(left, mirroredLeft));
}

/** Takes a cell's mark where it is uncovered and the mover's. Returns the boards in which X's mark is then the next. */
function takeBack(at: u32, row: u32, mover: v128): v128 {
  const marks = v128.load(at, MARKS);
  const uncovered = v128.andnot(marks, v128.load(at - row, MARKS));
  // Whether an uncovered mark goes or stays, it is then the turn of its owner's opponent.
  const next = v128.bitselect(v128.load(at, IS_O), mover, uncovered);
  v128.store(at, v128.xor(marks, v128.xor(mover, next)), MARKS);
  return next;
}

/** Fills MARKS and IS_O, without the winning marks. Returns the won boards in which none was uncovered. */
function layOut(won: v128, row: u32): v128 {
  let waiting = won;
  for (let at: u32 = 0; at < row; at += 16) v128.store(at, none(), MARKS);
  for (let from: u32 = 0, layer: u32 = 0; from < size * 16; layer += columns * CELL) {
    for (let start = row + layer; start < row * (rows + 1); start += row) {
      for (let column: u32 = 0; column < columns; column++, from += 16) {
        const at = start + CELL * column;
        const mirrored = start + CELL * (columns - 1 - column) + MIRRORED;
        const isO = v128.load(from, PLANE_O);
        const last = v128.andnot(waiting, v128.or(v128.load(from, SCRATCH), v128.load(at - row, MARKS)));
        const marks = v128.xor(v128.or(v128.load(from, PLANE_X), isO), last);
        waiting = v128.xor(waiting, last);
        v128.store(at, marks, MARKS);
        v128.store(at, isO, IS_O);
        v128.store(mirrored, marks, MARKS);
        v128.store(mirrored, isO, IS_O);
      }
    }
  }
  return waiting;
}

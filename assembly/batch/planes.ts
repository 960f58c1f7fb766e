// Turns a group of 128 boards on its side: one vector for each cell and player, one bit for each board.
// Board 16p + j is bit p of byte j. From here on, one instruction works on all the boards.
import { GROUP, MASKS, PLANE_O, PLANE_X, SCRATCH, STREAM_O, STREAM_X } from '../../src/kernel/layout';
import { size } from '../rules';
import { fold, hasBadByte, largest, none } from '../vectors';

/** Fills the planes and returns the boards that have a bad byte. */
export function loadPlanes(group: usize): v128 {
  v128.store(MASKS, none());
  while (hasBadByte(foldParts(group))) blankBadBoards(group);
  transpose(STREAM_X, PLANE_X);
  transpose(STREAM_O, PLANE_O);
  return v128.load(MASKS);
}

export function addBoard(mask: usize, board: u32): void {
  const address = mask + (board & 15);
  store<u8>(address, <u32>load<u8>(address) | (1 << (board >> 4)));
}

export function hasBoard(mask: usize, board: u32): bool {
  return ((<u32>load<u8>(mask + (board & 15)) >> (board >> 4)) & 1) === 1;
}

/** Lays the eight parts of 16 boards over one another, a bit each. Returns the largest bytes seen. */
function foldParts(group: usize): v128 {
  const part = size * 16;
  const evenBits = i8x16.splat(0x55);
  let worst = none();
  for (let at: u32 = 0; at < part; at += 16) {
    const from = group + at;
    const p0 = v128.load(from);
    const p2 = v128.load(from + 2 * part);
    const p4 = v128.load(from + 4 * part);
    const p6 = v128.load(from + 6 * part);
    const even = inline.always(fold(p0, p2, p4, p6));
    worst = i8x16.max_u(worst, inline.always(largest(p0, p2, p4, p6)));
    const p1 = v128.load(from + part);
    const p3 = v128.load(from + 3 * part);
    const p5 = v128.load(from + 5 * part);
    const p7 = v128.load(from + 7 * part);
    const odd = inline.always(fold(p1, p3, p5, p7));
    worst = i8x16.max_u(worst, inline.always(largest(p1, p3, p5, p7)));
    v128.store(at, v128.bitselect(even, i16x8.shl(odd, 1), evenBits), STREAM_X);
    v128.store(at, v128.bitselect(i16x8.shr_u(even, 1), odd, evenBits), STREAM_O);
  }
  return worst;
}

/** A bad byte would spill into other boards' bits, so its board is noted and emptied. */
function blankBadBoards(group: usize): void {
  for (let board: u32 = 0; board < <u32>GROUP; board++) {
    const start = group + board * size;
    let cell: u32 = 0;
    while (cell < size && load<u8>(start + cell) <= 2) cell++;
    if (cell === size) continue;
    memory.fill(start, 0, size);
    addBoard(MASKS, board);
  }
}

/** From 16 boards end to end to a vector for each cell, 16 cells at a time. */
function transpose(stream: usize, plane: usize): void {
  const length = size;
  for (let cell: u32 = 0; cell < length; cell += 16) {
    const from = stream + cell;
    inline.always(interleave(from, 4 * length, SCRATCH));
    inline.always(interleave(from + length, 4 * length, SCRATCH + 64));
    inline.always(interleave(from + 2 * length, 4 * length, SCRATCH + 128));
    inline.always(interleave(from + 3 * length, 4 * length, SCRATCH + 192));
    const wanted = min<u32>(16, length - cell) * 16;
    for (let done: u32 = 0; done < wanted; done += 64) {
      inline.always(interleave(SCRATCH + (done >> 2), 64, plane + cell * 16 + done));
    }
  }
}

/** Deals the bytes of four vectors, `gap` apart, into four in a row: a0 b0 c0 d0 a1 b1 … */
function interleave(from: usize, gap: u32, to: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + gap);
  const c = v128.load(from + 2 * gap);
  const d = v128.load(from + 3 * gap);
  const acLow = zipLow(a, c);
  const bdLow = zipLow(b, d);
  const acHigh = zipHigh(a, c);
  const bdHigh = zipHigh(b, d);
  v128.store(to, zipLow(acLow, bdLow));
  v128.store(to, zipHigh(acLow, bdLow), 16);
  v128.store(to, zipLow(acHigh, bdHigh), 32);
  v128.store(to, zipHigh(acHigh, bdHigh), 48);
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

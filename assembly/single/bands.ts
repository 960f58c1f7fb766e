// One board is cut into four bands, which are laid over one another: byte i holds cells i, i + bandLength, …
// at two bits each. Any neighbour is then a fixed number of bytes away, in any number of dimensions, so the
// scanner needs no shifts, and one AND tests 64 cells for both players.
import { COUNTS } from '../../src/kernel/layout';
import { bandLength, bands, overhang } from '../rules';
import { fold, hasBadByte, largest, none, X_BITS } from '../vectors';

/** Folds a board that lies whole from `start` to `end`. False if it has a bad byte. */
export function foldWhole(start: usize, end: usize): bool {
  for (let at = end; at < start + 4 * bandLength; at += 16) v128.store(at, none());
  return foldPiece(start, 0, bandLength);
}

/** Folds the four pieces of `length` cells at `from`, one from each band. False if there is a bad byte. */
export function foldPiece(from: usize, offset: u32, length: u32): bool {
  const to = bands + offset;
  let worst = none();
  let marks: u64 = offset ? load<u32>(COUNTS) + load<u32>(COUNTS, 4) : 0;
  let xMarks: u64 = offset ? load<u32>(COUNTS) : 0;
  for (let at: u32 = 0; at < length; at += 16) {
    const a = v128.load(from + at);
    const b = v128.load(from + at + length);
    const c = v128.load(from + at + 2 * length);
    const d = v128.load(from + at + 3 * length);
    const folded = inline.always(fold(a, b, c, d));
    worst = i8x16.max_u(worst, inline.always(largest(a, b, c, d)));
    v128.store(to + at, folded);
    const low = <u64>i64x2.extract_lane(folded, 0);
    const high = <u64>i64x2.extract_lane(folded, 1);
    marks += popcnt(low) + popcnt(high);
    xMarks += popcnt(low & X_BITS) + popcnt(high & X_BITS);
  }
  store<u32>(COUNTS, <u32>xMarks);
  store<u32>(COUNTS, <u32>(marks - xMarks), 4);
  return !hasBadByte(worst);
}

/** Lets each band run on into the next, as far as a window can reach. */
export function extendBands(): void {
  for (let at = bands, end = bands + overhang; at < end; at += 16) {
    v128.store(at + bandLength, v128.and(i16x8.shr_u(v128.load(at), 2), i8x16.splat(0x3f)));
  }
}

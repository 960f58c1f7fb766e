// One board is cut into four bands, which are laid over one another: byte i holds cells i, i + bandLength, …
// at two bits each. Any neighbour is then a fixed number of bytes away, in any number of dimensions, so the
// scanner needs no shifts, and one AND tests 64 cells for both players.
import { COUNTS, INPUT } from '../../src/kernel/layout';
import { bandLength, bands, overhang, size } from '../rules';
import { fold, hasBadByte, largest, none, X_BITS } from '../vectors';

/** Folds a board that lies whole at INPUT. False if it has a bad byte. */
export function foldWhole(): bool {
  for (let at = size; at < 4 * bandLength; at += 16) v128.store(at, none(), INPUT);
  return foldPiece(0, bandLength);
}

/** Folds the four pieces of `length` cells at INPUT, one from each band. False if there is a bad byte. */
export function foldPiece(offset: u32, length: u32): bool {
  const to = bands + offset;
  let worst = none();
  let marks: u64 = offset ? load<u32>(COUNTS) + load<u32>(COUNTS, 4) : 0;
  let xMarks: u64 = offset ? load<u32>(COUNTS) : 0;
  for (let at: u32 = 0; at < length; at += 16) {
    const a = v128.load(at, INPUT);
    const b = v128.load(at + length, INPUT);
    const c = v128.load(at + 2 * length, INPUT);
    const d = v128.load(at + 3 * length, INPUT);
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

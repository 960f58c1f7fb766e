// Picks out the few empty cells that can be a Renju foul, from the bands of the last scan, 64 cells at a time.
// It sees past the edges, which only adds cells for the referee to clear.
import { DIRECTION_BYTES, DIRECTIONS, SUSPECTS } from '../../src/kernel/layout';
import { bandLength, bands, directionsEnd, overhang, size, strideOf, workspace } from '../rules';
import { none } from '../vectors';

/** Lists the cells at SUSPECTS, in order, and returns their number. */
export function listFoulSuspects(black: u32): u32 {
  const evenBits = i8x16.splat(0x55);
  for (let at = bands, end = bands + bandLength + overhang; black === 2 && at < end; at += 16)
    v128.store(at, v128.bitselect(i16x8.shr_u(v128.load(at), 1), i16x8.shl(v128.load(at), 1), evenBits));
  // Lets each band run back into the one before it.
  for (let at = bands - 16; at + 16 + overhang > bands; at -= 16)
    v128.store(at, v128.andnot(i16x8.shl(v128.load(at + bandLength), 2), i8x16.splat(3)));
  for (let at: u32 = 0; at < bandLength; at += 16) v128.store(workspace + at, suspectsAt(bands + at));
  let count: u32 = 0;
  for (let band: u32 = 0; band < 4; band++) {
    for (let at: u32 = 0; at < bandLength; at += 16) {
      for (
        let bits = i8x16.bitmask(i16x8.shl(v128.load(workspace + at), 7 - 2 * band));
        bits;
        bits &= bits - 1
      ) {
        const cell = band * bandLength + at + ctz(bits);
        store<u32>(4 * count, cell, SUSPECTS);
        count += u32(cell < size);
      }
    }
  }
  return count;
}

// Below, Black's marks are the even bits and White's the odd ones. Only the even bits of a result count.

/** Whether four cells hold nothing of White's, and two or more of Black's marks. */
function hasTwo(a: v128, b: v128, c: v128, d: v128): v128 {
  const two = v128.or(v128.or(v128.and(a, b), v128.and(c, d)), v128.and(v128.or(a, b), v128.or(c, d)));
  return v128.andnot(two, i16x8.shr_u(v128.or(v128.or(a, b), v128.or(c, d)), 1));
}

function hasThree(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.and(v128.and(a, b), v128.or(c, d)), v128.and(v128.and(c, d), v128.or(a, b)));
}

/** Five windows run through a cell in each direction. A four needs one with three marks, a three two in a row with two. */
function suspectsAt(at: usize): v128 {
  let once = none();
  let twice = none();
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    const stride = strideOf(direction);
    let a = v128.load(at - 4 * stride);
    let b = v128.load(at - 3 * stride);
    let c = v128.load(at - 2 * stride);
    let d = v128.load(at - stride);
    let previous = none();
    let three = none();
    let four = none();
    for (let ahead: u32 = 1; ; ahead++) {
      const two = inline.always(hasTwo(a, b, c, d));
      const makesFour = v128.and(two, inline.always(hasThree(a, b, c, d)));
      // Two fours in one line, or a five that may be an overline.
      twice = v128.or(twice, v128.or(v128.and(four, makesFour), v128.and(v128.and(a, b), v128.and(c, d))));
      four = v128.or(four, makesFour);
      three = v128.or(three, v128.and(two, previous));
      if (ahead === 5) break;
      previous = two;
      a = b;
      b = c;
      c = d;
      d = v128.load(at + ahead * stride);
    }
    const threat = v128.or(three, four);
    twice = v128.or(twice, v128.and(once, threat));
    once = v128.or(once, threat);
  }
  const cell = v128.load(at);
  return v128.andnot(twice, v128.or(cell, i16x8.shr_u(cell, 1)));
}

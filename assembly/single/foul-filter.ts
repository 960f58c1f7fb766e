// Lists Black's fouls. A filter picks out the few empty cells that can be one, 128 cells at a time, and fouls.ts judges
// those. The filter sees past the edges, which only adds cells to judge.
import { FOUL_BITS } from '../../src/kernel/codes';
import {
  DIRECTION_BYTES,
  DIRECTIONS,
  FOULS,
  PITCH,
  PLANE_O,
  PLANE_X,
  SCRATCH,
} from '../../src/kernel/layout';
import { FIVE } from '../../src/rules/variants/renju-codes';
import { bandLength, bands, columns, directionsEnd, size, strideOf } from '../rules';
import { none, or4 } from '../vectors';
import { fillMailbox, gaveUp, judge, pointOf } from './fouls';

/** Four cells in any direction are fewer bytes away than this, on any board. */
const MARGIN: u32 = 4 * PITCH;
// A plane is one player's marks in eight bands: byte i has a bit for each of the cells i, i + length, and so on.
const BLACKS: usize = PLANE_X + MARGIN;
const WHITES: usize = PLANE_O + MARGIN;

/** For the board of the last scan, which must be in the bands. Returns how many are at FOULS, or -1 if it gave up. */
export function listFouls(black: u32): i32 {
  const length = bandLength / 2;
  fillPlane(BLACKS, black, length);
  fillPlane(WHITES, 3 - black, length);
  fillMailbox(black);
  for (let at: u32 = 0; at < length; at += 16) v128.store(at, suspectsAt(at), SCRATCH);
  let count = 0;
  for (let band: u32 = 0; band < 8; band++) {
    for (let at: u32 = 0; at < length; at += 16) {
      for (let bits = i8x16.bitmask(i16x8.shl(v128.load(at, SCRATCH), 7 - band)); bits; bits &= bits - 1) {
        const cell = band * length + at + ctz(bits);
        const foul = cell < size ? judge(pointOf(cell)) & ~FIVE : 0;
        store<u32>(4 * count, (cell << FOUL_BITS) | foul, FOULS);
        count += i32(foul !== 0);
      }
    }
  }
  return gaveUp() ? -1 : count;
}

function fillPlane(plane: usize, mark: u32, length: u32): void {
  for (let at: u32 = 0; at < length; at += 16) {
    const first = i16x8.shr_u(v128.load(bands + at), mark - 1);
    const second = i16x8.shl(v128.load(bands + at + length), 2 - mark);
    v128.store(plane + at, v128.bitselect(first, second, i8x16.splat(0x55)));
  }
  // Lets each band run on into its neighbours.
  for (let at: u32 = 0; at < 4 * (columns + 1); at += 16) {
    v128.store(plane + length + at, i8x16.shr_u(v128.load(plane + at), 1));
    v128.store(plane - 16 - at, i8x16.shl(v128.load(plane + length - 16 - at), 1));
  }
}

/** Five windows run through a cell in each direction. A four needs one with three marks, a three two in a row with two. */
function suspectsAt(at: u32): v128 {
  let once = none();
  let twice = none();
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    const stride = strideOf(direction);
    // The other four cells of each window in turn.
    let a = at - 4 * stride;
    let b = a + stride;
    let c = b + stride;
    let d = c + stride;
    let previous = none();
    let three = none();
    let four = none();
    for (let ahead: u32 = 1; ahead <= 5; ahead++) {
      const bothFirst = v128.and(v128.load(BLACKS + a), v128.load(BLACKS + b));
      const anyFirst = v128.or(v128.load(BLACKS + a), v128.load(BLACKS + b));
      const bothLast = v128.and(v128.load(BLACKS + c), v128.load(BLACKS + d));
      const anyLast = v128.or(v128.load(BLACKS + c), v128.load(BLACKS + d));
      const white = or4(
        v128.load(WHITES + a),
        v128.load(WHITES + b),
        v128.load(WHITES + c),
        v128.load(WHITES + d),
      );
      const anyPair = v128.or(bothFirst, bothLast);
      const split = v128.and(anyFirst, anyLast);
      const hasTwo = v128.andnot(v128.or(anyPair, split), white);
      const hasThree = v128.andnot(v128.and(anyPair, split), white);
      // Two fours in one line, or a five that may be an overline.
      twice = v128.or(twice, v128.or(v128.and(four, hasThree), v128.and(bothFirst, bothLast)));
      four = v128.or(four, hasThree);
      three = v128.or(three, v128.and(hasTwo, previous));
      previous = hasTwo;
      a = b;
      b = c;
      c = d;
      d = at + ahead * stride;
    }
    const threat = v128.or(three, four);
    twice = v128.or(twice, v128.and(once, threat));
    once = v128.or(once, threat);
  }
  return v128.andnot(twice, v128.or(v128.load(at, BLACKS), v128.load(at, WHITES)));
}

// A board that wraps is scanned unrolled: each axis that wraps goes on for k - 1 cells past its edge, with the cells
// from its start. Every window is then straight, and some are there more than once.
import { BOARD_SIDES, SIDES } from '../../src/kernel/layout';
import { axes } from '../rules';
import { copyBytes } from '../vectors';

/** Unrolls the `count` cells at `from`, whose first axis is `axis`. Returns how many that makes. */
export function unroll(to: usize, from: usize, count: u32, axis: u32): u32 {
  const side = load<u32>(axis * 4, BOARD_SIDES);
  let slice: u32 = 1;
  if (axis === axes - 1) copyBytes(to, from, side);
  else {
    const stride = count / side;
    for (let place: u32 = 0; place < side; place++)
      slice = unroll(to + place * slice, from + place * stride, stride, axis + 1);
  }
  const lap = side * slice;
  const length = load<u32>(axis * 4, SIDES) * slice;
  for (let done = lap; done < length; done += lap) copyBytes(to + done, to, min(lap, length - done));
  return length;
}

/** The cell of the board that an unrolled one is a copy of. */
export function boardCellOf(unrolledCell: u32): u32 {
  let cell: u32 = 0;
  for (let axis = axes, rest = unrolledCell, stride: u32 = 1; axis--; ) {
    const side = load<u32>(axis * 4, BOARD_SIDES);
    const unrolledSide = load<u32>(axis * 4, SIDES);
    const outer = rest / unrolledSide;
    cell += ((rest - outer * unrolledSide) % side) * stride;
    rest = outer;
    stride *= side;
  }
  return cell;
}

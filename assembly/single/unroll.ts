// A board that wraps is scanned unrolled: each axis that wraps goes on for k - 1 cells past its edge, with the cells
// from its start. Every window is then straight, and some are there more than once.
import { BOARD_SIDES, SIDES } from '../../src/kernel/layout';
import { axes } from '../rules';
import { copyBytes } from '../vectors';

/** Unrolls the `count` cells at `from`, whose first axis is `axis`. Returns the end of what it wrote. */
export function unroll(to: usize, from: usize, count: u32, axis: u32): usize {
  const side = load<u32>(axis * 4, BOARD_SIDES);
  const unrolledSide = load<u32>(axis * 4, SIDES);
  if (axis === axes - 1) {
    for (let done: u32 = 0; done < unrolledSide; done += side)
      copyBytes(to + done, from, min(side, unrolledSide - done));
    return to + unrolledSide;
  }
  const stride = count / side;
  let end = to;
  for (let place: u32 = 0; place < unrolledSide; place++)
    end = unroll(end, from + (place % side) * stride, stride, axis + 1);
  return end;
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

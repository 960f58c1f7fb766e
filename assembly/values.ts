// From signed bytes to cells, in place. Both the scanner and the tensor module use it.
import { none, opaque } from './vectors';

/**
 * Turns -1 into 2, if `isSigned`, and any other value that is no cell's into 255.
 * False if both 2 and -1 occur, which they may not on one board; the caller then looks at each board.
 */
export function readValuesAt(address: usize, count: u32, isSigned: bool): bool {
  v128.store(address + count, none());
  const two = opaque(i8x16.splat(2), count);
  const minusOne = i8x16.splat(isSigned ? -1 : 2);
  let twos = none();
  let minusOnes = none();
  for (let at = address, end = address + count; at < end; at += 16) {
    const values = v128.load(at);
    const isMinusOne = i8x16.eq(values, minusOne);
    twos = v128.or(twos, i8x16.eq(values, two));
    minusOnes = v128.or(minusOnes, isMinusOne);
    const cells = v128.bitselect(two, values, isMinusOne);
    v128.store(at, v128.or(cells, i8x16.gt_u(cells, two)));
  }
  return !(isSigned && v128.any_true(twos) && v128.any_true(minusOnes));
}

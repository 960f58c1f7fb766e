// From signed bytes to cells, in place, for the usual tensor of -1, 0 and 1.
import { INPUT } from '../../src/kernel/layout';
import { none, opaque } from '../vectors';

/**
 * Turns each -1 among the first `count` values into 2. False, with the values spoilt, if there is also any value
 * but -1, 0 and 1; those take the long way, through tensor.ts.
 */
export function readSigns(count: u32): bool {
  for (let at: u32 = 0; at < 64; at += 16) v128.store(count + at, none(), INPUT);
  const two = opaque(i8x16.splat(2), count);
  let largest = none();
  for (let at: u32 = 0; at < count; at += 64) {
    const one = i8x16.max_u(inline.always(convert(at, two)), inline.always(convert(at + 16, two)));
    const other = i8x16.max_u(inline.always(convert(at + 32, two)), inline.always(convert(at + 48, two)));
    largest = i8x16.max_u(largest, i8x16.max_u(one, other));
  }
  return !v128.any_true(i8x16.sub_sat_u(largest, i8x16.splat(1)));
}

/** Returns the values' magnitudes. Read as unsigned, -1 is above 2. */
function convert(at: u32, two: v128): v128 {
  const values = v128.load(at, INPUT);
  v128.store(at, i8x16.min_u(values, two), INPUT);
  return i8x16.abs(values);
}

import { INPUT, TEXT } from '../src/kernel/layout';

/**
 * Turns `length` bytes of text at `TEXT + start` into cells at `INPUT + offset`. Anything but X and O in either case, space,
 * dash, dot and underscore becomes a bad byte, which sends the board to the full parser.
 */
export function readLetters(start: u32, length: u32, offset: u32): void {
  const blankByLowNibble = i8x16(0x20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x2d, 0x2e, 0x5f);
  for (let at: u32 = 0; at < length; at += 16) {
    const text = v128.load(start + at, TEXT);
    const lowerCase = v128.or(text, i8x16.splat(0x20));
    const isX = i8x16.eq(lowerCase, i8x16.splat(0x78));
    const isO = i8x16.eq(lowerCase, i8x16.splat(0x6f));
    const isBlank = i8x16.eq(text, i8x16.swizzle(blankByLowNibble, v128.and(text, i8x16.splat(15))));
    // A match is -1, so this is 1 for X, 2 for O and 3 for the rest.
    const cells = i8x16.add(i8x16.add(i8x16.splat(3), isO), i8x16.add(isX, isX));
    v128.store(offset + at, v128.andnot(cells, isBlank), INPUT);
  }
}

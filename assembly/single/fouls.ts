// Renju's test for fouls, as in src/rules/variants/renju.ts, on bitboards. Every row, column and diagonal is a u64:
// Black's marks in the low half, and White's marks and the walls in the high half. A point is 32 * row + column.
import { QUICK_STEPS, RENJU_BYTES, RENJU_MAX_SIDE, RENJU_WALLS, SCRATCH } from '../../src/kernel/layout';

export const LINES: usize = SCRATCH;
/** A line is read this far to each side of a mark: a five, and the cell that would make it six. */
const REACH: u32 = 5;
/** The bit of the first cell in each half of a line. */
export const BLACK: u32 = REACH;
export const WHITE: u32 = 32 + REACH;
const NEW_MARK: u32 = 1 << REACH;
/** The nine cells that can share a five with the new mark. */
const NEAR: u32 = 0x3fe;

// A pattern is a number of fours, or this; or from EXTENSIONS up, the cells that make a three a straight four.
const FIVE_OR_MORE: u32 = 2;
const EXTENSIONS: u32 = 2;

/** Counts the work, as threes can depend on one another without end. Past QUICK_STEPS, answers mean nothing. */
export let judgements: u32 = 0;

export function resetLines(): void {
  memory.copy(LINES, RENJU_WALLS, RENJU_BYTES);
  judgements = 0;
}

/** Directions are 0 across, 1 down, 2 down and right, and 3 up and right. */
function lineOf(point: u32, direction: u32): usize {
  const row = point >> 5;
  const column = point & 31;
  const side = <u32>RENJU_MAX_SIDE;
  if (direction === 0) return 8 * row;
  if (direction === 1) return 8 * (side + column);
  return 8 * (direction === 2 ? 3 * side + row - column : 4 * side + row + column);
}

function placeOf(point: u32, direction: u32): u32 {
  return direction === 1 ? point >> 5 : point & 31;
}

function flip(point: u32, direction: u32, half: u32): void {
  const line = inline.always(lineOf(point, direction));
  store<u64>(
    line,
    load<u64>(line, LINES) ^ ((<u64>1) << (inline.always(placeOf(point, direction)) + half)),
    LINES,
  );
}

export function toggle(point: u32, half: u32): void {
  inline.always(flip(point, 0, half));
  inline.always(flip(point, 1, half));
  inline.always(flip(point, 2, half));
  inline.always(flip(point, 3, half));
}

/** A line, shifted so that the point is at bit REACH of each half. */
function around(point: u32, direction: u32): u64 {
  return (
    load<u64>(inline.always(lineOf(point, direction)), LINES) >> inline.always(placeOf(point, direction))
  );
}

/** What the mark of Black's in the middle of a line makes. */
function patternOf(line: u64): u32 {
  const black = <u32>line;
  if (popcnt(black & NEAR) < 3) return 0;
  if (ctz(~(black >> REACH)) + clz(~(black << (32 - REACH))) >= 5) return FIVE_OR_MORE;
  // The first cells of the windows through the mark that could become exactly five.
  const white = <u32>(line >> 32);
  const spoilt =
    white | (white >> 1) | (white >> 2) | (white >> 3) | (white >> 4) | (black << 1) | (black >> 5);
  const windows = ~spoilt & (2 * NEW_MARK - 2);
  let fours: u32 = 0;
  let lastFour: u32 = 0;
  let extensions: u32 = 0;
  for (let rest = windows; rest; rest &= rest - 1) {
    const first = rest & -rest;
    const marks = black & (31 * first);
    // A straight four is the same four marks in two windows in a row. A three is one mark short of that.
    if (popcnt(marks) === 4 && marks !== lastFour) {
      fours++;
      lastFour = marks;
    } else if (popcnt(marks) === 3 && windows & (first >> 1)) extensions |= (15 * first) & ~black;
  }
  return fours ? min(fours, FIVE_OR_MORE) : extensions << EXTENSIONS;
}

/** Whether the mark of Black's at this point makes neither five nor a foul. */
export function isPlain(point: u32): bool {
  // A foul needs two more marks in each of two directions, or four in one.
  const across = popcnt(<u32>inline.always(around(point, 0)) & NEAR) - 1;
  const down = popcnt(<u32>inline.always(around(point, 1)) & NEAR) - 1;
  const falling = popcnt(<u32>inline.always(around(point, 2)) & NEAR) - 1;
  const rising = popcnt(<u32>inline.always(around(point, 3)) & NEAR) - 1;
  return (across >> 1) + (down >> 1) + (falling >> 1) + (rising >> 1) < 2 || judge(point);
}

function judge(point: u32): bool {
  if (++judgements > <u32>QUICK_STEPS) return false;
  let fours: u32 = 0;
  let threes: u32 = 0;
  for (let direction: u32 = 0; direction < 4; direction++) {
    const pattern = patternOf(around(point, direction));
    fours += pattern & 3;
    threes += u32(pattern >> EXTENSIONS !== 0);
  }
  if (fours >= 2) return false;
  let real: u32 = 0;
  for (let direction: u32 = 0; real < 2 && real + threes >= 2; direction++) {
    let extensions = patternOf(around(point, direction)) >> EXTENSIONS;
    if (extensions) threes--;
    const step = direction === 0 ? 1 : direction === 1 ? 32 : direction === 2 ? 33 : -31;
    // A three counts only if Black may really make it a straight four.
    for (; extensions; extensions &= extensions - 1) {
      const extension = point + (ctz(extensions) - REACH) * step;
      toggle(extension, BLACK);
      const isReal = isPlain(extension);
      toggle(extension, BLACK);
      if (!isReal) continue;
      real++;
      break;
    }
  }
  return real < 2;
}

// Renju's test for fouls, as in src/rules/variants/renju.ts, on a mailbox board: each row is PITCH bytes, and the walls
// around the board count as White, so no step tests for an edge. A point is a place in the mailbox.
import { INPUT, MAILBOX, PATTERNS, PITCH, QUICK_STEPS } from '../../src/kernel/layout';
import {
  EXTENSIONS_SHIFT,
  FIVE,
  IS_KNOWN,
  ONE_FOUR,
  OVERLINE,
  REACH,
  TWO_FOURS,
  TWO_THREES,
} from '../../src/rules/variants/renju-codes';
import { columns, size } from '../rules';
import { opaque } from '../vectors';

/** That of src/rules/variants/renju-line.ts. It is asked once for each pattern. */
declare function patternOf(behind: u32, ahead: u32): u32;

// Five cells, read as binary digits, give Black's marks in five bits and White's in the next five.
export const BLACK: u32 = 1;
const WHITE: u32 = 32;
/** Below six rows of wall. */
const FIRST_POINT: u32 = 6 * PITCH;
/** A byte for each direction: the step along it. */
const STEPS: u32 = 1 | ((PITCH - 1) << 8) | (PITCH << 16) | ((PITCH + 1) << 24);
/** A bit for each cell from -REACH to REACH. */
const LINE: u64 = (2 << (2 * REACH)) - 1;
/** Times a mask, that mask for each of four patterns. */
const EACH: u64 = 0x0001000100010001;

/** To divide by the number of columns with a multiplication and a shift. */
let perColumn: u32 = 0;
/** Counts the work, as threes can depend on one another without end. */
let judgements: u32 = 0;

/** Whether the answers since the last `fillMailbox` mean nothing. */
export function gaveUp(): bool {
  return judgements > <u32>QUICK_STEPS;
}

export function prepareMailbox(): void {
  perColumn = (1 << 24) / columns + 1;
  memory.fill(MAILBOX, <u8>WHITE, (size / columns + 12) * PITCH);
}

/** Copies the board at INPUT to within the walls. */
export function fillMailbox(black: u32): void {
  const byCell = i32x4.splat((BLACK << (8 * black)) | (WHITE << (24 - 8 * black)));
  const walls = opaque(i8x16.splat(<i8>WHITE), black);
  for (let start: u32 = 0, point = FIRST_POINT; start < size; start += columns, point += PITCH) {
    for (let at: u32 = 0; at < columns; at += 16)
      v128.store(point + at, v128.swizzle(byCell, v128.load(start + at, INPUT)), MAILBOX);
    v128.store(point + columns, walls, MAILBOX);
  }
  judgements = 0;
}

function digit(digits: u32, point: u32): u32 {
  return 2 * digits + load<u8>(point, MAILBOX);
}

/** As renju-line.ts takes it: a 1, and then a digit for each cell up to a White mark. */
function sideOf(point: u32, step: u32): u32 {
  const near = digit(digit(digit(0, point + step), point + 2 * step), point + 3 * step);
  const cells = digit(digit(near, point + 4 * step), point + 5 * step);
  return ((cells & 31) | 32) >> (32 - clz(cells >> REACH));
}

function patternAt(point: u32, step: u32): u32 {
  const behind = inline.always(sideOf(point, -step));
  const ahead = inline.always(sideOf(point, step));
  const entry = 2 * ((behind << (REACH + 1)) | ahead);
  if (!load<u16>(entry, PATTERNS)) store<u16>(entry, patternOf(behind, ahead) | IS_KNOWN, PATTERNS);
  return load<u16>(entry, PATTERNS);
}

/**
 * What a mark of Black's on a point makes, whatever is there now: FIVE, OVERLINE, TWO_FOURS, TWO_THREES or 0.
 * It may leave the point empty.
 */
export function judge(point: u32): u32 {
  if (++judgements > <u32>QUICK_STEPS) return FIVE;
  // Sixteen bits for each direction, in the order of STEPS.
  const patterns =
    <u64>inline.always(patternAt(point, 1)) |
    ((<u64>inline.always(patternAt(point, PITCH - 1))) << 16) |
    ((<u64>inline.always(patternAt(point, PITCH))) << 32) |
    ((<u64>inline.always(patternAt(point, PITCH + 1))) << 48);
  if (patterns & (EACH * (FIVE | OVERLINE))) return patterns & (EACH * FIVE) ? FIVE : OVERLINE;
  if (patterns & (EACH * TWO_FOURS) || popcnt(patterns & (EACH * ONE_FOUR)) >= 2) return TWO_FOURS;
  const extensions = (patterns >> EXTENSIONS_SHIFT) & (EACH * LINE);
  // Adding LINE carries out of each set that is not empty.
  if (popcnt((extensions + EACH * LINE) & ~(EACH * LINE)) < 2) return 0;
  let real: u32 = 0;
  store<u8>(point, BLACK, MAILBOX);
  for (let steps = STEPS, left = extensions; real < 2 && left; steps >>= 8, left >>= 16) {
    for (let rest = <u32>(left & LINE); rest; rest &= rest - 1) {
      // A three counts only if Black may really make it a straight four.
      if (judge(point + (ctz(rest) - REACH) * (steps & 255))) continue;
      real++;
      break;
    }
  }
  store<u8>(point, 0, MAILBOX);
  return real < 2 ? 0 : TWO_THREES;
}

export function pointOf(cell: u32): u32 {
  return FIRST_POINT + cell + ((cell * perColumn) >> 24) * (PITCH - columns);
}

// The line scanner for one folded board.
import { BAD_BYTE, GAP_BELOW_MARK, NO_CELL } from '../../src/kernel/codes';
import {
  BLOCK,
  COUNTS,
  DIRECTION_BYTES,
  DIRECTIONS,
  INPUT,
  SCRATCH,
  SMALL_CELLS,
} from '../../src/kernel/layout';
import {
  bandLength,
  bands,
  columns,
  directionsEnd,
  gravity,
  k,
  rows,
  size,
  strideOf,
  unrolled,
  workspace,
} from '../rules';
import { readLetters } from '../text';
import { none, or4, X_BITS } from '../vectors';
import { extendBands, foldWhole } from './bands';
import { commonCells, scanSmall, windowOwnerMarks } from './small';
import { unroll } from './unroll';
import { addWindow, clearWindows, commonCellAt, findings, playersOfInterest } from './windows';

/** Above this many loads for a window, a pass that joins runs four at a time is cheaper. */
const MOST_TERMS: u32 = 8;

/** Scans the board whose letters are at TEXT, with its rows `pitch` apart. */
export function scanText(pitch: u32): u32 {
  if (pitch === columns) readLetters(0, size, 0);
  else
    for (let row: u32 = 0; row < rows; row++) inline.always(readLetters(row * pitch, columns, row * columns));
  return scanWhole();
}

function isSmall(): bool {
  return size <= <u32>SMALL_CELLS && !unrolled;
}

/** Scans the board whose cells are at INPUT. */
export function scanWhole(): u32 {
  if (isSmall()) return scanSmall();
  return foldWhole(INPUT, INPUT + size) ? scan() : BAD_BYTE;
}

/** Scans the board in the bands. Returns the findings as the bits of codes.ts. */
export function scan(): u32 {
  extendBands();
  if (gravity && hasGap()) return GAP_BELOW_MARK;
  if (unrolled) foldUnrolled();
  clearWindows();
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    if (!scanDirection(direction)) break;
  }
  return findings;
}

/** The counts stay those of the board itself. */
function foldUnrolled(): void {
  const counts = load<u64>(COUNTS);
  foldWhole(unrolled, unrolled + unroll(unrolled, INPUT, size, 0));
  extendBands();
  store<u64>(COUNTS, counts);
}

let commonCellsLeft: u64 = 0;

/**
 * One of the cells in every window of the last scan, which must have found such; NO_CELL past the last of them.
 * Ask for them in order, from place 0.
 */
export function commonCell(place: u32): i32 {
  if (!isSmall()) return commonCellAt(place);
  commonCellsLeft = place ? commonCellsLeft & (commonCellsLeft - 1) : commonCells(windowOwnerMarks);
  return commonCellsLeft ? <i32>ctz(commonCellsLeft) : NO_CELL;
}

/** False once the verdict is settled. */
function scanDirection(direction: usize): bool {
  const stride = strideOf(direction);
  // A bit of `runs` is set where `span` equal marks start.
  let runs = bands;
  let span: u32 = 1;
  while (k > MOST_TERMS * span) {
    if (!joinRuns(runs, span * stride, bandLength + (k - 4 * span) * stride)) return true;
    runs = workspace;
    span *= 4;
  }
  const gap = span * stride;
  const last = (k - span) * stride;
  // A small board is crowded, and the test below would only add a branch that is hard to guess.
  if (bandLength === <u32>BLOCK) return collect(runs, 0, gap, last, direction);
  const second = min(gap, last);
  const third = min(2 * gap, last);
  for (let block = runs, end = runs + bandLength; block < end; block += BLOCK) {
    // Four terms clear most blocks.
    const a = inline.always(meet(block, second, third, last));
    const b = inline.always(meet(block + 16, second, third, last));
    const c = inline.always(meet(block + 32, second, third, last));
    const d = inline.always(meet(block + 48, second, third, last));
    if (
      v128.any_true(inline.always(or4(a, b, c, d))) &&
      !collect(block, <u32>(block - runs), gap, last, direction)
    )
      return false;
  }
  return true;
}

function meet(at: usize, second: u32, third: u32, fourth: u32): v128 {
  return v128.and(
    v128.and(v128.load(at), v128.load(at + second)),
    v128.and(v128.load(at + third), v128.load(at + fourth)),
  );
}

/** Writes runs four times as long to the work space. False if there are none. */
function joinRuns(runs: usize, gap: u32, length: u32): bool {
  let any = none();
  for (let at: u32 = 0; at < length; at += 16) {
    const joined = inline.always(meet(runs + at, gap, 2 * gap, 3 * gap));
    v128.store(workspace + at, joined);
    any = v128.or(any, joined);
  }
  return v128.any_true(any);
}

/** Reports every window that starts in a block. False once the verdict is settled. */
function collect(block: usize, offset: u32, gap: u32, last: u32, direction: usize): bool {
  let a = i8x16.splat(<i8>(playersOfInterest() * 0x55));
  let b = a;
  let c = a;
  let d = a;
  for (let term: u32 = 0; ; term += gap) {
    const at = block + min(term, last);
    a = v128.and(a, v128.load(at));
    b = v128.and(b, v128.load(at, 16));
    c = v128.and(c, v128.load(at, 32));
    d = v128.and(d, v128.load(at, 48));
    if (term >= last) break;
  }
  if (!v128.any_true(inline.always(or4(a, b, c, d)))) return true;
  // One mask for the whole block, so that finding the few bytes with a start takes no guessing at branches.
  let bytesWithStarts =
    inline.always(keep(a, 0)) |
    inline.always(keep(b, 16)) |
    inline.always(keep(c, 32)) |
    inline.always(keep(d, 48));
  for (; bytesWithStarts; bytesWithStarts &= bytesWithStarts - 1) {
    const at = <u32>ctz(bytesWithStarts);
    for (let bits = <u32>load<u8>(at, SCRATCH); bits; bits &= bits - 1) {
      addWindow(cellOfBit(offset + at, ctz(bits)), direction, 1 + (ctz(bits) & 1));
    }
  }
  return playersOfInterest() !== 0;
}

/** Stores a vector of starts, and returns a bit for each of its bytes that has one. */
function keep(starts: v128, at: u32): u64 {
  v128.store(at, starts, SCRATCH);
  return (<u64>i8x16.bitmask(i8x16.ne(starts, none()))) << at;
}

function cellOfBit(offset: u32, bit: u32): u32 {
  return offset + (bit >> 3) + ((bit >> 1) & 3) * bandLength;
}

/** Marks over an empty cell are found without regard to edges; those in a last row are then let off. */
function hasGap(): bool {
  const layer = rows * columns;
  const lastRow = layer - columns;
  for (let at: u32 = 0; at < bandLength; at += 8) {
    const above = load<u64>(bands + at);
    const below = load<u64>(bands + at + columns);
    for (let bits = (above | (above >> 1)) & ~(below | (below >> 1)) & X_BITS; bits; bits &= bits - 1) {
      const cell = cellOfBit(at, <u32>ctz(bits));
      if ((layer === size ? cell : cell % layer) < lastRow) return true;
    }
  }
  return false;
}

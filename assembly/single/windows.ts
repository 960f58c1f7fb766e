// Takes the windows that the scanner finds and keeps the cells common to all of them.
import { NO_CELL, NO_COMMON_CELL, O_WINDOW, SEVERAL_WINDOWS, X_WINDOW } from '../../src/kernel/codes';
import { BOARD_SIDES, COMMON_CELLS, SIDES } from '../../src/kernel/layout';
import { axes, k, stepOf, strideOf, unrolled } from '../rules';
import { boardCellOf } from './unroll';

export let findings: u32 = 0;

// Straight lines meet in a straight line, so the common cells are an arithmetic progression. Lines that wrap can
// cross twice, so there they are listed.
let commonFirst: u32 = 0;
let commonStride: u32 = 0;
let commonCount: u32 = 0;

export function clearWindows(): void {
  findings = 0;
}

/** The players, as X_WINDOW and O_WINDOW, of whom one more window could still change the verdict. */
export function playersOfInterest(): u32 {
  const both = <u32>(X_WINDOW | O_WINDOW);
  return findings & NO_COMMON_CELL || (findings & both) === both ? ~findings & both : both;
}

/** Takes k equal marks, a stride apart. They are no window if they run past an edge. */
export function addWindow(start: u32, direction: usize, player: u32): void {
  if (!staysOnBoard(start, direction)) return;
  if (unrolled) narrowList(start, strideOf(direction));
  else narrowProgression(start, strideOf(direction));
  findings |= player | (commonCount < k ? SEVERAL_WINDOWS : 0) | (commonCount ? 0 : NO_COMMON_CELL);
}

export function commonCellAt(place: u32): i32 {
  if (place >= commonCount) return NO_CELL;
  return unrolled ? load<u32>(4 * place, COMMON_CELLS) : commonFirst + place * commonStride;
}

function narrowProgression(start: u32, stride: u32): void {
  if (findings === 0) {
    commonFirst = start;
    commonStride = stride;
    commonCount = k;
    return;
  }
  while (commonCount && !holds(start, stride, commonFirst)) {
    commonFirst += commonStride;
    commonCount--;
  }
  while (commonCount && !holds(start, stride, commonFirst + (commonCount - 1) * commonStride)) commonCount--;
}

/** Swaps the cells that this window has too to the front of the list. */
function narrowList(start: u32, stride: u32): void {
  let kept: u32 = 0;
  for (let i: u32 = 0; i < k; i++) {
    const cell = boardCellOf(start + i * stride);
    let place = kept;
    while (findings && place < commonCount && load<u32>(4 * place, COMMON_CELLS) !== cell) place++;
    if (findings && place >= commonCount) continue;
    store<u32>(4 * place, load<u32>(4 * kept, COMMON_CELLS), COMMON_CELLS);
    store<u32>(4 * kept++, cell, COMMON_CELLS);
  }
  commonCount = kept;
}

function holds(start: u32, stride: u32, cell: u32): bool {
  return cell - start <= (k - 1) * stride && (cell - start) % stride === 0;
}

/** Of the copies of a window on an unrolled board, those that lie wholly past an edge are left out. */
function staysOnBoard(start: u32, direction: usize): bool {
  for (let axis = axes, rest = start; axis--; ) {
    const side = load<u32>(axis * 4, SIDES);
    const step = <u32>stepOf(direction, axis);
    const outer = rest / side;
    if (rest - outer * side + step * (k - 1) >= (step ? side : load<u32>(axis * 4, BOARD_SIDES)))
      return false;
    rest = outer;
  }
  return true;
}

// Takes the windows that the scanner finds and keeps the cells common to all of them.
import { NO_COMMON_CELL, O_WINDOW, SEVERAL_WINDOWS, X_WINDOW } from '../../src/kernel/codes';
import { SIDES } from '../../src/kernel/layout';
import { axes, k, stepOf, strideOf } from '../rules';

export let findings: u32 = 0;

// Straight lines meet in a straight line, so the common cells are always an arithmetic progression.
export let commonFirst: u32 = 0;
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

/** Takes k equal marks, a stride apart. They are no window if they wrap around an edge. */
export function addWindow(start: u32, direction: usize, player: u32): void {
  if (!staysOnBoard(start, direction)) return;
  const stride = strideOf(direction);
  if (findings === 0) {
    commonFirst = start;
    commonStride = stride;
    commonCount = k;
  } else {
    while (commonCount && !holds(start, stride, commonFirst)) {
      commonFirst += commonStride;
      commonCount--;
    }
    while (commonCount && !holds(start, stride, commonFirst + (commonCount - 1) * commonStride))
      commonCount--;
    findings |= commonCount ? SEVERAL_WINDOWS : SEVERAL_WINDOWS | NO_COMMON_CELL;
  }
  findings |= player;
}

function holds(start: u32, stride: u32, cell: u32): bool {
  return cell - start <= (k - 1) * stride && (cell - start) % stride === 0;
}

function staysOnBoard(start: u32, direction: usize): bool {
  let rest = start;
  // The first axis needs no test: past its end there are no marks.
  for (let axis = axes - 1; axis > 0; axis--) {
    const side = load<u32>(axis * 4, SIDES);
    const outer = rest / side;
    if (rest - outer * side + <u32>stepOf(direction, axis) * (k - 1) >= side) return false;
    rest = outer;
  }
  return true;
}

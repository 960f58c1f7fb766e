// The rules in force. The wrapper sets them, with the tables in memory, whenever they change.
import { DIRECTION_BYTES, DIRECTIONS } from '../src/kernel/layout';

export let size: u32 = 0;
export let axes: u32 = 0;
export let rows: u32 = 0;
export let columns: u32 = 0;
export let k: u32 = 0;
export let directionsEnd: usize = 0;
export let gravity: bool = false;
export let exact: bool = false;
/** Who may have started: 1 for X, 2 for O, 3 for either. */
export let starters: u32 = 0;
/** Whether every turn is one mark. */
export let alternating: bool = false;

export function setGame(
  cellCount: u32,
  axisCount: u32,
  rowCount: u32,
  columnCount: u32,
  lineLength: u32,
  directionCount: u32,
  marksFall: bool,
  onlyExactRuns: bool,
  firstPlayers: u32,
  oneMarkATurn: bool,
): void {
  size = cellCount;
  axes = axisCount;
  rows = rowCount;
  columns = columnCount;
  k = lineLength;
  directionsEnd = DIRECTIONS + directionCount * DIRECTION_BYTES;
  gravity = marksFall;
  exact = onlyExactRuns;
  starters = firstPlayers;
  alternating = oneMarkATurn;
}

// Where a single board is folded to, and a work space as large; see single/bands.ts.
export let bands: usize = 0;
export let bandLength: u32 = 0;
export let overhang: u32 = 0;
export let workspace: usize = 0;

export function setBands(address: usize, length: u32, overhangLength: u32, workAddress: usize): void {
  bands = address;
  bandLength = length;
  overhang = overhangLength;
  workspace = workAddress;
}

export function strideOf(direction: usize): u32 {
  return load<u32>(direction);
}

export function windowCountOf(direction: usize): u32 {
  return load<u32>(direction, 4);
}

export function stepOf(direction: usize, axis: u32): i32 {
  return load<i8>(direction + axis, 8);
}

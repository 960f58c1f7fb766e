// The rules in force. The wrapper sets them, with the tables in memory, whenever they change.
import { DIRECTION_BYTES, DIRECTIONS } from '../src/kernel/layout';

export let size: u32 = 0;
export let axes: u32 = 0;
export let rows: u32 = 0;
export let columns: u32 = 0;
export let k: u32 = 0;
export let directionsEnd: usize = 0;
export let gravity: bool = false;
/**
 * Where every turn is one mark: who can have moved last if X is one mark behind, level, or one ahead. Each is two
 * bits, the OR of cell values. 0 under any other schedule.
 */
export let lastMoversByLead: u32 = 0;

export function setRules(
  cellCount: u32,
  axisCount: u32,
  rowCount: u32,
  columnCount: u32,
  lineLength: u32,
  directionCount: u32,
  marksFall: bool,
  movers: u32,
): void {
  size = cellCount;
  axes = axisCount;
  rows = rowCount;
  columns = columnCount;
  k = lineLength;
  directionsEnd = DIRECTIONS + directionCount * DIRECTION_BYTES;
  gravity = marksFall;
  lastMoversByLead = movers;
}

// Where a single board is folded to, and a work space as large; see single/bands.ts.
export let bands: usize = 0;
export let bandLength: u32 = 0;
export let overhang: u32 = 0;
export let workspace: usize = 0;
/** Where a board that wraps is unrolled to, or 0. */
export let unrolled: usize = 0;

export function setBands(
  address: usize,
  length: u32,
  overhangLength: u32,
  workAddress: usize,
  unrolledAddress: usize,
): void {
  bands = address;
  bandLength = length;
  overhang = overhangLength;
  workspace = workAddress;
  unrolled = unrolledAddress;
}

export function strideOf(direction: usize): u32 {
  return load<u32>(direction);
}

export function windowCountOf(direction: usize): u32 {
  return load<u32>(direction, 4);
}

/** On a board of up to 64 cells, those at which a window can start. */
export function startsOf(direction: usize): u64 {
  return load<u64>(direction, 16);
}

export function lastMoversAt(lead: i32): u32 {
  return (lastMoversByLead >> (2 * (lead + 1))) & 3;
}

export function stepOf(direction: usize, axis: u32): i32 {
  return load<i8>(direction + axis, 8);
}

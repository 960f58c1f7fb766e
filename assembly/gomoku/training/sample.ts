// The position that is being learnt. scripts/gomoku/samples.js writes it, in numbers of 16 bits.
import { MOST_MOVES } from '../../../src/solve/gomoku/core/layout';

const HEADER_BYTES: i32 = 12;
const CELL_BYTES: i32 = 14;

export const sample = <i32>heap.alloc(HEADER_BYTES + MOST_MOVES * CELL_BYTES);

function field(place: i32): i32 {
  return load<u16>(sample + 2 * place);
}

export function cellCount(): i32 {
  return field(0);
}

/** The first so many cells are the policy's choices, and the very first is the best. Without a best, there are none. */
export function choiceCount(): i32 {
  return field(1);
}

export function lineCount(): i32 {
  return field(2);
}

export function role(): i32 {
  return field(3);
}

/** The mover's expected share of the point. */
export function target(): f32 {
  return <f32>field(4) / 0xffff;
}

export function kindAt(cell: i32, direction: i32): i32 {
  return load<u16>(sample + cell * CELL_BYTES + 2 * direction, HEADER_BYTES);
}

/** The number of the board's line that goes through a cell. */
// @inline
export function lineAt(cell: i32, direction: i32): i32 {
  return load<u8>(sample + cell * CELL_BYTES + direction, HEADER_BYTES + 8);
}

/** Which of the weights for proximity the cell has, to the last move (age 0) or to the one before. */
export function proximityAt(cell: i32, age: i32): i32 {
  return load<u8>(sample + cell * CELL_BYTES + age, HEADER_BYTES + 12);
}

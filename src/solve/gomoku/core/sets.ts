// Sparse sets of cells, which add, remove and list in constant time. A cell is in at most one set of each eight.
import { CELLS, MEMBERS, PLACES, SET_SIZES } from './layout.js';
import { read, write } from './machine.js';

/** The set of cells where a player's mark would make this threat. */
export function threatSet(player: i32, threat: i32): i32 {
  return (player << 3) + threat;
}

export function setSize(set: i32): i32 {
  return read(SET_SIZES, set);
}

export function memberOf(set: i32, place: i32): i32 {
  return read(MEMBERS, set * CELLS + place);
}

export function insert(set: i32, cell: i32): void {
  const size = setSize(set);
  write(MEMBERS, set * CELLS + size, cell);
  write(PLACES, (set >> 3) * CELLS + cell, size + 1);
  write(SET_SIZES, set, size + 1);
}

export function remove(set: i32, cell: i32): void {
  const places = (set >> 3) * CELLS;
  const place = read(PLACES, places + cell);
  const size = setSize(set) - 1;
  const last = memberOf(set, size);
  write(MEMBERS, set * CELLS + place - 1, last);
  write(PLACES, places + last, place);
  write(PLACES, places + cell, 0);
  write(SET_SIZES, set, size);
}

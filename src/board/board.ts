/** A player, named by their mark. */
export type Player = 'X' | 'O';

export type { Cell } from '../geometry/shape.js';

/** A board as the library holds it. */
export interface Board {
  /** `[rows, columns]`, `[layers, rows, columns]`, up to 8 sides. */
  shape: readonly number[];
  /** Row by row: 0 is empty, 1 is X, 2 is O. */
  cells: Uint8Array;
}

/** One cell as people write it: a letter, a number, or nothing. */
export type CellInput = string | number | null | undefined;

/** Rows of cells, nested as deep as the board has sides. A row may be a string. */
export type NestedCells = readonly (CellInput | NestedCells | Uint8Array | Int8Array)[];

/** Row strings, one string, nested arrays, a flat array, bytes, or a `Board`. */
export type BoardInput = string | NestedCells | Uint8Array | Int8Array | Board;

export const EMPTY = 0;
export const X = 1;
export const O = 2;

/** X or O as a cell value. */
export type Mark = typeof X | typeof O;

export function opponent(mark: Mark): Mark {
  return mark === X ? O : X;
}

export function playerOf(mark: number): Player {
  return mark === X ? 'X' : 'O';
}

export function countMarks(cells: Uint8Array): Record<Player, number> {
  let x = 0;
  let o = 0;
  for (let index = 0; index < cells.length; index++) {
    x += cells[index] & 1;
    o += cells[index] >> 1;
  }
  return { X: x, O: o };
}

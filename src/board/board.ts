/** A player, named by their mark. */
export type Player = 'X' | 'O';

export type { Cell, Coordinates } from '../geometry/shape.js';

/** A board as the library holds it. */
export interface Board {
  /** `[rows, columns]`, `[layers, rows, columns]`, up to 8 axes. */
  shape: readonly number[];
  /** Row by row: 0 is empty, 1 is X, 2 is O. */
  cells: Uint8Array;
}

/** One cell as people write it: a letter, a number, or nothing. */
export type CellInput = string | number | bigint | null | undefined;

/** Any typed array. */
export type NumberArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | Float64Array
  | BigUint64Array
  | BigInt64Array;

/** Rows of cells, nested as deep as the board has axes. A row may be a string. */
export type NestedCells = readonly (CellInput | NestedCells | NumberArray | CellList)[];

/** Any other list of cells or rows with a length and an iterator, such as Colyseus's `ArraySchema`. */
export interface CellList extends Iterable<CellInput | CellList> {
  readonly length: number;
}

/** A `Board`, with its cells in any flat list, or in the object that `JSON.stringify` makes of one. */
export interface BoardLike {
  shape: readonly number[];
  cells:
    | readonly CellInput[]
    | NumberArray
    | CellList
    | Readonly<Record<number, number>>
    | { type: 'Buffer'; data: readonly number[] };
}

/** Row strings, one string, nested arrays, a flat or typed array, or a `Board`. */
export type BoardInput = string | NestedCells | NumberArray | CellList | BoardLike;

export const EMPTY = 0;
export const X = 1;
export const O = 2;
/** A `?`, which only `repair` takes. */
export const UNSEEN = 3;

/** X or O as a cell value. */
export type Mark = typeof X | typeof O;

export function opponent(mark: Mark): Mark {
  return mark === X ? O : X;
}

export function playerOf(mark: number): Player {
  return mark === X ? 'X' : 'O';
}

export function markOf(player: Player): Mark {
  return player === 'X' ? X : O;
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

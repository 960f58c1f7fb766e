import type { Board, Cell } from 'kinarow';

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function indexOf(shape: readonly number[], cell: Cell): number {
  return cell.reduce((index, place, axis) => index * shape[axis] + place, 0);
}

export function cellAt(shape: readonly number[], index: number): Cell {
  return shape.map((length, axis) => Math.floor(index / sizeOf(shape.slice(axis + 1))) % length);
}

/** 0 is empty, 1 is X and 2 is O. */
export function markAt({ shape, cells }: Board, cell: Cell): number {
  return cells[indexOf(shape, cell)];
}

export function markCount({ cells }: Board): number {
  return cells.filter(Boolean).length;
}

/** As the library's messages write it. */
export function cellName(cell: Cell): string {
  return `[${cell.join(', ')}]`;
}

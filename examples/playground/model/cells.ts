import type { Board, Cell, Player } from 'kinarow';

export type Shape = readonly number[];

/** By the value of a cell. */
export const PLAYERS = [null, 'X', 'O'] as const;

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, side) => size * side, 1);
}

export function indexOf(shape: Shape, cell: Cell): number {
  return cell.reduce((index, place, axis) => index * shape[axis] + place, 0);
}

export function cellAt(shape: Shape, index: number): number[] {
  return shape.map((side, axis) => Math.floor(index / sizeOf(shape.slice(axis + 1))) % side);
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return `${one}` === `${other}`;
}

export function playerAt({ shape, cells }: Board, cell: Cell): Player | null {
  return PLAYERS[cells[indexOf(shape, cell)]];
}

export function without({ shape, cells }: Board, removed: Cell[]): Board {
  const left = cells.slice();
  for (const cell of removed) left[indexOf(shape, cell)] = 0;
  return { shape, cells: left };
}

/** The marks of one player, or of both. */
export function markCount({ cells }: Board, player?: Player): number {
  return cells.filter((mark) => mark !== 0 && (!player || PLAYERS[mark] === player)).length;
}

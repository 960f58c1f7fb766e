// Columns and what rests on what. Marks fall along the second to last axis.
import { EMPTY } from '../board/board.js';
import type { Game } from '../rules/game.js';

/** Layers times columns: a 3D board has a column under each cell of its top. */
export function columnCount({ size, rows }: Game): number {
  return size / rows;
}

export function columnOf({ rows, columns }: Game, index: number): number {
  return Math.floor(index / (rows * columns)) * columns + (index % columns);
}

export function bottomOf({ rows, columns }: Game, column: number): number {
  return (((column / columns) | 0) * rows + rows - 1) * columns + (column % columns);
}

export function rowOf({ rows, columns }: Game, index: number): number {
  return Math.floor(index / columns) % rows;
}

/** Whether a mark at `index` stays there. Without gravity it always does. */
export function isSupported(game: Game, cells: Uint8Array, index: number): boolean {
  return !game.gravity || rowOf(game, index) === game.rows - 1 || cells[index + game.columns] !== EMPTY;
}

export function isPlayable(game: Game, cells: Uint8Array, index: number): boolean {
  return cells[index] === EMPTY && isSupported(game, cells, index);
}

export function isCovered(game: Game, cells: Uint8Array, index: number): boolean {
  return game.gravity && rowOf(game, index) > 0 && cells[index - game.columns] !== EMPTY;
}

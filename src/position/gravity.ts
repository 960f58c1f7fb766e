// Columns and what rests on what. Marks fall along the second to last axis.
import { EMPTY } from '../board/board.js';
import type { Ruleset } from '../rules/ruleset.js';

/** Layers times columns: a 3D board has a column under each cell of its top. */
export function columnCount({ size, rows }: Ruleset): number {
  return size / rows;
}

export function columnOf({ rows, columns }: Ruleset, index: number): number {
  return Math.floor(index / (rows * columns)) * columns + (index % columns);
}

export function bottomOf({ rows, columns }: Ruleset, column: number): number {
  return (((column / columns) | 0) * rows + rows - 1) * columns + (column % columns);
}

export function rowOf({ rows, columns }: Ruleset, index: number): number {
  return Math.floor(index / columns) % rows;
}

/** Whether a mark at `index` stays there. Without gravity it always does. */
export function isSupported(ruleset: Ruleset, cells: Uint8Array, index: number): boolean {
  return (
    !ruleset.gravity || rowOf(ruleset, index) === ruleset.rows - 1 || cells[index + ruleset.columns] !== EMPTY
  );
}

export function isPlayable(ruleset: Ruleset, cells: Uint8Array, index: number): boolean {
  return cells[index] === EMPTY && isSupported(ruleset, cells, index);
}

export function isCovered(ruleset: Ruleset, cells: Uint8Array, index: number): boolean {
  return ruleset.gravity && rowOf(ruleset, index) > 0 && cells[index - ruleset.columns] !== EMPTY;
}

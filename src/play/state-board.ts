// The board of a state: nested arrays, of which a move copies only those that hold its cell.
import type { Player } from '../board/board.js';
import { nestedCells } from '../board/to-arrays.js';
import type { Shape } from '../geometry/shape.js';
import type { Position } from './position.js';

type Rows = (Player | null)[][];

const MARKS = [null, 'X', 'O'] as const;

export function stateBoardOf({ ruleset, cells }: Position): Rows {
  return nestedCells(ruleset.shape, cells, MARKS, 'rows');
}

/**
 * Whether a value is what `stateBoardOf` would give. To count the nulls and then look at each mark takes no branch that a
 * processor must guess, as a look at each cell would.
 * @param startMarks The cells of the marks that are not in the position's trail.
 */
export function isBoardOf(position: Position, startMarks: readonly number[], board: unknown): boolean {
  const { shape, size, columns } = position.ruleset;
  const rows = shape.length > 2 ? rowsOfLayers(board, shape, 0, []) : board;
  return (
    Array.isArray(rows) &&
    rows.length * columns === size &&
    countNulls(rows, columns) === size - position.plies &&
    holdsMarks(rows, position, position.trail) &&
    holdsMarks(rows, position, startMarks)
  );
}

/** Some are missing if a list has the wrong length. */
function rowsOfLayers(list: unknown, shape: Shape, axis: number, rows: unknown[]): unknown[] {
  if (axis === shape.length - 1) rows.push(list);
  else if (Array.isArray(list) && list.length === shape[axis])
    for (let i = 0; i < shape[axis]; i++) rowsOfLayers(list[i], shape, axis + 1, rows);
  return rows;
}

/** -1 unless each is a row of this length. */
function countNulls(rows: readonly unknown[], columns: number): number {
  let count = 0;
  for (let r = 0; r < rows.length; r++) {
    const row = rows[r];
    if (!Array.isArray(row) || row.length !== columns) return -1;
    for (let column = 0; column < row.length; column++) count = (count + +(row[column] === null)) | 0;
  }
  return count;
}

function holdsMarks(rows: Rows, { ruleset, cells }: Position, indexes: readonly number[]): boolean {
  const { columns } = ruleset;
  for (let i = 0; i < indexes.length; i++) {
    const index = indexes[i];
    const row = (index / columns) | 0;
    if (rows[row][index - Math.imul(row, columns)] !== MARKS[cells[index]]) return false;
  }
  return true;
}

export function withMarkAt(board: Rows, cell: readonly number[], mark: Player | null): Rows {
  return withItemAt(board, cell.length > 1 ? cell : [0, cell[0]], 0, mark) as Rows;
}

function withItemAt(list: unknown[], path: readonly number[], axis: number, item: unknown): unknown[] {
  // Immer freezes a state, and V8 slices a frozen array fifty times as slowly as it spreads one.
  const copy = [...list];
  const place = path[axis];
  copy[place] = axis === path.length - 1 ? item : withItemAt(copy[place] as unknown[], path, axis + 1, item);
  return copy;
}

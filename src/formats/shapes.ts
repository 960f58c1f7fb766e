// Shapes as files have them.
import { cellAt, layerSides, type Shape } from '../geometry/shape.js';

export function squareOf(count: number): Shape | undefined {
  const side = Math.sqrt(count);
  return Number.isInteger(side) && side > 1 ? [side, side] : undefined;
}

/** Whether a line of this many cells could be a whole board. Nobody keeps 2x2 boards. */
export function mayBeFlatBoard(cells: number): boolean {
  return cells >= 9 && squareOf(cells) !== undefined;
}

/** A block far longer or taller than this is more likely several boards, or part of one. */
export function isPlausible(rows: number, columns: number): boolean {
  return rows < 2 * columns && columns <= 2 * rows;
}

/** The file lists each column from the bottom; a board lists each row from the top. */
export function fromColumnOrder<Item>(items: ArrayLike<Item>, shape: Shape): Item[] {
  const { rows, columns } = layerSides(shape);
  return Array.from({ length: items.length }, (_, index) => {
    const [layer, row, column] = cellAt([items.length, rows, columns], index);
    return items[(layer * columns + column) * rows + rows - 1 - row];
  });
}

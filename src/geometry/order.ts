// The orders in which programs list the cells of a layer.
import { oneOf } from '../options.js';
import { layerSides, type Shape } from './shape.js';

/** Rows from the top, rows from the bottom, columns each from the bottom, or columns each from the top. */
export type CellOrder = 'rows' | 'rows-up' | 'columns' | 'columns-down';

export function checkOrder(order: unknown = 'rows'): CellOrder {
  return oneOf(order, 'order', ['rows', 'rows-up', 'columns', 'columns-down'] as const);
}

/** The shape that nested lists in this order have, given the board's; and the other way round. */
export function listedShape(shape: Shape, order: CellOrder): Shape {
  const { rows, columns } = layerSides(shape);
  return order.startsWith('rows') || shape.length < 2 ? shape : [...shape.slice(0, -2), columns, rows];
}

/** Rearranges whole layers, listed in some order, into rows from the top. */
export function putInRows(cells: Uint8Array, shape: Shape, order: CellOrder): void {
  rearrange(cells, shape, order, true);
}

/** The inverse of `putInRows`. */
export function putInOrder(cells: Uint8Array, shape: Shape, order: CellOrder): void {
  rearrange(cells, shape, order, false);
}

function rearrange(cells: Uint8Array, shape: Shape, order: CellOrder, isIntoRows: boolean): void {
  if (order === 'rows') return;
  const { rows, columns } = layerSides(shape);
  const [topLeft, down, across] = {
    'rows-up': [(rows - 1) * columns, -columns, 1],
    columns: [rows - 1, -1, rows],
    'columns-down': [0, 1, rows],
  }[order];
  const layer = new Uint8Array(rows * columns);
  for (let start = 0; start < cells.length; start += layer.length) {
    for (let i = 0; i < layer.length; i++) layer[i] = cells[start + i];
    for (let row = 0, index = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, index++) {
        const listed = topLeft + row * down + column * across;
        if (isIntoRows) cells[start + index] = layer[listed];
        else cells[start + listed] = layer[index];
      }
    }
  }
}

// Where each cell is drawn, and what it is called. A board of more than two axes is a sheet of flat layers.

export type Shape = readonly number[];

export const LETTERS = 26;

export interface Layout {
  shape: Shape;
  rows: number;
  columns: number;
  layers: number;
  /** The layers in one row of the sheet. */
  across: number;
}

export function cellCount(shape: Shape): number {
  return shape.reduce((size, side) => size * side, 1);
}

export function layoutOf(shape: Shape): Layout {
  const layers = cellCount(shape.slice(0, -2));
  const nearSquare = layers <= 3 ? layers : Math.ceil(Math.sqrt(layers));
  return {
    shape,
    rows: shape.at(-2) ?? 1,
    columns: shape[shape.length - 1],
    layers,
    across: shape.length > 3 ? shape[shape.length - 3] : nearSquare,
  };
}

export function indexAt(shape: Shape, cell: readonly number[]): number {
  return cell.reduce((index, place, axis) => index * shape[axis] + place, 0);
}

export function cellOf(shape: Shape, index: number): number[] {
  return shape.map((side, axis) => Math.floor(index / cellCount(shape.slice(axis + 1))) % side);
}

export function placeOf(
  { rows, columns }: Layout,
  index: number,
): [layer: number, row: number, column: number] {
  return [Math.floor(index / (rows * columns)), Math.floor(index / columns) % rows, index % columns];
}

/** After z come aa, ab and so on, as in a spreadsheet. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(97 + (column % LETTERS));
  return column < LETTERS ? letter : columnLetters(Math.floor(column / LETTERS) - 1) + letter;
}

export function layerName(places: readonly number[]): string {
  return `layer ${places.map((place) => place + 1).join('.')}`;
}

/**
 * A cell as the board names it. That is its point, such as `h8`, and on a board with layers, `b2 layer 3`.
 * Unlike `formatCell`, it has a name for a cell of any board.
 */
export function pointName(cell: readonly number[], shape: Shape): string {
  const point = columnLetters(cell[cell.length - 1]) + ((shape.at(-2) ?? 1) - (cell.at(-2) ?? 0));
  return shape.length > 2 ? `${point} ${layerName(cell.slice(0, -2))}` : point;
}

/** The cell so many steps away on the sheet, or the same cell if there is none. */
function stepFrom(layout: Layout, index: number, right: number, down: number): number {
  const { rows, columns, layers, across } = layout;
  const [layer, row, column] = placeOf(layout, index);
  const x = (layer % across) * columns + column + right;
  const y = Math.floor(layer / across) * rows + row + down;
  const nextLayer = Math.floor(y / rows) * across + Math.floor(x / columns);
  if (x < 0 || y < 0 || x >= across * columns || nextLayer >= layers) return index;
  return (nextLayer * rows + (y % rows)) * columns + (x % columns);
}

/** Where a key takes the focus, as in the grid pattern of WAI-ARIA. Undefined for any other key. */
export function indexAfterKey(
  layout: Layout,
  index: number,
  key: string,
  withControl: boolean,
): number | undefined {
  const { rows, columns, layers } = layout;
  const [layer, row, column] = placeOf(layout, index);
  const area = rows * columns;
  if (withControl) return { Home: 0, End: layers * area - 1 }[key];
  return {
    ArrowLeft: stepFrom(layout, index, -1, 0),
    ArrowRight: stepFrom(layout, index, 1, 0),
    ArrowUp: stepFrom(layout, index, 0, -1),
    ArrowDown: stepFrom(layout, index, 0, 1),
    Home: index - column,
    End: index - column + columns - 1,
    PageUp: layer > 0 ? index - area : index - row * columns,
    PageDown: layer < layers - 1 ? index + area : index + (rows - 1 - row) * columns,
  }[key];
}

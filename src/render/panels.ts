// Where the flat parts of a board go in a drawing.
import type { Cell } from '../board/board.js';
import { LETTERS } from '../board/point.js';
import { cellAt, indexOf, layerSides, type Shape, sizeOf } from '../geometry/shape.js';
import { element, label, round } from './svg.js';

export const CELL = 44;
/** Room for a panel's name and numbers. */
const GUTTER = 18;
const GAP = 22;

export type Point = readonly [x: number, y: number];

/** A flat board: a layer, or a face of a box. */
interface Panel {
  /** Takes the top left corner of a cell. Fractions are points within it. */
  at(row: number, column: number): Point;
  rows: number;
  columns: number;
}

export interface Layout {
  width: number;
  height: number;
  /** The empty board. */
  elements: string[];
  centreOf(cell: Cell): Point;
}

export function path(...points: Point[]): string {
  return points.map(([x, y], i) => `${i === 0 ? 'M' : 'L'}${round(x)} ${round(y)}`).join('');
}

function grid({ at, rows, columns }: Panel, edge: 'grid' | 'muted' = 'grid'): string[] {
  const outline = `${path(at(0, 0), at(0, columns), at(rows, columns), at(rows, 0))}Z`;
  let rules = '';
  for (let row = 1; row < rows; row++) rules += path(at(row, 0), at(row, columns));
  for (let column = 1; column < columns; column++) rules += path(at(0, column), at(rows, column));
  return [
    element('path', { d: outline, fill: 'panel', stroke: edge, 'stroke-width': 1.5 }),
    ...(rules ? [element('path', { d: rules, stroke: 'grid' })] : []),
  ];
}

function upright(x: number, y: number, rows: number, columns: number): Panel {
  return { at: (row, column) => [x + column * CELL, y + row * CELL], rows, columns };
}

function layoutOf(panels: Panel[], panelOf: (cell: Cell) => number, elements: string[]): Layout {
  const corners = panels.flatMap(({ at, rows, columns }) => [at(0, columns), at(rows, columns)]);
  return {
    width: corners.reduce((most, [x]) => Math.max(most, x), 0),
    height: corners.reduce((most, [, y]) => Math.max(most, y), 0),
    elements,
    centreOf: (cell) => panels[panelOf(cell)].at((cell.at(-2) ?? 0) + 0.5, cell[cell.length - 1] + 0.5),
  };
}

function layersOf(shape: Shape): { outer: Shape; rows: number; columns: number; layers: Cell[] } {
  const outer = shape.slice(0, -2);
  const layers = Array.from({ length: sizeOf(outer) }, (_, index) => cellAt(outer, index));
  return { outer, ...layerSides(shape), layers };
}

/** Layers side by side, with the row and column numbers that messages use, or with the two parts of each point. */
export function sideBySide(shape: Shape, hasPoints = false): Layout {
  const { outer, rows, columns, layers } = layersOf(shape);
  const across =
    outer.length > 1 ? outer[outer.length - 1] : Math.max(4, Math.ceil(Math.sqrt(layers.length)));
  const top = outer.length > 0 ? 2 * GUTTER : GUTTER;
  const panels = layers.map((_, i) =>
    upright(
      GUTTER + (i % across) * (columns * CELL + GUTTER + GAP),
      top + Math.floor(i / across) * (rows * CELL + top + GAP),
      rows,
      columns,
    ),
  );
  const elements = panels.flatMap((panel, i) => {
    const [x, y] = panel.at(0, 0);
    const name = `layer ${layers[i].join(', ')}`;
    return [
      ...grid(panel),
      ...(outer.length > 0
        ? [label(x + (columns * CELL) / 2, y - 25, name, { 'font-size': 12, fill: 'text' })]
        : []),
      ...Array.from({ length: columns }, (_, column) =>
        label(x + (column + 0.5) * CELL, y - 7, hasPoints ? LETTERS[column] : column),
      ),
      ...Array.from({ length: rows }, (_, row) =>
        label(x - 7, y + (row + 0.5) * CELL + 4, hasPoints ? rows - row : row, { 'text-anchor': 'end' }),
      ),
    ];
  });
  const layout = layoutOf(panels, (cell) => indexOf(outer, cell), elements);
  return { ...layout, width: layout.width + GUTTER };
}

/** Layers seen at a slant, one over another. Each step along an axis is the same on the page, so lines stay straight. */
export function stacked(shape: Shape): Layout {
  const { outer, rows, columns, layers } = layersOf(shape);
  const [wide, deep, slant] = [1.7 * CELL, 0.7 * CELL, 0.53 * CELL];
  const panels = layers.map((layer): Panel => {
    // Axes run down and across by turns, the innermost down.
    const corner = [0, 0];
    const extent = [columns * wide + rows * slant + GAP, rows * deep + GAP];
    for (let axis = outer.length - 1, way = 1; axis >= 0; axis--, way = 1 - way) {
      corner[way] += layer[axis] * extent[way];
      extent[way] = outer[axis] * extent[way] + GAP;
    }
    return {
      at: (row, column) => [corner[0] + column * wide + (rows - row) * slant, corner[1] + row * deep],
      rows,
      columns,
    };
  });
  return layoutOf(
    panels,
    (cell) => indexOf(outer, cell),
    panels.flatMap((panel) => grid(panel)),
  );
}

/** The net of an a x b x c box: a band of four faces, with the other two above and below its second. */
export function unfolded([a, b, c]: Shape): Layout {
  const gap = 8;
  const place = (x: number, xGaps: number, y: number, yGaps: number, rows: number, columns: number): Panel =>
    upright(x * CELL + xGaps * gap, y * CELL + yGaps * gap, rows, columns);
  const panels = [
    place(0, 0, b, 1, a, b),
    place(b + c, 2, b, 1, a, b),
    place(b, 1, b, 1, a, c),
    place(2 * b + c, 3, b, 1, a, c),
    place(b, 1, 0, 0, b, c),
    place(b, 1, b + a, 2, b, c),
  ];
  return layoutOf(
    panels,
    ([face]) => face,
    panels.flatMap((panel) => grid(panel, 'muted')),
  );
}

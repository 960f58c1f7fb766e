// Builds the empty board: its layers, rows, cells and axes.
import { div, setNumbers, svg } from './dom.js';
import { pathsOf, times } from './drawing.js';
import { cellOf, columnLetters, type Layout, layerName } from './layout.js';
import type { Look, Scene } from './scene.js';

export interface Surface {
  element: HTMLElement;
  grid: HTMLElement;
  cells: HTMLElement[];
  /** For each layer, the path that goes through a line. */
  strokes: SVGElement[];
}

/** Each cell's name has its point, so a screen reader is spared the axes. */
const DECORATION = { 'aria-hidden': 'true' };

/** The sizes that the styles need, in cells. */
function measuresOf({ rows, columns, layers, across }: Layout, hasAxes: boolean): Record<string, number> {
  const down = Math.ceil(layers / across);
  const longest = Math.max(across * columns, down * rows);
  const type = Math.min(0.5, 0.07 + 0.024 * longest);
  const margin = hasAxes ? 1.7 * type : 0.16;
  const caption = layers > 1 ? 1.5 * type : 0;
  const gap = 0.2;
  return {
    rows,
    columns,
    across,
    type,
    margin,
    caption,
    gap,
    width: across * (columns + 2 * margin + gap) - gap,
    height: down * (rows + 2 * margin + caption + gap) - gap,
  };
}

function axesOf({ rows, columns }: Layout): HTMLElement[] {
  const letters = times(columns, (column) => div({}, columnLetters(column)));
  const numbers = times(rows, (row) => div({}, `${rows - row}`));
  return [
    div({ part: 'coordinates letters', ...DECORATION }, ...letters),
    div({ part: 'coordinates numbers', ...DECORATION }, ...numbers),
  ];
}

function picture({ rows, columns }: Layout, kind: string, ...paths: SVGElement[]): SVGElement {
  return svg('svg', { class: kind, viewBox: `0 0 ${columns} ${rows}`, ...DECORATION }, ...paths);
}

function backdropOf(layout: Layout, look: Look): SVGElement {
  const paths = Object.entries(pathsOf(layout, look)).map(([part, d]) => svg('path', { part, d }));
  return picture(layout, 'backdrop', ...paths);
}

export function buildSurface({ layout, look, black }: Scene, hasAxes: boolean): Surface {
  const { shape, rows, columns, layers } = layout;
  const cells = times(layers * rows * columns, () => div({ role: 'gridcell', part: 'cell', tabindex: '-1' }));
  const strokes = times(layers, () => svg('path', {}));

  function buildLayer(layer: number): HTMLElement {
    const rowAt = (row: number): HTMLElement => {
      const start = (layer * rows + row) * columns;
      return div({ role: 'row' }, ...cells.slice(start, start + columns));
    };
    const field = div(
      { class: 'field' },
      backdropOf(layout, look),
      ...times(rows, rowAt),
      picture(layout, 'strokes', strokes[layer]),
      ...(hasAxes ? axesOf(layout) : []),
    );
    if (layers > 1)
      field.append(div({ part: 'caption', ...DECORATION }, layerName(cellOf(shape.slice(0, -2), layer))));
    return div({ role: 'rowgroup', part: 'layer' }, field);
  }

  const name = `Board of ${shape.join(' by ')}`;
  const grid = div({ role: 'grid', part: `board ${look}`, 'aria-label': name }, ...times(layers, buildLayer));
  grid.classList.toggle('o-is-black', black === 'O');
  const element = div({ class: 'fit' }, grid);
  setNumbers(element, measuresOf(layout, hasAxes));
  return { element, grid, cells, strokes };
}

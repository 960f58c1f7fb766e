// Classes of lines on a board that wraps, which are found by listing the lines.
import { KinarowError } from '../error.js';
import type { Grid } from '../geometry/grid.js';
import { type Cell, indexOf, shapeName } from '../geometry/shape.js';
import { symmetriesOf, symmetryCount } from '../geometry/symmetries.js';
import { everyWindow, windowCount } from '../geometry/windows.js';

/** Lines times k times symmetries: a few seconds' worth. */
const MOST_WORK = 2 ** 24;

/** The first line of each class under rotation and reflection. */
export function oneWrappedOfEachClass(grid: Grid): Cell[][] {
  const oriented = { ...grid, gravity: false };
  if (Math.max(Number(windowCount(grid)) * grid.k, grid.size) * symmetryCount(oriented) > MOST_WORK)
    throw new KinarowError(
      'limit',
      `a ${shapeName(grid.shape)} board that wraps has too many lines to sort into classes`,
      { option: 'upToSymmetry' },
    );
  const symmetries = symmetriesOf(oriented);
  const isLeast = (window: Cell[]): boolean => {
    const own = Int32Array.from(window, (cell) => indexOf(grid.shape, cell)).sort();
    return symmetries.every((targets) => {
      const image = own.map((index) => targets[index]).sort();
      const differs = image.findIndex((index, place) => index !== own[place]);
      return differs < 0 || image[differs] > own[differs];
    });
  };
  const lines: Cell[][] = [];
  for (const window of everyWindow(grid)) if (isLeast(window)) lines.push(window);
  return lines;
}

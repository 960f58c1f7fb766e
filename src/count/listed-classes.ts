// Classes of lines where no formula holds. They are found by listing the lines.
import { KinarowError } from '../error.js';
import { type Grid, wrapsAround } from '../geometry/grid.js';
import { type Coordinates, indexOf, shapeName } from '../geometry/shape.js';
import { symmetriesOf, symmetryCount } from '../geometry/symmetries.js';
import { everyWindow, windowCount } from '../geometry/windows.js';

/** Lines times k times symmetries: a few seconds' worth. */
const MOST_WORK = 2 ** 24;

export function hasClassFormula(grid: Grid): boolean {
  return grid.hasAllLines && !wrapsAround(grid);
}

/** The first line of each class under rotation and reflection. */
export function listClasses(grid: Grid): Coordinates[][] {
  const oriented = { ...grid, symmetries: 'all' as const };
  if (Math.max(Number(windowCount(grid)) * grid.k, grid.size) * symmetryCount(oriented) > MOST_WORK)
    throw new KinarowError(
      'limit',
      `a ${shapeName(grid.shape)} board has, under these rules, too many lines to sort into classes`,
      { option: 'upToSymmetry' },
    );
  const symmetries = symmetriesOf(oriented);
  const isLeast = (window: Coordinates[]): boolean => {
    const own = Int32Array.from(window, (cell) => indexOf(grid.shape, cell)).sort();
    return symmetries.every((targets) => {
      const image = own.map((index) => targets[index]).sort();
      const differs = image.findIndex((index, place) => index !== own[place]);
      return differs < 0 || image[differs] > own[differs];
    });
  };
  const lines: Coordinates[][] = [];
  for (const window of everyWindow(grid)) if (isLeast(window)) lines.push(window);
  return lines;
}

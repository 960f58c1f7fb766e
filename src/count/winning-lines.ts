import type { Coordinates } from '../board/board.js';
import { KinarowError } from '../error.js';
import type { Grid } from '../geometry/grid.js';
import { odometer } from '../geometry/shape.js';
import { everyWindow, windowFrom } from '../geometry/windows.js';
import type { Rules } from '../rules/rules.js';
import { hasClassFormula, listClasses } from './listed-classes.js';
import { type LineOptions, readLineQuestion } from './surfaces.js';

/** Each cell is an array, so this is about 100 MB. */
const LONGEST_LINE = 2 ** 20;

type Numbers = readonly number[];

/** Like an odometer, but the digits of axes that are peers never decrease. */
function* sortedStarts(limits: Numbers, peers: readonly Numbers[], head: Numbers = []): Generator<Numbers> {
  const axis = head.length;
  if (axis === limits.length) {
    yield head;
    return;
  }
  const least = head[peers[axis][peers[axis].indexOf(axis) - 1]] ?? 0;
  for (let place = least; place < limits[axis]; place++) yield* sortedStarts(limits, peers, [...head, place]);
}

/** One line of each class, made directly in the normal form that count-lines.ts counts. */
function* oneOfEachClass(grid: Grid): Generator<Coordinates[]> {
  const { shape, k } = grid;
  const axes = [...shape.keys()];
  for (const steps of odometer(shape.map((side) => (k > 1 && side >= k ? 2 : 1)))) {
    const twinMovesInstead = (axis: number): boolean =>
      axes.some((later) => later > axis && shape[later] === shape[axis] && steps[later] < steps[axis]);
    if ((k > 1 && !steps.includes(1)) || axes.some(twinMovesInstead)) continue;
    const peers = axes.map((a) => axes.filter((b) => shape[a] === shape[b] && steps[a] === steps[b]));
    const limits = shape.map((side, axis) => (steps[axis] === 0 ? Math.ceil(side / 2) : side - k + 1));
    for (const start of sortedStarts(limits, peers)) {
      const reversed = start.map((place, axis) => {
        const opposite = peers[axis][peers[axis].length - 1 - peers[axis].indexOf(axis)];
        return steps[axis] === 0 ? place : limits[axis] - 1 - start[opposite];
      });
      const differs = axes.find((axis) => start[axis] !== reversed[axis]);
      if (differs === undefined || start[differs] < reversed[differs]) yield windowFrom(grid, start, steps);
    }
  }
}

/**
 * Each winning line as its k cells, made only as it is asked for. With `upToSymmetry`, one line of each class.
 * With `faces`, a cell is `[face, row, column]`; faces 0 and 1 are a x b, 2 and 3 are a x c, 4 and 5 are b x c.
 */
export function winningLines(rules: Rules, options: LineOptions = {}): Iterable<Coordinates[]> {
  const { k, surfaces, faces, upToSymmetry } = readLineQuestion(rules, options, 'winningLines');
  if (k > LONGEST_LINE && surfaces.some(({ directions }) => directions.length > 0))
    throw new KinarowError('limit', `a line of ${k} cells is too long to list; the most is ${LONGEST_LINE}`);
  return {
    *[Symbol.iterator](): Generator<Coordinates[]> {
      for (const [face, surface] of surfaces.entries()) {
        const oneOfEach = hasClassFormula(surface) ? oneOfEachClass : listClasses;
        for (const line of (upToSymmetry ? oneOfEach : everyWindow)(surface))
          yield faces ? line.map((cell) => [face, ...cell] as Coordinates) : line;
      }
    },
  };
}

// Classes of lines by formula. Along each axis a line either stays at one place or moves, up or down, from some start.

import { KinarowError } from '../error.js';
import type { Grid } from '../geometry/grid.js';
import { type Shape, shapeName } from '../geometry/shape.js';
import { windowCount } from '../geometry/windows.js';
import type { Rules } from '../rules/rules.js';
import { hasClassFormula, listClasses } from './listed-classes.js';
import { type LineOptions, readLineQuestion } from './surfaces.js';

/** The places on a side where k cells can start. With k = 1 a line is a cell, and does not move. */
function startsOn(side: number, k: number): bigint {
  return k === 1 ? 0n : BigInt(Math.max(0, side - k + 1));
}

/** The ways to pick `count` things of `kinds` kinds, with repeats and in no order. */
function multisets(kinds: bigint, count: number): bigint {
  let ways = 1n;
  for (let i = 1n; i <= count; i++) ways = (ways * (kinds + i - 1n)) / i;
  return ways;
}

/**
 * Reflections leave each axis a place in its first half, or a start to move up from. Swaps of equal sides leave a
 * multiset of those. Reversal, which mirrors every start, then pairs the classes that it does not fix.
 */
function lineClasses(shape: Shape, k: number): bigint {
  let [walks, ownReverse, cells] = [1n, 1n, 1n];
  for (const side of new Set(shape)) {
    const axes = shape.filter((other) => other === side).length;
    const places = BigInt(Math.ceil(side / 2));
    const starts = startsOn(side, k);
    let mirrored = 0n;
    for (let pairs = 0; 2 * pairs <= axes; pairs++) {
      mirrored += multisets(starts / 2n, pairs) * multisets(places + (starts % 2n), axes - 2 * pairs);
    }
    walks *= multisets(places + starts, axes);
    ownReverse *= mirrored;
    cells *= multisets(places, axes);
  }
  return k === 1 ? cells : (walks + ownReverse) / 2n - cells;
}

function classCount(grid: Grid): bigint {
  return hasClassFormula(grid) ? lineClasses(grid.shape, grid.k) : BigInt(listClasses(grid).length);
}

/**
 * The number of winning lines: 8 on 3x3, 69 in Connect Four. By formula, so the board may be of any size.
 * Only `shape`, `k` and `wrap` matter.
 * @example
 * countLines(presets.qubic); // → 76
 * @throws KinarowError `limit` if the result is past 2^53.
 */
export function countLines(rules: Rules, options: LineOptions = {}): number {
  const { shape, k, surfaces, upToSymmetry } = readLineQuestion(rules, options, 'countLines');
  const count = surfaces.reduce(
    (sum, surface) => sum + (upToSymmetry ? classCount(surface) : windowCount(surface)),
    0n,
  );
  if (count <= 2n ** 53n) return Number(count);
  throw new KinarowError(
    'limit',
    `${shapeName(shape)} has ${count} lines of ${k}, more than the 2^53 that a number holds exactly`,
  );
}

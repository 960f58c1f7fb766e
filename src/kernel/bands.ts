import { indexOf, type Shape } from '../geometry/shape.js';
import type { Ruleset } from '../rules/ruleset.js';

/** Both kernels fold a board into four bands (see assembly/single/bands.ts). This is the length of one. */
export function bandLengthOf(size: number, block: number): number {
  return Math.ceil(size / (4 * block)) * block;
}

/** How far past the end of a band a scan of this shape reads: to the end of a window, or to the cell below. */
export function overhangOf({ directions, k, gravity, columns }: Ruleset, shape: Shape): number {
  return directions.reduce(
    (reach, { steps }) => Math.max(reach, (k - 1) * indexOf(shape, steps)),
    gravity ? columns : 0,
  );
}

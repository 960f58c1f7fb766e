import type { Ruleset } from '../rules/ruleset.js';

/** Both kernels fold a board into four bands (see assembly/single/bands.ts). This is the length of one. */
export function bandLengthOf({ size }: Ruleset, block: number): number {
  return Math.ceil(size / (4 * block)) * block;
}

/** How far past the end of a band a scan reads: to the end of a window, or to the cell below. */
export function overhangOf({ directions, k, gravity, columns }: Ruleset): number {
  return directions.reduce((reach, { stride }) => Math.max(reach, (k - 1) * stride), gravity ? columns : 0);
}

// Picks the cheapest method that can finish a census, or says what is possible instead.

import { KinarowError } from '../error.js';
import { shapeName } from '../geometry/shape.js';
import { windowCount, windowIndexes } from '../geometry/windows.js';
import { hasOnly, type Ruleset } from '../rules/ruleset.js';
import { byEnumeration, mostPositionsAPly } from './by-enumeration.js';
import { byHeights, suitsHeights } from './by-heights.js';
import { byLineSets, MOST_LINES } from './by-line-sets.js';
import { byMarkSets, MOST_CELLS } from './by-mark-sets.js';
import { marksAt, type Ply, type Progress } from './plies.js';

/** The counts of later plies run to thousands of digits. */
const MOST_PLIES = 1024;

function outOfReach(ruleset: Ruleset, ply: number): KinarowError {
  return new KinarowError(
    'limit',
    `a census of ${shapeName(ruleset.shape)} with k = ${ruleset.k} is out of reach past ply ${ply}`,
    { reason: 'out-of-reach', option: 'maxPly', most: ply, advice: `set maxPly to ${ply} or less` },
  );
}

/** The last ply, up to `lastPly`, before anyone has k marks. */
function lastPlyBeforeK(ruleset: Ruleset, lastPly: number): number {
  let ply = 0;
  while (ply < lastPly && marksAt(ruleset, ply + 1)[0] < ruleset.k) ply++;
  return ply;
}

/** Null if only enumeration may do. */
function byAccelerator(ruleset: Ruleset, lastPly: number, progress: Progress): Ply[] | null {
  if (suitsHeights(ruleset, lastPly)) return byHeights(ruleset, lastPly, progress);
  // Under these, any marks can be played in any order until someone has k of them.
  if (!hasOnly(ruleset, 'exact', 'caro', 'renju', 'wrap', 'misere')) return null;
  const lineCount = Number(windowCount(ruleset));
  const openingPly = lastPlyBeforeK(ruleset, lastPly);
  if (lineCount === 0 || openingPly === lastPly) return byLineSets(ruleset, [], lastPly, progress);
  if (hasOnly(ruleset, 'wrap', 'misere')) {
    const hasFewLines = lineCount <= MOST_LINES && lineCount < ruleset.size;
    const plies = hasFewLines ? byLineSets(ruleset, windowIndexes(ruleset), lastPly, progress) : null;
    if (plies) return plies;
    if (ruleset.size <= MOST_CELLS) return byMarkSets(ruleset, lastPly, progress);
  }
  // Enumeration would only fill memory to learn this.
  const opening = byLineSets(ruleset, [], openingPly, () => {}) as Ply[];
  if (opening.some(({ open }) => open > mostPositionsAPly(ruleset))) throw outOfReach(ruleset, openingPly);
  return null;
}

export function pliesOf(ruleset: Ruleset, maxPly: number, upToSymmetry: boolean, progress: Progress): Ply[] {
  const wanted = Math.min(maxPly, ruleset.capacity);
  const lastPly = Math.min(wanted, MOST_PLIES);
  const plies =
    (upToSymmetry ? null : byAccelerator(ruleset, lastPly, progress)) ??
    byEnumeration(ruleset, lastPly, upToSymmetry, progress);
  const reached = plies.length - 1;
  if (reached < wanted && plies[reached].open > 0n) throw outOfReach(ruleset, reached);
  return plies.filter(({ open, won }) => open + won > 0n);
}

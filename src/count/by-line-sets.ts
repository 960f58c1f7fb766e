// Census of a board with few lines and no gravity: inclusion-exclusion over the sets of lines that each player fills.
import { bitCount, factorial, product } from '../arithmetic.js';
import { subsetTable } from '../kernel/subset-table.js';
import type { Ruleset } from '../rules/ruleset.js';
import { marksAt, type Pairs, type Ply, type Progress, pliesFromPairs } from './plies.js';

/** Twelve bytes for each set: 192 MB at 11x11. */
export const MOST_LINES = 24;
/** A few seconds' worth. */
const MOST_PAIRS_OF_SETS = 2 ** 29;

/** The summed weight of all pairs of line sets that share no cell and cover these numbers of cells. */
interface Term extends Pairs {
  moverCells: number;
  waiterCells: number;
}

function signOf(set: number): number {
  return 1 - 2 * (bitCount(set) & 1);
}

/** For each cell on a line, the set of lines through it. */
function linesThroughCells(lines: readonly number[][]): number[] {
  const sets = new Map<number, number>();
  for (const [number, line] of lines.entries()) {
    for (const cell of line) sets.set(cell, (sets.get(cell) ?? 0) | (1 << number));
  }
  return [...sets.values()];
}

/** For each set of lines, the set of lines that touch none of them. */
function linesClearOf(lineCount: number, crossings: readonly number[]): Int32Array {
  const clear = new Int32Array(1 << lineCount);
  clear[0] = clear.length - 1;
  for (let line = 1; line < clear.length; line *= 2) {
    const touching = crossings.reduce((all, crossing) => (crossing & line ? all | crossing : all), 0);
    for (let set = 0; set < line; set++) clear[line + set] = clear[set] & ~touching;
  }
  return clear;
}

/** For each set of lines, the number of cells on them. */
function cellsCovered(lineCount: number, crossings: readonly number[]): Int32Array {
  const { values, sumSubsets } = subsetTable(lineCount);
  for (const crossing of crossings) values[crossing]++;
  sumSubsets();
  // A cell is missed if all its lines are in the complement, and reversal indexes by complement.
  values.reverse();
  for (let set = 0; set < values.length; set++) values[set] = crossings.length - values[set];
  return values;
}

/** Times the sign of its set, these sum over the subsets of some lines to 1 if those share a cell, and else to 0. */
function winWeights(lineCount: number, crossings: readonly number[]): Int32Array {
  const { values, sumSubsets } = subsetTable(lineCount);
  for (const crossing of new Set(crossings)) {
    for (let set = crossing; set !== 0; set = (set - 1) & crossing) values[set] = signOf(set);
  }
  sumSubsets();
  return values;
}

/** Null if too many pairs of sets share no cell. */
function termsOf(lines: readonly number[][]): Term[] | null {
  const crossings = linesThroughCells(lines);
  const clear = linesClearOf(lines.length, crossings);
  let pairsOfSets = 0;
  for (let set = 0; set < clear.length; set++) pairsOfSets += 1 << bitCount(clear[set]);
  if (pairsOfSets > MOST_PAIRS_OF_SETS) return null;
  const covered = cellsCovered(lines.length, crossings);
  const weights = winWeights(lines.length, crossings);
  // By the mover's cells, then by the waiter's: the open weight and the won weight.
  const sums: Float64Array[] = [];
  for (let mine = 0; mine < clear.length; mine++) {
    sums[covered[mine]] ??= new Float64Array(2 * crossings.length + 2);
    const row = sums[covered[mine]];
    for (let theirs = clear[mine]; ; theirs = (theirs - 1) & clear[mine]) {
      const sign = signOf(mine | theirs);
      row[2 * covered[theirs]] += sign;
      row[2 * covered[theirs] + 1] += sign * weights[mine];
      if (theirs === 0) break;
    }
  }
  return sums.flatMap((row, moverCells) => {
    const terms: Term[] = [];
    for (let at = 0; at < row.length; at += 2) {
      if (row[at] === 0 && row[at + 1] === 0) continue;
      terms.push({ moverCells, waiterCells: at / 2, open: BigInt(row[at]), won: BigInt(row[at + 1]) });
    }
    return terms;
  });
}

/** Null if the lines are few but still too many. With no lines, this is the closed form for the opening plies. */
export function byLineSets(
  ruleset: Ruleset,
  lines: readonly number[][],
  lastPly: number,
  progress: Progress,
): Ply[] | null {
  const terms = termsOf(lines);
  if (!terms) return null;
  const factorials = Array.from({ length: lastPly + 1 }, (_, n) => factorial(n));
  const pairsByPly = factorials.map((_, ply) => {
    progress(ply / (lastPly + 1));
    const [mover, waiter] = marksAt(ruleset, ply);
    const pairs = { open: 0n, won: 0n };
    for (const { moverCells, waiterCells, open, won } of terms) {
      if (moverCells > mover || waiterCells > waiter) continue;
      // The marks that are on none of the chosen lines go anywhere else.
      const placings =
        product(ruleset.size - ply + 1, ruleset.size - moverCells - waiterCells) /
        (factorials[mover - moverCells] * factorials[waiter - waiterCells]);
      pairs.open += open * placings;
      pairs.won += won * placings;
    }
    return pairs;
  });
  return pliesFromPairs(ruleset, pairsByPly);
}

// Census of a small board without gravity: sums over every set of cells that one player can hold.
import { factorial, lowestBit, product } from '../arithmetic.js';
import { windowIndexes } from '../geometry/windows.js';
import { type SubsetTable, subsetTable } from '../kernel/subset-table.js';
import type { Ruleset } from '../rules/ruleset.js';
import { marksAt, type Pairs, type Ply, type Progress, pliesFromPairs } from './plies.js';

/** Five bytes for each set: 640 MB at 3x3x3. */
export const MOST_CELLS = 27;

// The kinds of set: with no line, with lines that share a cell, and with lines that do not.
const QUIET = 0;
const WON = 1;
const OVERPLAYED = 2;
const HAS_LINE = 1 << MOST_CELLS;

function kindsOfSets(ruleset: Ruleset, table: SubsetTable): Uint8Array {
  // Each set gathers the cells that some line within it misses. Any other cell is on all its lines.
  const missed = table.values;
  const everyCell = missed.length - 1;
  for (const line of windowIndexes(ruleset)) {
    const set = line.reduce((cells, cell) => cells | (1 << cell), 0);
    missed[set] = HAS_LINE | (everyCell ^ set);
  }
  table.uniteSubsets();
  const kinds = new Uint8Array(missed.length);
  for (let set = 0; set < kinds.length; set++)
    kinds[set] = (missed[set] >> MOST_CELLS) + Number(missed[set] === (HAS_LINE | everyCell));
  return kinds;
}

/** The next larger set with as many cells. */
function nextSet(set: number): number {
  const carried = set + (set & -set);
  return set === 0 ? 2 ** 30 : carried | (((carried ^ set) >>> 2) >>> lowestBit(set));
}

/** Fills the table with how many line-free sets of `marks` cells each set holds. */
function countQuietSubsets(kinds: Uint8Array, table: SubsetTable, marks: number): void {
  const { values } = table;
  values.fill(0);
  for (let set = 2 ** marks - 1; set < kinds.length; set = nextSet(set))
    values[set] = Number(kinds[set] === QUIET);
  table.sumSubsets();
}

/** Over the mover's sets of `marks` cells, the sum of `waiters` for the other cells. At most 3^27, so exact. */
function pairsOf(kinds: Uint8Array, marks: number, waiters: Int32Array | number): Pairs {
  const sums = new Float64Array(OVERPLAYED + 1);
  for (let set = 2 ** marks - 1; set < kinds.length; set = nextSet(set))
    sums[kinds[set]] += typeof waiters === 'number' ? waiters : waiters[kinds.length - 1 - set];
  return { open: BigInt(sums[QUIET]), won: BigInt(sums[WON]) };
}

export function byMarkSets(ruleset: Ruleset, lastPly: number, progress: Progress): Ply[] {
  const { size, k } = ruleset;
  const table = subsetTable(size);
  const kinds = kindsOfSets(ruleset, table);
  const pairsByPly: Pairs[] = [];
  // Two plies share each number of waiting marks, and each number costs a pass over the table.
  const byWaiter: Pairs[][] = [];
  for (let ply = 0; ply <= lastPly && pairsByPly.at(-1)?.open !== 0n; ply++) {
    progress(ply / (lastPly + 1));
    const [mover, waiter] = marksAt(ruleset, ply);
    if (waiter < k) {
      // Too few marks for a line go anywhere.
      pairsByPly.push(
        pairsOf(kinds, mover, Number(product(size - ply + 1, size - mover) / factorial(waiter))),
      );
      continue;
    }
    if (!byWaiter[waiter]) {
      countQuietSubsets(kinds, table, waiter);
      byWaiter[waiter] = [];
      for (let later = ply; later <= lastPly; later++) {
        const [marks, waiting] = marksAt(ruleset, later);
        if (waiting === waiter) byWaiter[waiter][marks] = pairsOf(kinds, marks, table.values);
      }
    }
    pairsByPly.push(byWaiter[waiter][mover]);
  }
  return pliesFromPairs(ruleset, pairsByPly);
}

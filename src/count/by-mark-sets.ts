// Census of a small board without gravity: sums over every set of cells that one player can hold.
import { bitCount } from '../arithmetic.js';
import { windowIndexes } from '../geometry/windows.js';
import { type SubsetTable, subsetTable } from '../kernel/subset-table.js';
import type { Ruleset } from '../rules/ruleset.js';
import { marksAt, type Pairs, type Ply, type Progress, pliesFromPairs } from './plies.js';

/** Five bytes for each set: 640 MB at 3x3x3. */
export const MOST_CELLS = 27;

// A set's kind is its size, plus one of these if it holds a line.
const WON = 32;
const OVERPLAYED = 64;

function kindsOfSets(ruleset: Ruleset, table: SubsetTable): Uint8Array {
  const linesIn = table.values;
  for (const line of windowIndexes(ruleset)) linesIn[line.reduce((set, cell) => set | (1 << cell), 0)]++;
  table.sumSubsets();
  const mostLinesThroughACell = ruleset.directions.length * ruleset.k;
  const kinds = new Uint8Array(linesIn.length);
  for (let set = 0; set < kinds.length; set++) {
    let kind = linesIn[set] === 0 ? 0 : OVERPLAYED;
    if (kind !== 0 && linesIn[set] <= mostLinesThroughACell) {
      for (let rest = set; rest !== 0 && kind !== WON; rest &= rest - 1) {
        if (linesIn[set ^ (rest & -rest)] === 0) kind = WON;
      }
    }
    kinds[set] = kind + bitCount(set);
  }
  return kinds;
}

/** For each kind, the pairs of such a set and a line-free set of `marks` other cells. At most 3^27, so exact. */
function pairsByKind(kinds: Uint8Array, table: SubsetTable, marks: number): Float64Array {
  const { values } = table;
  for (let set = 0; set < kinds.length; set++) values[set] = Number(kinds[set] === marks);
  table.sumSubsets();
  const pairs = new Float64Array(2 * OVERPLAYED);
  for (let set = 0, others = kinds.length - 1; others >= 0; set++, others--) {
    if (values[others] !== 0) pairs[kinds[set]] += values[others];
  }
  return pairs;
}

export function byMarkSets(ruleset: Ruleset, lastPly: number, progress: Progress): Ply[] {
  const table = subsetTable(ruleset.size);
  const kinds = kindsOfSets(ruleset, table);
  const byWaiter: Float64Array[] = [];
  const pairsByPly: Pairs[] = [];
  for (let ply = 0; ply <= lastPly && pairsByPly.at(-1)?.open !== 0n; ply++) {
    progress(ply / (lastPly + 1));
    const [mover, waiter] = marksAt(ruleset, ply);
    byWaiter[waiter] ??= pairsByKind(kinds, table, waiter);
    pairsByPly.push({ open: BigInt(byWaiter[waiter][mover]), won: BigInt(byWaiter[waiter][WON + mover]) });
  }
  return pliesFromPairs(ruleset, pairsByPly);
}

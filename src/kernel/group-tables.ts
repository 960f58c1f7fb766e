// The tables that let one batch kernel serve every shape. Offsets are in bytes, at 16 for each vector.
import { roomFrom } from '../geometry/grid.js';
import type { Ruleset } from '../rules/ruleset.js';
import { fitsToMove, starterMarks } from '../rules/turns.js';
import { GROUP_MAX_CELLS, GROUP_MAX_SPANS, GROUP_MAX_WINDOWS } from './layout.js';

export interface GroupTables {
  /** How many windows each direction has. */
  windowCounts: number[];
  /** The first cell of every window: by direction, then line by line, then along the line. */
  starts: Uint16Array;
  /** For each direction and cell: the first window through the cell, and the one after the last. */
  spans: Uint16Array;
  /** For each number of marks: 8 times the starter's share, plus twice the OR of the possible starters, plus 1 if the last is theirs. */
  turns: Uint16Array;
}

/** Groups test each window cell by cell. Past this many loads a cell, the single scanner is faster. */
const MOST_LOADS_A_CELL = 40;

/** Null if boards of this game are better scanned one at a time. */
export function groupTables(ruleset: Ruleset): GroupTables | null {
  const { shape, size, k, directions } = ruleset;
  if (size > GROUP_MAX_CELLS || size * directions.length > GROUP_MAX_SPANS) return null;
  const starts: number[] = [];
  const spans = new Uint16Array(2 * size * directions.length);
  const windowCounts = directions.map((direction, d) => {
    let count = 0;
    for (let first = 0; first < size; first++) {
      if (roomFrom(shape, first, direction, -1) > 0) continue;
      const length = roomFrom(shape, first, direction, 1) + 1;
      const windows = Math.max(0, length - k + 1);
      for (let i = 0, cell = first; i < length && windows > 0; i++, cell += direction.stride) {
        if (i < windows) starts.push(16 * cell);
        spans[2 * (d * size + cell)] = 16 * (count + Math.max(0, i - k + 1));
        spans[2 * (d * size + cell) + 1] = 16 * (count + Math.min(windows, i + 1));
      }
      count += windows;
    }
    return count;
  });
  if (starts.length > GROUP_MAX_WINDOWS || starts.length * k > MOST_LOADS_A_CELL * size) return null;
  const turns = Uint16Array.from({ length: size + 1 }, (_, plies) => {
    const share = starterMarks(ruleset, plies);
    const starters = ruleset.byStarter.reduce(
      (all, one) => (fitsToMove(one, plies) ? all | one.starter : all),
      0,
    );
    return 8 * share + 2 * starters + share - starterMarks(ruleset, plies - 1);
  });
  return { windowCounts, starts: Uint16Array.from(starts), spans, turns };
}

// The tables that let one batch kernel serve every shape. Offsets are in bytes, at 16 for each vector.
// A track is a whole row, column or diagonal, from edge to edge or round a ring.
import { cellBeyond, type Direction, type Grid, OFF_BOARD, wrapsAround } from '../geometry/grid.js';
import type { Ruleset } from '../rules/ruleset.js';
import { fitsToMove, starterMarks } from '../rules/turns.js';
import { GROUP_MAX_CELLS, GROUP_MAX_SPANS, GROUP_MAX_WINDOWS, PAST_EDGE } from './layout.js';

export interface GroupTables {
  /** How many windows each direction has. They are numbered by direction, then by track, then along the track. */
  windowCounts: number[];
  /** The first cell of every window. */
  starts: number[];
  /** The cells of each track, with the one before its first window and the one after its last. */
  tracks: number[];
  /** Where in `tracks` every window starts. */
  places: number[];
  /** For each direction and cell: the first window through the cell, and the one after the last. */
  spans: Uint16Array;
  /** On a ring, those windows may be the first and the last few. Then the cell, and the span between that misses it. */
  holes: number[];
  /** For each number of marks: 8 times the starter's share, plus twice the OR of the possible starters, plus 1 if the last is theirs. */
  turns: Uint16Array;
}

/** Groups test each window cell by cell. Past this many loads a cell, the single scanner is faster. */
const MOST_LOADS_A_CELL = 40;

function tracksAlong(grid: Grid, direction: Direction): number[][] {
  const isListed = new Uint8Array(grid.size);
  const tracks: number[][] = [];
  for (let first = 0; first < grid.size; first++) {
    if (isListed[first] || (!direction.isRing && cellBeyond(grid, first, direction, -1) !== OFF_BOARD))
      continue;
    const track: number[] = [];
    for (
      let cell = first;
      cell !== OFF_BOARD && !isListed[cell];
      cell = cellBeyond(grid, cell, direction, 1)
    ) {
      isListed[cell] = 1;
      track.push(cell);
    }
    if (track.length >= grid.k) tracks.push(track);
  }
  return tracks;
}

function addDirection(tables: GroupTables, grid: Grid, d: number): void {
  const { size, k } = grid;
  const { starts, tracks, places, spans, holes } = tables;
  const earlier = starts.length;
  for (const track of tracksAlong(grid, grid.directions[d])) {
    const { length } = track;
    // A ring of exactly k cells is one window, with nothing past its ends.
    const goesRound = grid.directions[d].isRing && length > k;
    const windows = goesRound ? length : length - k + 1;
    const base = starts.length;
    for (let i = 0; i < windows; i++) {
      starts.push(16 * track[i]);
      places.push(2 * (tracks.length + 1 + i));
    }
    for (let i = -1; i < windows + k; i++) {
      const cell = track[goesRound ? (i + length) % length : i];
      tracks.push(cell === undefined ? PAST_EDGE : 16 * cell);
    }
    for (const [i, cell] of track.entries()) {
      const hasHole = goesRound && i < k - 1;
      spans[2 * (d * size + cell)] = 16 * (base - earlier + Math.max(0, i - k + 1));
      spans[2 * (d * size + cell) + 1] =
        16 * (base - earlier + (hasHole ? windows : Math.min(windows, i + 1)));
      if (hasHole) holes.push(16 * cell, base + i + 1, base + length + i - k + 1);
    }
  }
  tables.windowCounts.push(starts.length - earlier);
}

/** Null if boards of this game are better scanned one at a time. */
export function groupTables(ruleset: Ruleset): GroupTables | null {
  const { size, k, directions } = ruleset;
  if (size > GROUP_MAX_CELLS || size * directions.length > GROUP_MAX_SPANS) return null;
  const turns = Uint16Array.from({ length: size + 1 }, (_, plies) => {
    const share = starterMarks(ruleset, plies);
    const starters = ruleset.byStarter.reduce(
      (all, one) => (fitsToMove(one, plies) ? all | one.starter : all),
      0,
    );
    return 8 * share + 2 * starters + share - starterMarks(ruleset, plies - 1);
  });
  const spans = new Uint16Array(2 * size * directions.length);
  const tables: GroupTables = {
    windowCounts: [],
    starts: [],
    tracks: [],
    places: [],
    spans,
    holes: [],
    turns,
  };
  for (const d of directions.keys()) addDirection(tables, ruleset, d);
  const windows = tables.starts.length;
  // The single scanner must first unroll a board that wraps.
  const isTooSlow = windows * k > MOST_LOADS_A_CELL * size && !wrapsAround(ruleset);
  return windows > GROUP_MAX_WINDOWS || isTooSlow ? null : tables;
}

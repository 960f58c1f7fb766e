// Census under gravity. Positions with the same heights are kept together, each as a bit for every mark: 1 for the
// starter's. A drop then inserts one bit, a line is a mask, and positions meet in a table with no hashing.
import { cellInColumn, columnCount } from '../geometry/columns.js';
import { windowIndexes } from '../geometry/windows.js';
import { hasOnly, type Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import type { Ply, Progress } from './plies.js';

/** The table has eight bytes for each pattern of bits. */
const MOST_PLIES = 24;
/** Heights are the digits of a number, which must stay exact. */
const MOST_COLUMNS = 11;
const MOST_CELLS = 1024;
/** Twelve bytes each, in each of two plies. */
const MOST_POSITIONS = 2 ** 24;

/** The positions with given heights that nobody has won, and the games that lead to each. */
interface Group {
  marks: Int32Array;
  paths: Float64Array;
}

export function suitsHeights(ruleset: Ruleset, lastPly: number): boolean {
  const columns = columnCount(ruleset);
  const isSmall =
    lastPly <= MOST_PLIES &&
    columns <= MOST_COLUMNS &&
    ruleset.size <= MOST_CELLS &&
    columns ** lastPly < 2 ** 53;
  // With two starters, positions that both reach would have to be found.
  return (
    isSmall &&
    ruleset.gravity &&
    hasOnly(ruleset, 'gravity', 'wrap', 'misere') &&
    ruleset.byStarter.length === 1
  );
}

/** Adds the paths of a group's children to `table`, lists in `found` those that are new, and returns its new length. */
function drop(
  { marks, paths }: Group,
  place: number,
  bit: number,
  table: Float64Array,
  found: Int32Array,
  length: number,
): number {
  const below = (1 << place) - 1;
  let count = length;
  for (let i = 0; i < marks.length; i++) {
    const child = ((marks[i] & ~below) << 1) | (bit << place) | (marks[i] & below);
    found[count] = child;
    count += +(table[child] === 0);
    table[child] += paths[i];
  }
  return count;
}

/** Moves the positions in `found` out of the table: the won ones into the tally, and the others into a group. */
function collect(
  found: Int32Array,
  lines: Int32Array,
  flip: number,
  table: Float64Array,
  tally: { won: number; games: number },
): Group {
  const paths = new Float64Array(found.length);
  let open = 0;
  for (let i = 0; i < found.length; i++) {
    const marks = found[i];
    let isWon = 0;
    for (let line = 0; line < lines.length; line++) isWon |= +(((marks ^ flip) & lines[line]) === 0);
    found[open] = marks;
    paths[open] = table[marks];
    open += 1 - isWon;
    tally.games += isWon * table[marks];
    table[marks] = 0;
  }
  tally.won += found.length - open;
  return { marks: found.slice(0, open), paths: paths.subarray(0, open) };
}

/** Null if a ply has too many positions. */
export function byHeights(ruleset: Ruleset, lastPly: number, progress: Progress): Ply[] | null {
  const { rows, size } = ruleset;
  const units = Array.from({ length: columnCount(ruleset) }, (_, column) => (MOST_PLIES + 1) ** column);
  const heightsIn = (key: number): number[] => units.map((unit) => Math.floor(key / unit) % (MOST_PLIES + 1));
  const windows = windowIndexes(ruleset);
  const table = new Float64Array(2 ** lastPly);
  const found = new Int32Array(table.length + 1);
  const plies: Ply[] = [{ open: 1n, twins: 0n, won: 0n, games: 0n }];
  let parents = new Map<number, Group>([[0, { marks: Int32Array.of(0), paths: Float64Array.of(1) }]]);
  for (let ply = 1; ply <= lastPly && parents.size > 0; ply++) {
    progress((ply - 1) / lastPly);
    const bit = Number(moverAt(ruleset, ply) === ruleset.starter);
    const keys = [...parents.keys()].flatMap((key) =>
      heightsIn(key).flatMap((height, column) => (height < rows ? key + units[column] : [])),
    );
    const children = new Map<number, Group>();
    const tally = { open: 0, won: 0, games: 0 };
    for (const key of new Set(keys)) {
      // The bits run up each column in turn.
      const bits = new Int32Array(size);
      let [places, count, tops] = [0, 0, 0];
      for (const [column, height] of heightsIn(key).entries()) {
        for (let level = 0; level < height; level++)
          bits[cellInColumn(ruleset, column, level)] = 1 << places++;
        const group = height > 0 ? parents.get(key - units[column]) : undefined;
        if (!group) continue;
        count = drop(group, places - 1, bit, table, found, count);
        tops |= 1 << (places - 1);
      }
      const filled = windows.filter((window) => window.every((cell) => bits[cell] !== 0));
      const lines = Int32Array.from(filled, (window) => window.reduce((mask, cell) => mask | bits[cell], 0));
      const group = collect(
        found.subarray(0, count),
        lines.filter((line) => line & tops),
        -bit,
        table,
        tally,
      );
      if (group.marks.length > 0) children.set(key, group);
      if (ply === size) tally.games += group.paths.reduce((sum, paths) => sum + paths, 0);
      tally.open += group.marks.length;
      if (tally.open > MOST_POSITIONS) return null;
    }
    plies.push({ open: BigInt(tally.open), twins: 0n, won: BigInt(tally.won), games: BigInt(tally.games) });
    parents = children;
  }
  return plies;
}

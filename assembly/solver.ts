// The bitboard solver, for two players who take turns on a board of up to 64 cells. It is a module of its own, which
// only `kinarow/solve` loads. The build also turns it into JavaScript, so it uses no SIMD and passes no 64-bit number.
import { MARKS, PAUSED } from '../src/solve/proof/layout';
import { describeColumns } from './solver/columns/bitboard';
import { weighCells } from './solver/columns/order';
import { beginColumns, resumeColumns } from './solver/columns/search';
import { bestMove, describeGame, grantSteps, steps } from './solver/game';
import { clearTable, grow, isCrowded } from './solver/table';
import { beginWindows, prepareWindows, resumeWindows } from './solver/windows';

let isByColumns: bool = false;

// The question.
let target: i32 = 0;
let hasBegun: bool = false;

let takenSteps: i64 = 0;

/** Starts on a game whose windows are in memory. Only gravity needs `rows` and `columns`; else they are 0. */
export function start(
  cells: i32,
  windows: i32,
  rows: i32,
  columns: i32,
  byColumns: bool,
  tableBytes: u32,
): void {
  isByColumns = byColumns;
  takenSteps = 0;
  describeGame(cells, windows);
  if (byColumns) {
    describeColumns(rows, columns);
    weighCells();
  } else prepareWindows(rows, columns);
  clearTable(byColumns ? (rows + 1) * columns : 128, tableBytes);
}

/** Asks whether the mover of the marks in memory reaches a score. The table is kept, and any search is given up. */
export function ask(targetScore: i32): void {
  target = targetScore;
  hasBegun = false;
}

/** Searches on for about so many steps. Returns a bound on the score that answers the question, or PAUSED. */
export function resume(slice: i32): i32 {
  // A table that is half split must not be read, and an earlier question may have left it so.
  if (isCrowded()) grow(slice);
  if (isCrowded()) return PAUSED;
  grantSteps(slice);
  if (!hasBegun) {
    const mine = load<u64>(MARKS);
    const theirs = load<u64>(MARKS, 8);
    if (isByColumns) beginColumns(mine, theirs, target);
    else beginWindows(mine, theirs, target);
    hasBegun = true;
  }
  return isByColumns ? resumeColumns() : resumeWindows();
}

/** The bit of the move that reached the last target, or 64 if every move does. */
export function lastMove(): i32 {
  return <i32>ctz(bestMove);
}

/** The steps since the last call. */
export function takeSteps(): i32 {
  const spent = <i32>(steps - takenSteps);
  takenSteps = steps;
  return spent;
}

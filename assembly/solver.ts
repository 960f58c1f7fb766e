// The bitboard solver, for two players who take turns on a board of up to 64 cells. It is a module of its own, which
// only `kinarow/solve` loads.
import { BOARD } from '../src/solve/layout';
import { prepareColumns, searchColumns } from './solver/columns';
import { bestMove, describeGame, grantSteps, size, stepsLeft } from './solver/game';
import { clearTable } from './solver/table';
import { prepareWindows, searchWindows } from './solver/windows';

let isByColumns: bool = false;

/** Starts on a game whose windows are in memory. Only gravity needs `rows` and `columns`; else they are 0. */
export function start(cells: i32, windows: i32, rows: i32, columns: i32, byColumns: bool): void {
  isByColumns = byColumns;
  describeGame(cells, windows);
  if (byColumns) prepareColumns(rows, columns);
  else prepareWindows(rows, columns);
  clearTable(byColumns ? (rows + 1) * columns : 128);
}

/** Whether the attacker can force a win on the board in memory by ply `horizon`. It traps once `steps` are spent. */
export function winsBy(attacker: u8, horizon: i32, mover: u8, steps: f64): bool {
  let mine: u64 = 0;
  let theirs: u64 = 0;
  for (let bit: u32 = 0; bit < 64; bit++) {
    const mark = load<u8>(bit, BOARD);
    if (mark === mover) mine |= (<u64>1) << bit;
    else if (mark !== 0) theirs |= (<u64>1) << bit;
  }
  grantSteps(<i64>steps);
  const isAttacking = attacker === mover;
  const target = isAttacking ? size + 1 - horizon : horizon - size;
  const score = isByColumns ? searchColumns(mine, theirs, target) : searchWindows(mine, theirs, target);
  return score >= target === isAttacking;
}

/** The bit of the move that got the mover the last answer, or 64 if every move does. */
export function lastMove(): i32 {
  return <i32>ctz(bestMove);
}

export function unspentSteps(): f64 {
  return <f64>stepsLeft;
}

// The plain statement of every verdict but the last: what a board's counts and runs say about it.
import { EMPTY } from '../board/board.js';
import { type Budget, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellAbove } from '../geometry/columns.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { coreOfRun, forEachRun, forEachRunThrough, type Run } from '../geometry/runs.js';
import {
  GAP_BELOW_MARK,
  NO_CELL,
  NO_COMMON_CELL,
  O_WINDOW,
  SEVERAL_WINDOWS,
  WINDOWS_UNKNOWN,
  X_WINDOW,
} from '../kernel/codes.js';
import type { Scan } from '../kernel/kernel.js';
import { BAD_COUNTS, BOTH_WON, DRAW, FLOATING_MARK, MOVED_AFTER_WIN, NO_LAST_MOVE } from '../rules/codes.js';
import { codeOfLine, codeWithoutLine, isLine } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';
import { countsFit, moverAt } from '../rules/turns.js';
import { isSupported } from '../rules/variants/gravity.js';
import type { Task } from '../search/task.js';

/** Pays for what the searches build on a dead run. */
const STEPS_A_DEAD_CELL = 4;
const NO_LINE: readonly number[] = [NO_CELL];

/** A board as it looks if one given player started. */
export interface Survey extends Task {
  /** The verdict code, if some order of moves builds the board. */
  readonly code: number;
  /** The cells on every line, or only NO_CELL if there is no line. */
  readonly lasts: readonly number[];
  /** Complete only where `code` is a reachable one. */
  readonly lines: readonly Run[];
}

export function isFloating(ruleset: Ruleset, cells: Uint8Array, index: number): boolean {
  return ruleset.gravity && cells[index] !== EMPTY && !isSupported(ruleset, cells, index);
}

export function isCovered(ruleset: Ruleset, cells: Uint8Array, index: number): boolean {
  const above = ruleset.gravity ? cellAbove(ruleset, index) : OFF_BOARD;
  return above !== OFF_BOARD && cells[above] !== EMPTY;
}

/** Narrows `common`, which starts undefined, to the cells without which a line would not be one. */
export function narrowed(ruleset: Ruleset, common: number[] | undefined, line: Run): number[] {
  if (common?.length === 0) return common;
  const core = coreOfRun(ruleset, line);
  if (!common) return core;
  const inCore = new Set(core);
  return common.filter((cell) => inCore.has(cell));
}

/** Visits every run of k or more. The scan has mostly found that there is none, or that all pass through one cell. */
function forEachRunOf(scan: Scan, budget: Budget, visit: (run: Run) => void): void {
  const { ruleset, findings } = scan;
  const owners = findings & (X_WINDOW | O_WINDOW);
  if (findings & (WINDOWS_UNKNOWN | GAP_BELOW_MARK | NO_COMMON_CELL) || owners === (X_WINDOW | O_WINDOW))
    forEachRun(ruleset, scan.cells, budget, visit);
  else if (owners !== 0)
    forEachRunThrough(ruleset, scan.cells, scan.commonCell(), !(findings & SEVERAL_WINDOWS), visit);
}

/** `ruleset` has one starter. The survey borrows the cells of the scan. */
export function survey(scan: Scan, ruleset: Ruleset, budget: Budget): Survey {
  const { cells, x, o } = scan;
  const plies = x + o;
  const lines: Run[] = [];
  const deadRuns: Run[] = [];
  const result = (code: number, lasts = NO_LINE): Survey => ({
    ruleset,
    cells,
    plies,
    from: undefined,
    fromPlies: 0,
    deadRuns,
    budget,
    code,
    lasts,
    lines,
  });
  if (scan.findings & GAP_BELOW_MARK) return result(FLOATING_MARK);
  if (!countsFit(ruleset, x, o)) return result(BAD_COUNTS);

  let owners = 0;
  let common: number[] | undefined;
  let deadCells = 0;
  forEachRunOf(scan, budget, (run) => {
    if (!isLine(ruleset, cells, run)) {
      deadCells += run.length;
      // Past this no search could afford them, but the lines may yet settle the verdict.
      if (deadCells * STEPS_A_DEAD_CELL <= ruleset.budget) deadRuns.push(run);
      return;
    }
    owners |= run.mark;
    if (common?.length === 0) return;
    budget.spend(ruleset.k >> 3);
    common = narrowed(ruleset, common, run);
    lines.push(run);
  });
  const lastMover = moverAt(ruleset, plies);
  if (owners === (X_WINDOW | O_WINDOW)) return result(BOTH_WON);
  if (owners !== 0 && owners !== lastMover) return result(MOVED_AFTER_WIN);
  if (common?.length === 0) return result(NO_LAST_MOVE);
  budget.spend(deadCells * STEPS_A_DEAD_CELL);
  return result(common ? codeOfLine(ruleset, lastMover) : codeWithoutLine(ruleset, plies), common);
}

/** One survey for each starter that the counts and lines allow. */
export function surveysOf(scan: Scan, budget: Budget): Survey[] {
  return scan.ruleset.byStarter
    .map((started) => survey(scan, started, budget))
    .filter(({ code }) => code <= DRAW);
}

/** The lines on a board, for people to see. `ruleset` has one starter. */
export function linesOf(scan: Scan, ruleset: Ruleset, budget: Budget): Run[] {
  const lines: Run[] = [];
  const { cells } = scan;
  forEachRunOf(scan, budget, (run) => {
    if (!isLine(ruleset, cells, run)) return;
    budget.spend(run.length * STEPS_A_LISTED_CELL);
    lines.push(run);
  });
  return lines;
}

import { countMarks, type Mark } from '../board/board.js';
import { DRAW, NO_COMMON_CELL, ONGOING } from '../kernel/codes.js';
import { CommonCells } from '../kernel/common-cells.js';
import { codeFor } from '../kernel/kernel.js';
import type { Ruleset } from '../rules/ruleset.js';
import { countsFit, moverAt } from '../rules/turns.js';
import { Budget } from './budget.js';
import { STEPS_A_LONG_RUN_CELL } from './long-runs.js';
import { addRun, forEachRun, isWinningLength, type Run } from './runs.js';

/** Stands for the winning mark of a game that nobody has won. */
export const NO_CELL = -1;

/** How a game can have begun and ended. Each is searched on its own. */
export interface Ending {
  starter: Mark;
  /** The winning mark, or NO_CELL. */
  last: number;
}

/** A board that has passed the checks on its cells and counts, with what the searches need to know of its lines. */
export class Position {
  readonly budget: Budget;
  readonly x: number;
  readonly o: number;
  /** The verdict code if some order of moves builds the board. */
  readonly code: number;
  /** Under exact k, the runs that are too long to win. Cut short once no search could afford them. */
  readonly longRuns: Run[] = [];
  longRunCells = 0;
  private readonly common = new CommonCells();

  constructor(
    readonly ruleset: Ruleset,
    readonly cells: Uint8Array,
    kernelCode: number,
  ) {
    const counts = countMarks(cells);
    this.budget = new Budget(ruleset.budget);
    this.x = counts.X;
    this.o = counts.O;
    this.code =
      kernelCode === ONGOING || kernelCode === DRAW
        ? kernelCode
        : codeFor(ruleset, this.x, this.o, this.readRuns());
  }

  private readRuns(): number {
    const { ruleset, common } = this;
    let winners = 0;
    forEachRun(ruleset, this.cells, this.budget, (run) => {
      if (isWinningLength(ruleset, run.length)) {
        winners |= run.mark;
        addRun(common, run, ruleset.k);
      } else {
        this.longRunCells += run.length;
        if (this.longRunCells * STEPS_A_LONG_RUN_CELL <= ruleset.budget) this.longRuns.push(run);
      }
    });
    return common.count === 0 ? winners | NO_COMMON_CELL : winners;
  }

  /** The cells in every winning window. */
  commonCells(): number[] {
    return this.common.list();
  }

  /** Those of one starter are together. */
  endings(): Ending[] {
    const { ruleset, x, o, code } = this;
    const endings: Ending[] = [];
    if (code > DRAW) return endings;
    for (const starter of ruleset.starters) {
      if (!countsFit(ruleset, starter, x, o)) continue;
      if (code === ONGOING || code === DRAW) endings.push({ starter, last: NO_CELL });
      else if (moverAt(ruleset, starter, x + o) === code)
        for (const last of this.commonCells()) endings.push({ starter, last });
    }
    return endings;
  }
}

// Under Renju, the last of six Black marks in a row made an overline. That is legal only if it also made a five, and so
// ended the game. Every six marks of an overline therefore hold the last move, or the board is impossible.
import { UNSEEN } from '../board/board.js';
import type { Budget } from '../budget.js';
import { cellBeyond, OFF_BOARD } from '../geometry/grid.js';
import { cellsOfRun, type Run } from '../geometry/runs.js';
import type { Ruleset } from '../rules/ruleset.js';

/** The marks of the shortest overline. */
export const SIX = 6;

/** Six Black marks in a row. One of them must change, unless a five can cross them. */
export class Overline {
  private readonly black: number;
  private readonly marks: number[];
  /** The windows that cross it. */
  private readonly crossings: number[][];

  constructor(ruleset: Ruleset, run: Run, start: number) {
    const places = [0, 1, 2, 3, 4];
    const across = ruleset.directions.filter((direction) => direction !== run.direction);
    this.black = run.mark;
    this.marks = cellsOfRun(ruleset, run, start, start + SIX);
    this.crossings = this.marks
      .flatMap((mark) =>
        across.flatMap((direction) =>
          places.map((back) => places.map((place) => cellBeyond(ruleset, mark, direction, place - back))),
        ),
      )
      .filter((window) => !window.includes(OFF_BOARD));
  }

  /** The cells of which one must be among the next so many changes; undefined if none has to be. */
  conflictOn(board: Uint8Array, changes: number, budget: Budget): number[] | undefined {
    const { black, marks } = this;
    if (marks.some((cell) => board[cell] !== black)) return undefined;
    budget.spend(this.crossings.length >> 3);
    const isLacking = (cell: number): boolean => board[cell] !== black && board[cell] !== UNSEEN;
    const cells = [...marks];
    for (const window of this.crossings) {
      let lacking = 0;
      for (const cell of window) lacking += Number(isLacking(cell));
      if (lacking === 0) return undefined;
      if (lacking <= changes) cells.push(...window.filter(isLacking));
    }
    return cells;
  }
}

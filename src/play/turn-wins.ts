// The wins within a turn of several marks. Each is a window that the player can fill, and that is then a line.
import { EMPTY, type Mark } from '../board/board.js';
import { Budget } from '../budget.js';
import { cellBelow } from '../geometry/columns.js';
import { type Direction, neighbourOf, OFF_BOARD } from '../geometry/grid.js';
import { completesLineAlong, isLegal } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';

class TurnWins {
  readonly found = new Set<number>();
  private readonly budget: Budget;
  /** Whether a mark anywhere may open a cell. Under gravity, only those beneath it can. */
  private readonly mayNeedOthers: boolean;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly cells: Uint8Array,
    private readonly mark: Mark,
    private readonly marks: number,
  ) {
    this.budget = new Budget(ruleset.budget);
    this.mayNeedOthers = ruleset.variants.some(
      ({ key, placement }) => key !== 'gravity' && placement?.allows,
    );
  }

  /** Tries the windows that start at this cell, or in the empty cells just behind it. */
  searchFrom(index: number, direction: Direction, mostBehind: number): void {
    let start = index;
    for (let behind = 0; behind <= mostBehind; behind++) {
      this.tryWindow(start, direction);
      start = neighbourOf(this.ruleset, start, direction, -1);
      if (start === OFF_BOARD || this.cells[start] !== EMPTY) return;
    }
  }

  private tryWindow(start: number, direction: Direction): void {
    const gaps = this.gapsOf(start, direction);
    if (gaps.length === 0) return;
    const needed = this.ruleset.gravity ? this.withCellsBeneath(gaps) : gaps;
    const isWon = (): boolean => completesLineAlong(this.ruleset, this.cells, gaps[0], this.mark, direction);
    const mostOthers = Math.min(this.marks - needed.length, this.mayNeedOthers ? this.cells.length : 0);
    for (let others = 0; others <= mostOthers; others++) if (this.fill(needed, others, isWon)) return;
  }

  /** The empty cells of a window; none if the player cannot fill it in time. */
  private gapsOf(start: number, direction: Direction): number[] {
    const { ruleset, cells } = this;
    const gaps: number[] = [];
    let walked = 0;
    for (let index = start; index !== OFF_BOARD && walked < ruleset.k; walked++) {
      if (cells[index] === EMPTY) gaps.push(index);
      else if (cells[index] !== this.mark) break;
      if (gaps.length > this.marks) break;
      index = neighbourOf(ruleset, index, direction, 1);
    }
    this.budget.spend(1 + (walked >> 3));
    return walked === ruleset.k ? gaps : [];
  }

  /** Lowest first. */
  private withCellsBeneath(gaps: number[]): number[] {
    const needed = new Set(gaps);
    for (const index of needed) {
      const below = cellBelow(this.ruleset, index);
      if (below !== OFF_BOARD && this.cells[below] === EMPTY && needed.size <= this.marks) needed.add(below);
    }
    return [...needed].sort((a, b) => b - a);
  }

  /** Plays the needed cells, with the help of so many others, and notes them all if that wins. */
  private fill(needed: number[], others: number, isWon: () => boolean): boolean {
    const played: number[] = [];
    try {
      const waiting = this.playWhatIsLegal(needed, played);
      const wins =
        waiting.length === 0 ? isWon() : others > 0 && this.fillAfterAnother(waiting, others, isWon);
      if (wins) for (const index of played) this.found.add(index);
      return wins;
    } finally {
      for (const index of played) this.cells[index] = EMPTY;
    }
  }

  private fillAfterAnother(waiting: number[], others: number, isWon: () => boolean): boolean {
    const opens = (index: number): boolean =>
      !waiting.includes(index) && this.mayTake(index) && this.fill([index, ...waiting], others - 1, isWon);
    return [...this.cells.keys()].filter(opens).length > 0;
  }

  /** Gives the cells that no order of these marks opens. */
  private playWhatIsLegal(needed: number[], played: number[]): number[] {
    for (let waiting = needed; ; ) {
      const closed: number[] = [];
      for (const index of waiting) {
        if (this.mayTake(index)) {
          this.cells[index] = this.mark;
          played.push(index);
        } else closed.push(index);
      }
      if (closed.length === waiting.length) return closed;
      waiting = closed;
    }
  }

  private mayTake(index: number): boolean {
    this.budget.spend(1);
    return isLegal(this.ruleset, this.cells, index, this.mark, this.budget);
  }
}

/** In order, the cells of every win for a player who places up to `marks` in a row. `cells` is left as it was. */
export function winsInTurn(ruleset: Ruleset, cells: Uint8Array, mark: Mark, marks: number): number[] {
  const { k, directions } = ruleset;
  const search = new TurnWins(ruleset, cells, mark, marks);
  for (let index = 0; index < cells.length; index++) {
    // A window is found from the player's first mark in it, unless a turn can fill an empty one.
    const isOwn = cells[index] === mark;
    if (!isOwn && (marks < k || cells[index] !== EMPTY)) continue;
    for (const direction of directions) search.searchFrom(index, direction, marks < k ? marks : 0);
  }
  return [...search.found].sort((a, b) => a - b);
}

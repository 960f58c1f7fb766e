// The gravity puzzle: columns to empty in turn order, from the top down or from the bottom up. A move is a column.
import { EMPTY, type Mark, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import { NO_CELL } from '../kernel/codes.js';
import { completesLine, hasLineBeside } from '../rules/referee.js';
import { moverAt } from '../rules/turns.js';
import { NO_MOVE, type Puzzle } from './backtracking.js';
import type { Task } from './task.js';

/** The marks of one column that are to be put in order. */
export interface Pile {
  lowest: number;
  height: number;
}

const NOT_NEXT = -1;

/** Whether the states are few enough to stay in cache, as those of a 6x7 board are. */
export function hasFewStates({ ruleset }: Task, piles: readonly Pile[]): boolean {
  return (ruleset.rows + 1) ** piles.length <= 7 ** 7;
}

export class Stacks implements Puzzle {
  readonly words: number;
  /** For each pile: how many marks are left, the cell of the one that goes last, and where its ranks begin. */
  private readonly left: number[] = [];
  readonly deepest: number[] = [];
  private readonly firstRank: number[] = [];
  /** For each mark: of those that may be taken, the highest rank is tried first. */
  private readonly ranks: number[] = [];
  /** The rank of each pile's next mark, or NOT_NEXT: first all for X, then all for O. */
  private readonly nextRanks: number[];
  /** From a mark's cell to that of the mark which goes before it. */
  readonly stride: number;
  private readonly bitsAHeight: number;
  private readonly keyWords: Int32Array;
  private readonly stepsAMove: number;
  /** The board as it stands, kept only if a line can appear on the way. */
  private readonly board: Uint8Array | undefined;
  private marks = 0;
  private readonly total: number;

  /**
   * Stacks up the piles, without the mark at `last`. A mark's rank is the fewest turns that its pile needs from it
   * on: one for each mark, and one more between two of a colour. Taking the highest first keeps the most piles,
   * and so choices, to the end.
   */
  constructor(
    private readonly task: Task,
    piles: readonly Pile[],
    last: number,
    readonly isForward: boolean,
  ) {
    const { ruleset, cells, deadRuns, from } = task;
    const { rows, columns } = ruleset;
    this.stride = isForward ? columns : -columns;
    this.nextRanks = new Array(2 * piles.length).fill(NOT_NEXT);
    for (let pile = 0; pile < piles.length; pile++) {
      const { lowest, height } = piles[pile];
      const count = lowest - (height - 1) * columns === last ? height - 1 : height;
      const deepest = isForward ? lowest - (count - 1) * columns : lowest;
      this.deepest.push(deepest);
      this.firstRank.push(this.ranks.length);
      for (let i = 0, cell = deepest, turns = 0; i < count; i++, cell += this.stride) {
        turns += i > 0 && cells[cell] === cells[cell - this.stride] ? 2 : 1;
        this.ranks.push(turns * piles.length + pile);
      }
      this.setLeft(pile, count);
      this.marks += count;
    }
    this.total = this.marks;
    this.bitsAHeight = 32 - Math.clz32(rows);
    this.words = Math.max(1, Math.ceil(piles.length / Math.floor(32 / this.bitsAHeight)));
    this.keyWords = new Int32Array(this.words);
    // A move on a 6x7 board must be one step under any rules, so that the default budget decides every such board.
    this.stepsAMove =
      Math.max(Math.ceil(piles.length / 8), this.words) +
      (hasFewStates(task, piles) ? 0 : 2) +
      (deadRuns.length > 0 ? (ruleset.directions.length * ruleset.k) >> 5 : 0);
    if (deadRuns.length === 0) return;
    this.board = isForward ? (from?.slice() ?? new Uint8Array(cells.length)) : cells.slice();
    if (last !== NO_CELL) this.board[last] = EMPTY;
  }

  private nextCell(pile: number): number {
    return this.deepest[pile] + (this.left[pile] - 1) * this.stride;
  }

  private setLeft(pile: number, count: number): void {
    const { nextRanks } = this;
    const firstOfO = nextRanks.length >> 1;
    this.left[pile] = count;
    nextRanks[pile] = nextRanks[pile + firstOfO] = NOT_NEXT;
    if (count === 0) return;
    nextRanks[this.task.cells[this.nextCell(pile)] === X ? pile : pile + firstOfO] =
      this.ranks[this.firstRank[pile] + count - 1];
  }

  private leavesNoLine(board: Uint8Array, cell: number): boolean {
    const { ruleset, cells } = this.task;
    if (this.isForward) return !completesLine(ruleset, board, cell, cells[cell] as Mark);
    board[cell] = EMPTY;
    const isUncovered = hasLineBeside(ruleset, board, cell);
    board[cell] = cells[cell];
    return !isUncovered;
  }

  isEmpty(): boolean {
    return this.marks === 0;
  }

  next(previous: number, budget: Budget): number {
    const { nextRanks, board, task } = this;
    const count = this.left.length;
    const ply = task.fromPlies + (this.isForward ? this.total - this.marks + 1 : this.marks);
    const base = moverAt(task.ruleset, ply) === X ? 0 : count;
    for (let tried = previous; ; ) {
      const ceiling = tried === NO_MOVE ? 0x7fffffff : nextRanks[base + tried];
      let bestRank = NOT_NEXT;
      tried = NO_MOVE;
      for (let pile = 0; pile < count; pile++) {
        const rank = nextRanks[base + pile];
        if (rank > bestRank && rank < ceiling) {
          bestRank = rank;
          tried = pile;
        }
      }
      if (tried === NO_MOVE) return NO_MOVE;
      budget.spend(this.stepsAMove);
      if (!board || this.leavesNoLine(board, this.nextCell(tried))) return tried;
    }
  }

  take(pile: number): void {
    this.toggle(pile);
    this.marks--;
    this.setLeft(pile, this.left[pile] - 1);
  }

  putBack(pile: number): void {
    this.setLeft(pile, this.left[pile] + 1);
    this.marks++;
    this.toggle(pile);
  }

  private toggle(pile: number): void {
    if (this.board) this.board[this.nextCell(pile)] ^= this.task.cells[this.nextCell(pile)];
  }

  key(): Int32Array {
    const { left, bitsAHeight, keyWords } = this;
    for (let word = 0, pile = 0; word < keyWords.length; word++) {
      let packed = 0;
      for (let shift = 0; shift + bitsAHeight <= 32 && pile < left.length; shift += bitsAHeight)
        packed |= left[pile++] << shift;
      keyWords[word] = packed;
    }
    return keyWords;
  }
}

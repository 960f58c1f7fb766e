// The gravity puzzle: columns to empty from the top, in turn order. A move is a column.
import { EMPTY, type Mark, X } from '../board/board.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import type { Budget } from './budget.js';
import { bottomOf, columnCount } from './gravity.js';
import type { LongRuns } from './long-runs.js';
import { NO_MOVE, type Puzzle } from './search.js';

const NOT_ON_TOP = -1;

export class Stacks implements Puzzle {
  /** The columns that hold marks. */
  count = 0;
  /** For each of them. */
  readonly bottoms: Int32Array;
  readonly heights: Int32Array;
  /** The cells in the order of play, as far as they have been taken. */
  readonly order: Int32Array;
  /** The words in a key. */
  words = 0;
  marks = 0;
  starter: Mark = X;
  /** For each cell with a mark: of the tops that may be taken, the highest rank is tried first. */
  readonly ranks: Int32Array;
  /** The rank of each column's top, or NOT_ON_TOP: first all for X, then all for O. */
  private readonly topRanks: Int32Array;
  private readonly bitsAHeight: number;
  private readonly keyWords: Int32Array;
  private cells: Uint8Array = new Uint8Array(0);
  private longRuns: LongRuns | undefined;
  private stepsAMove = 1;

  constructor(private readonly ruleset: Ruleset) {
    const columns = columnCount(ruleset);
    this.bottoms = new Int32Array(columns);
    this.heights = new Int32Array(columns);
    this.topRanks = new Int32Array(2 * columns);
    this.order = new Int32Array(ruleset.size);
    this.ranks = new Int32Array(ruleset.size);
    this.bitsAHeight = 32 - Math.clz32(ruleset.rows);
    this.keyWords = new Int32Array(columns);
  }

  /**
   * Stacks up a board. A mark's rank is the fewest turns that its column needs up to it: one for each mark, and
   * one more between two of a colour. Taking the highest first keeps the most columns, and so choices, to the end.
   */
  load(cells: Uint8Array, starter: Mark, longRuns: LongRuns | undefined): void {
    const { ruleset, ranks } = this;
    const { rows, columns } = ruleset;
    const total = this.bottoms.length;
    this.cells = cells;
    this.starter = starter;
    this.longRuns = longRuns;
    this.count = 0;
    this.marks = 0;
    for (let column = 0; column < total; column++) {
      const bottom = bottomOf(ruleset, column);
      let height = 0;
      for (
        let cell = bottom, turns = 0, below = EMPTY;
        height < rows && cells[cell] !== EMPTY;
        cell -= columns, height++
      ) {
        turns += cells[cell] === below ? 2 : 1;
        ranks[cell] = turns * total + column;
        below = cells[cell];
      }
      if (height === 0) continue;
      this.bottoms[this.count] = bottom;
      this.setHeight(this.count++, height);
      this.marks += height;
    }
    longRuns?.lifted.fill(0);
    this.words = Math.max(1, Math.ceil(this.count / Math.floor(32 / this.bitsAHeight)));
    // A move on a 6x7 board is one step, whatever the rules: the default budget counts on it.
    const outgrowsCache = (rows + 1) ** this.count > 7 ** 7;
    this.stepsAMove =
      Math.max(Math.ceil(this.count / 8), this.words) +
      (outgrowsCache ? 2 : 0) +
      (longRuns ? (ruleset.directions.length * ruleset.k) >> 5 : 0);
  }

  topOf(column: number): number {
    return this.bottoms[column] - (this.heights[column] - 1) * this.ruleset.columns;
  }

  setHeight(column: number, height: number): void {
    const { topRanks } = this;
    this.heights[column] = height;
    topRanks[column] = topRanks[column + this.bottoms.length] = NOT_ON_TOP;
    if (height === 0) return;
    const top = this.topOf(column);
    topRanks[column + (this.cells[top] - 1) * this.bottoms.length] = this.ranks[top];
  }

  canTake(column: number): boolean {
    const mark = this.longRuns?.markAt(this.topOf(column));
    return mark === undefined || !this.longRuns?.exposesLine(mark);
  }

  isEmpty(): boolean {
    return this.marks === 0;
  }

  next(previous: number, budget: Budget): number {
    const { topRanks, count } = this;
    const base = (moverAt(this.ruleset, this.starter, this.marks) - 1) * this.bottoms.length;
    for (let tried = previous; ; ) {
      const ceiling = tried === NO_MOVE ? 0x7fffffff : topRanks[base + tried];
      let bestRank = NOT_ON_TOP;
      tried = NO_MOVE;
      for (let column = 0; column < count; column++) {
        const rank = topRanks[base + column];
        if (rank > bestRank && rank < ceiling) {
          bestRank = rank;
          tried = column;
        }
      }
      if (tried === NO_MOVE) return NO_MOVE;
      budget.spend(this.stepsAMove);
      if (this.canTake(tried)) return tried;
    }
  }

  take(column: number): void {
    const top = this.topOf(column);
    this.order[--this.marks] = top;
    this.setLifted(top, 1);
    this.setHeight(column, this.heights[column] - 1);
  }

  putBack(column: number): void {
    this.setHeight(column, this.heights[column] + 1);
    this.setLifted(this.order[this.marks++], 0);
  }

  private setLifted(cell: number, lifted: number): void {
    const mark = this.longRuns?.markAt(cell);
    if (this.longRuns && mark !== undefined) this.longRuns.lifted[mark] = lifted;
  }

  key(): Int32Array {
    const { heights, count, bitsAHeight, keyWords } = this;
    for (let word = 0, column = 0; word < this.words; word++) {
      let packed = 0;
      for (let shift = 0; shift + bitsAHeight <= 32 && column < count; shift += bitsAHeight)
        packed |= heights[column++] << shift;
      keyWords[word] = packed;
    }
    return keyWords;
  }

  weight(): bigint {
    return 1n;
  }
}

/** Allocating the arrays costs more than most searches do, so small games reuse theirs. */
const reusedStacks = /* @__PURE__ */ perRuleset((ruleset) => new Stacks(ruleset));

export function stacksFor(ruleset: Ruleset): Stacks {
  return ruleset.size <= 65536 ? reusedStacks(ruleset) : new Stacks(ruleset);
}

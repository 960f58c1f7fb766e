// Move orders under gravity.
import { KeySet } from '../key-set.js';
import { isCovered } from './gravity.js';
import type { LongRuns } from './long-runs.js';
import { type Ending, NO_CELL, type Position } from './position.js';
import { countSolutions, solve, type Tally } from './search.js';
import { type Stacks, stacksFor } from './stacks.js';

export class DropOrders {
  private readonly stacks: Stacks;
  /** By starter. They carry over from one winning mark to the next. */
  private readonly deadEnds: KeySet[] = [];

  constructor(
    private readonly position: Position,
    private readonly longRuns: LongRuns | undefined,
  ) {
    this.stacks = stacksFor(position.ruleset);
  }

  /** Stacks the board up and takes the winning mark off. False if that mark cannot have been the last. */
  private begin({ starter, last }: Ending): boolean {
    const { stacks } = this;
    const { ruleset, cells, budget, x, o } = this.position;
    if (last !== NO_CELL && isCovered(ruleset, cells, last)) return false;
    budget.spend((x + o + stacks.bottoms.length) >> 4);
    stacks.load(cells, starter, this.longRuns);
    if (last === NO_CELL) return true;
    let column = 0;
    while (stacks.topOf(column) !== last) column++;
    if (!stacks.canTake(column)) return false;
    stacks.take(column);
    return true;
  }

  exists(ending: Ending): boolean {
    if (!this.begin(ending)) return false;
    this.deadEnds[ending.starter] ??= new KeySet(this.stacks.words);
    return solve(this.stacks, this.deadEnds[ending.starter], this.position.budget);
  }

  find(ending: Ending): number[] | null {
    return this.exists(ending)
      ? Array.from(this.stacks.order.subarray(0, this.position.x + this.position.o))
      : null;
  }

  count(endings: readonly Ending[]): bigint {
    const { stacks } = this;
    const tallies: Tally[] = [];
    let total = 0n;
    for (const ending of endings) {
      if (!this.begin(ending)) continue;
      tallies[ending.starter] ??= { states: new KeySet(stacks.words), counts: [] };
      total += countSolutions(
        stacks,
        tallies[ending.starter],
        this.position.budget,
        stacks.marks * Math.log2(stacks.count || 1),
      );
    }
    return total;
  }
}

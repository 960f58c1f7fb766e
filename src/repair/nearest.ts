// Judges candidate repairs, and keeps the cheapest that are reachable. They go in batches, except under Renju, where
// each needs a search of its own.
import { UNSEEN } from '../board/board.js';
import { Budget } from '../budget.js';
import { decide, decideAll } from '../judge/decide.js';
import { type Origin, surveysFrom } from '../judge/origin.js';
import { scanCells } from '../judge/scan.js';
import { type Survey, surveysOf } from '../judge/survey.js';
import { DRAW } from '../rules/codes.js';
import { has, hasOnly, type Ruleset } from '../rules/ruleset.js';
import { ordersOf } from '../search/orders.js';

export interface Found {
  cells: Uint8Array;
  changed: number[];
  cost: number;
}

/** One group of the batch kernel. More would delay the bound that each find tightens. */
const BATCH = 128;
const MOST_BATCH_CELLS = 2 ** 18;
/** Sums of the same costs in another order may differ by this share. */
const ROUNDING = 2 ** -48;
/** Pays for the objects around a repair, and for its cells. */
const STEPS_A_REPAIR = 16;

function isBuildable(survey: Survey): boolean {
  const orders = ordersOf(survey);
  return survey.lasts.some((last) => orders.exists(last));
}

export class Nearest {
  readonly found: Found[] = [];
  readonly budget: Budget;
  private least = Infinity;
  private readonly waiting: Uint8Array;
  private readonly codes: Uint8Array;
  private count = 0;
  private readonly stepsACandidate: number;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly seen: Uint8Array,
    private readonly costs: Float64Array | undefined,
    private readonly origin: Origin | undefined,
    private readonly limit: number,
  ) {
    const { size } = ruleset;
    this.budget = new Budget(ruleset.budget, 'repairing this board');
    this.codes = new Uint8Array(Math.min(BATCH, Math.ceil(MOST_BATCH_CELLS / size)));
    this.waiting = new Uint8Array(this.codes.length * size);
    this.stepsACandidate =
      1 + (hasOnly(ruleset, 'gravity', 'exact', 'caro', 'misere') ? size >> 8 : size >> 3);
  }

  costOf(index: number): number {
    return this.costs ? this.costs[index] : 1;
  }

  /** Whether a board of this cost could still be among the results. */
  admits(cost: number): boolean {
    return this.found.length < this.limit
      ? cost <= this.least * (1 + ROUNDING)
      : cost < this.least * (1 - ROUNDING);
  }

  offer(cells: Uint8Array): void {
    this.budget.spend(this.stepsACandidate);
    if (has(this.ruleset, 'renju')) {
      if (decide(this.ruleset, cells, this.budget) <= DRAW) this.consider(cells);
      return;
    }
    this.waiting.set(cells, this.count++ * cells.length);
    if (this.count === this.codes.length) this.flush();
  }

  flush(): void {
    const { ruleset, count, waiting } = this;
    const codes = this.codes.subarray(0, count);
    this.count = 0;
    decideAll(ruleset, waiting.subarray(0, count * ruleset.size), codes, this.budget);
    for (let n = 0; n < count; n++)
      if (codes[n] <= DRAW) this.consider(waiting.subarray(n * ruleset.size, (n + 1) * ruleset.size));
  }

  private consider(cells: Uint8Array): void {
    const { ruleset, seen, origin, budget } = this;
    const changed: number[] = [];
    for (let index = 0; index < cells.length; index++)
      if (cells[index] !== seen[index] && seen[index] !== UNSEEN) changed.push(index);
    const cost = changed.reduce((sum, index) => sum + this.costOf(index), 0);
    budget.spend(STEPS_A_REPAIR + (cells.length >> 4));
    if (
      !this.admits(cost) ||
      (origin && !surveysFrom(origin, surveysOf(scanCells(ruleset, cells), budget)).some(isBuildable))
    )
      return;
    if (cost < this.least * (1 - ROUNDING)) [this.found.length, this.least] = [0, cost];
    this.found.push({ cells: cells.slice(), changed, cost });
  }
}

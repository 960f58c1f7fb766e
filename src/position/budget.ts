import { KinarowError } from '../error.js';

/** Pays for the memory of a cell in a result. */
export const STEPS_A_LISTED_CELL = 4;

/** Bounds the time and memory spent on one board. A step is about a tenth of a microsecond and a few bytes. */
export class Budget {
  private left: number;

  constructor(private readonly steps: number) {
    this.left = steps;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) {
      throw new KinarowError('limit', `this board takes more than the budget of ${this.steps} steps`, {
        reason: 'budget',
        option: 'budget',
        advice: 'raise rules.budget to go on',
      });
    }
  }
}

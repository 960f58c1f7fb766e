import type { Assignment, Engine, Estimate } from '../roles/engine.js';

/** The engine for rules under which no position can be weighed. It keeps the moves in the order that it is given. */
export class Indifference implements Engine {
  estimates: Estimate[] = [];
  readonly depth = 0;
  readonly isFinished = true;

  assign({ moves, top }: Assignment): void {
    this.estimates = moves.slice(0, top).map((move) => ({ move, score: 0, variation: [move] }));
  }

  moveTo(): void {}

  think(): number {
    return 0;
  }

  release(): void {}
}

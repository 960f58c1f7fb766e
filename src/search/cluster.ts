// The exact-k puzzle: take back a cluster of overlines that cross, and never leave a run of exactly k.
// A move is a mark's place in the cluster.
import { lowestBit } from '../arithmetic.js';
import type { Budget } from '../budget.js';
import { NO_MOVE, type Puzzle } from './backtracking.js';
import type { LongRuns } from './long-runs.js';

export class Cluster implements Puzzle {
  /** The marks lifted, in that order. */
  readonly trail: number[] = [];
  /** Where each move's marks begin in the trail. */
  private readonly moveStarts: number[] = [];
  /** A bit for each place whose mark is still there. */
  private readonly present: Int32Array;
  /** How many marks the move that was put back last had lifted. */
  lastPutBack = 0;
  private readonly stepsATry: number;

  /** `placeOf` is shared by a board's clusters, which fill in their own marks. */
  constructor(
    private readonly runs: LongRuns,
    readonly marks: readonly number[],
    private readonly placeOf: Int32Array,
    directions: number,
  ) {
    this.present = new Int32Array(Math.ceil(marks.length / 32));
    this.stepsATry = 1 + ((directions * Math.min(runs.k, marks.length)) >> 5);
    for (const [place, mark] of marks.entries()) {
      placeOf[mark] = place;
      this.present[place >> 5] |= 1 << place;
      runs.lifted[mark] = 0;
    }
  }

  get words(): number {
    return this.present.length;
  }

  isEmpty(): boolean {
    return this.trail.length === this.marks.length;
  }

  next(previous: number, budget: Budget): number {
    const { present } = this;
    // Pays for a pass over the words, here and in the look-up or entry of this state.
    budget.spend(previous === NO_MOVE ? present.length >> 5 : present.length - 1);
    for (
      let word = (previous + 1) >> 5, mask = -1 << (previous + 1);
      word < present.length;
      word++, mask = -1
    ) {
      for (let bits = present[word] & mask; bits !== 0; bits &= bits - 1) {
        const place = 32 * word + lowestBit(bits);
        budget.spend(this.stepsATry);
        if (!this.runs.exposesLine(this.marks[place])) return place;
      }
    }
    return NO_MOVE;
  }

  /** Marks that the move frees from every long run go with it: they could have been played at any time. */
  take(place: number): void {
    this.moveStarts.push(this.trail.length);
    this.lift(this.marks[place]);
    for (const mark of this.runs.freedBy(this.marks[place])) this.lift(mark);
  }

  putBack(): void {
    const start = this.moveStarts.pop() as number;
    this.lastPutBack = this.trail.length - start;
    while (this.trail.length > start) this.toggle(this.trail.pop() as number);
  }

  private lift(mark: number): void {
    this.trail.push(mark);
    this.toggle(mark);
  }

  private toggle(mark: number): void {
    this.runs.lifted[mark] ^= 1;
    this.present[this.placeOf[mark] >> 5] ^= 1 << this.placeOf[mark];
  }

  key(): Int32Array {
    return this.present;
  }
}

import type { Budget } from '../budget.js';
import type { Run } from '../geometry/runs.js';

const END = -1;

/**
 * Under exact k, the marks of runs longer than k, numbered from 0, as a search retraction them off the board.
 * No other mark can ever have been part of a run of exactly k, the winning runs aside.
 */
export class LongRuns {
  /** For each mark. */
  readonly cells: number[] = [];
  readonly lifted: Uint8Array;
  private readonly markByCell = new Map<number, number>();
  /** The marks of each run in order, with END around every run. */
  private readonly slots: Int32Array;
  /** A linked list of each mark's slots. Slot 0 holds no mark, and ends the list. */
  private readonly firstSlot: Int32Array;
  private readonly nextSlot: Int32Array;

  constructor(
    runs: readonly Run[],
    readonly k: number,
    private readonly budget: Budget,
  ) {
    const cellCount = runs.reduce((sum, { length }) => sum + length, 0);
    this.slots = new Int32Array(cellCount + runs.length + 1).fill(END);
    this.firstSlot = new Int32Array(cellCount);
    this.nextSlot = new Int32Array(this.slots.length);
    let slot = 1;
    for (const {
      start,
      direction: { stride },
      length,
    } of runs) {
      for (let cell = start; cell < start + length * stride; cell += stride, slot++) {
        let mark = this.markByCell.get(cell);
        if (mark === undefined) {
          mark = this.cells.push(cell) - 1;
          this.markByCell.set(cell, mark);
        }
        this.slots[slot] = mark;
        this.nextSlot[slot] = this.firstSlot[mark];
        this.firstSlot[mark] = slot;
      }
      slot++;
    }
    this.lifted = new Uint8Array(this.cells.length);
  }

  markAt(cell: number): number | undefined {
    return this.markByCell.get(cell);
  }

  /** The marks still in place next to a slot on one side, counted up to k + 1. */
  private beside(slot: number, way: number): number {
    const { slots, lifted, k } = this;
    let count = 0;
    for (let at = slot + way; count <= k && slots[at] !== END && lifted[slots[at]] === 0; at += way) count++;
    return count;
  }

  /** Whether lifting a mark leaves a run of exactly k, at which the game would have ended. */
  exposesLine(mark: number): boolean {
    for (let slot = this.firstSlot[mark]; slot !== 0; slot = this.nextSlot[slot]) {
      if (this.beside(slot, 1) === this.k || this.beside(slot, -1) === this.k) return true;
    }
    return false;
  }

  /** Whether the mark in a slot is still in some other run that is longer than k. */
  private isInAnotherLongRun(own: number): boolean {
    for (let slot = this.firstSlot[this.slots[own]]; slot !== 0; slot = this.nextSlot[slot]) {
      if (slot === own) continue;
      const length = this.beside(slot, 1) + this.beside(slot, -1);
      this.budget.spend(length >> 5);
      if (length >= this.k) return true;
    }
    return false;
  }

  /** The marks that lifting `mark` has left in a piece shorter than k, and in no long run. */
  freedBy(mark: number): number[] {
    const freed: number[] = [];
    for (let slot = this.firstSlot[mark]; slot !== 0; slot = this.nextSlot[slot]) {
      for (let way = -1; way <= 1; way += 2) {
        const count = this.beside(slot, way);
        for (let i = 1; count < this.k && i <= count; i++) {
          if (!this.isInAnotherLongRun(slot + way * i)) freed.push(this.slots[slot + way * i]);
        }
      }
    }
    return freed;
  }

  /** The marks, in groups that share no run. Each group can be searched alone. */
  clusters(): number[][] {
    const { slots } = this;
    const seen = new Uint8Array(this.cells.length);
    const clusters: number[][] = [];
    for (let root = 0; root < seen.length; root++) {
      if (seen[root]) continue;
      const cluster = [root];
      seen[root] = 1;
      for (const mark of cluster) {
        for (let slot = this.firstSlot[mark]; slot !== 0; slot = this.nextSlot[slot]) {
          for (let at = slot - 1; at <= slot + 1; at += 2) {
            if (slots[at] === END || seen[slots[at]]) continue;
            seen[slots[at]] = 1;
            cluster.push(slots[at]);
          }
        }
      }
      clusters.push(cluster);
    }
    return clusters;
  }
}

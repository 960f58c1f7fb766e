// Retrograde analysis, which is right for any ruleset: take the marks back one by one, by turns, as the referee allows.
import { lowestBit } from '../arithmetic.js';
import { EMPTY, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import { canTakeBack } from '../rules/referee.js';
import { moverAt } from '../rules/turns.js';
import { NO_MOVE, type Puzzle } from './backtracking.js';
import type { Task } from './task.js';

/**
 * One player's marks. A free mark can be taken back at any time and affects no other, so only the number of those is
 * part of a state. The constrained ones are searched.
 */
export interface PlayerMarks {
  /** In the order to try them. */
  constrained: number[];
  free: number[];
}

/** The marks that are free now that this cell is empty. It may name some that were free already. */
export type Freeing = (cells: Uint8Array, lifted: number) => number[];

/** A move is a place among the constrained marks, X's first; or the one past those, for any free mark. */
export class Retraction implements Puzzle {
  /** The cells taken back, in that order. */
  readonly trail: number[] = [];
  private readonly marks: number[];
  private readonly firstOfO: number;
  /** A bit for each place whose mark is still constrained, then a word for the number of plies. */
  private readonly state: Int32Array;
  /** With `freeing`: each cell's place, and for each constrained mark taken, the places that it freed. */
  private readonly places: Map<number, number> | undefined;
  private readonly freed: number[][] = [];
  private readonly stepsATry: number;
  /** How many marks the move that was put back last had to choose from. */
  weightOfLast = 1;

  constructor(
    private readonly task: Task,
    /** The puzzle's own copy of the board. Free marks stay on it. */
    readonly cells: Uint8Array,
    private plies: number,
    private readonly players: readonly [ofX: PlayerMarks, ofO: PlayerMarks],
    private readonly freeing?: Freeing,
  ) {
    const { directions, k } = task.ruleset;
    this.marks = players[0].constrained.concat(players[1].constrained);
    this.firstOfO = players[0].constrained.length;
    this.state = new Int32Array(Math.ceil(this.marks.length / 32) + 1);
    for (let place = 0; place < this.marks.length; place++) this.toggle(place);
    this.places = freeing && new Map(this.marks.map((cell, place) => [cell, place]));
    this.stepsATry = 1 + ((directions.length * (k + 3)) >> 4);
  }

  get words(): number {
    return this.state.length;
  }

  /** The marks that are still constrained. */
  remaining(): number[] {
    return this.marks.filter((_, place) => this.isConstrained(place));
  }

  private isConstrained(place: number): boolean {
    return ((this.state[place >> 5] >>> place) & 1) === 1;
  }

  private toggle(place: number): void {
    this.state[place >> 5] ^= 1 << place;
  }

  private freeMarksOf(mark: number): number[] {
    return this.players[mark === X ? 0 : 1].free;
  }

  isEmpty(): boolean {
    return this.plies === this.task.fromPlies;
  }

  next(previous: number, budget: Budget): number {
    const { marks, state, cells } = this;
    const { ruleset, deadRuns } = this.task;
    const mover = moverAt(ruleset, this.plies);
    const end = mover === X ? this.firstOfO : marks.length;
    // Pays for a pass over the words, here and in the look-up or entry of this state.
    budget.spend(previous === NO_MOVE ? 1 + (state.length >> 5) : state.length);
    for (let place = Math.max(previous + 1, mover === X ? 0 : this.firstOfO); place < end; place++) {
      const ahead = state[place >> 5] >>> place;
      place += ahead === 0 ? 31 - (place & 31) : lowestBit(ahead);
      if (ahead === 0 || place >= end) continue;
      budget.spend(this.stepsATry);
      if (canTakeBack(ruleset, cells, marks[place], budget, deadRuns.length > 0)) return place;
    }
    return previous < marks.length && this.freeMarksOf(mover).length > 0 ? marks.length : NO_MOVE;
  }

  take(move: number): void {
    const { marks, cells } = this;
    const mover = moverAt(this.task.ruleset, this.plies--);
    if (move === marks.length) {
      this.trail.push(this.freeMarksOf(mover).pop() as number);
      return;
    }
    this.trail.push(marks[move]);
    cells[marks[move]] = EMPTY;
    this.toggle(move);
    if (!this.freeing) return;
    const freed: number[] = [];
    for (const cell of this.freeing(cells, marks[move])) {
      const place = this.places?.get(cell);
      if (place === undefined || !this.isConstrained(place)) continue;
      this.toggle(place);
      this.freeMarksOf(cells[cell]).push(cell);
      freed.push(place);
    }
    this.freed.push(freed);
  }

  putBack(move: number): void {
    const { marks, cells } = this;
    const mover = moverAt(this.task.ruleset, ++this.plies);
    const cell = this.trail.pop() as number;
    this.weightOfLast = move === marks.length ? this.freeMarksOf(mover).push(cell) : 1;
    if (move === marks.length) return;
    cells[cell] = mover;
    this.toggle(move);
    for (const place of this.freed.pop() ?? []) {
      this.toggle(place);
      this.freeMarksOf(cells[marks[place]]).pop();
    }
  }

  key(): Int32Array {
    this.state[this.state.length - 1] = this.plies;
    return this.state;
  }
}

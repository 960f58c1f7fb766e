// The puzzle that is right for any ruleset: take the marks back one by one, by turns, as the referee allows.
import { lowestBit } from '../arithmetic.js';
import { EMPTY, type Mark, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import { canTakeBack } from '../rules/referee.js';
import { moverAt } from '../rules/turns.js';
import { NO_MOVE, type Puzzle } from './search.js';
import type { Task } from './task.js';

/** A player's marks. The free ones can be taken back at any time and bear on no other, so only their number counts. */
export interface Hand {
  /** In the order to try them. */
  bound: number[];
  free: number[];
}

/** A move is a place among the bound marks, X's first; or the one past those, for any free mark. */
export class Lifts implements Puzzle {
  private readonly marks: number[];
  private readonly firstOfO: number;
  /** A bit for each place whose mark is still there, then a word for the number of plies. */
  private readonly state: Int32Array;
  /** By mark. */
  private readonly freeLeft: number[];
  private readonly stepsATry: number;
  private weightOfLast = 1;

  constructor(
    private readonly task: Task,
    /** The puzzle's own copy of the board. */
    readonly cells: Uint8Array,
    private plies: number,
    private readonly hands: readonly [ofX: Hand, ofO: Hand],
  ) {
    const { directions, k } = task.ruleset;
    this.marks = hands[0].bound.concat(hands[1].bound);
    this.firstOfO = hands[0].bound.length;
    this.state = new Int32Array(Math.ceil(this.marks.length / 32) + 1);
    for (let place = 0; place < this.marks.length; place++) this.state[place >> 5] |= 1 << place;
    this.freeLeft = [0, hands[0].free.length, hands[1].free.length];
    this.stepsATry = 1 + ((directions.length * (k + 3)) >> 4);
  }

  get words(): number {
    return this.state.length;
  }

  /** The bound marks that are still on the board. */
  remaining(): number[] {
    return this.marks.filter((cell) => this.cells[cell] !== EMPTY);
  }

  /** The cells that some moves take back, in the order of play. */
  cellsOf(moves: readonly number[]): number[] {
    const free = this.hands.map((hand) => hand.free.values());
    return moves.toReversed().map((move, i) => {
      if (move < this.marks.length) return this.marks[move];
      return free[moverAt(this.task.ruleset, this.task.fromPlies + i + 1) === X ? 0 : 1].next()
        .value as number;
    });
  }

  isEmpty(): boolean {
    return this.plies === this.task.fromPlies;
  }

  next(previous: number, budget: Budget): number {
    const { marks, state, cells } = this;
    const { ruleset } = this.task;
    const mover = moverAt(ruleset, this.plies);
    const end = mover === X ? this.firstOfO : marks.length;
    // Pays for a pass over the words, here and in the look-up or entry of this state.
    budget.spend(previous === NO_MOVE ? 1 + (state.length >> 5) : state.length);
    for (let place = Math.max(previous + 1, mover === X ? 0 : this.firstOfO); place < end; place++) {
      const ahead = state[place >> 5] >>> place;
      place += ahead === 0 ? 31 - (place & 31) : lowestBit(ahead);
      if (ahead === 0 || place >= end) continue;
      budget.spend(this.stepsATry);
      if (canTakeBack(ruleset, cells, marks[place], budget)) return place;
    }
    return previous < marks.length && this.freeLeft[mover] > 0 ? marks.length : NO_MOVE;
  }

  take(move: number): void {
    const mover = moverAt(this.task.ruleset, this.plies--);
    if (move === this.marks.length) this.freeLeft[mover]--;
    else this.set(move, EMPTY);
  }

  putBack(move: number): void {
    const mover = moverAt(this.task.ruleset, ++this.plies);
    this.weightOfLast = move === this.marks.length ? ++this.freeLeft[mover] : 1;
    if (move < this.marks.length) this.set(move, mover);
  }

  private set(place: number, value: Mark | typeof EMPTY): void {
    this.cells[this.marks[place]] = value;
    this.state[place >> 5] ^= 1 << place;
  }

  key(): Int32Array {
    this.state[this.state.length - 1] = this.plies;
    return this.state;
  }

  weight(): bigint {
    return BigInt(this.weightOfLast);
  }
}

// The one search. It takes a board apart, last move first, and remembers the states that it has finished with.
// Its stack is an array, so depth costs no call stack.
import type { KeySet } from '../key-set.js';
import type { Budget } from './budget.js';

export const NO_MOVE = -1;

/** Something to take apart. */
export interface Puzzle {
  isEmpty(): boolean;
  /** The legal move to try after `previous`, or first after NO_MOVE. It charges the budget for its work. */
  next(previous: number, budget: Budget): number;
  take(move: number): void;
  putBack(move: number): void;
  /** The state, exactly: a hash could collide and give a wrong answer. Good until the next call. */
  key(): Int32Array;
  /** How many orders of marks the move just put back stands for. */
  weight(): bigint;
}

/**
 * Whether the puzzle can be emptied; it is then left empty.
 * `deadEnds` holds for any later search of the same puzzle.
 */
export function solve(puzzle: Puzzle, deadEnds: KeySet, budget: Budget): boolean {
  const moves: number[] = [];
  let move = NO_MOVE;
  while (!puzzle.isEmpty()) {
    const isKnown = move === NO_MOVE && deadEnds.size > 0 && deadEnds.find(puzzle.key()) >= 0;
    move = isKnown ? NO_MOVE : puzzle.next(move, budget);
    if (move !== NO_MOVE) {
      puzzle.take(move);
      moves.push(move);
      move = NO_MOVE;
      continue;
    }
    if (moves.length === 0) return false;
    if (!isKnown) deadEnds.add(puzzle.key());
    move = moves.pop() as number;
    puzzle.putBack(move);
  }
  return true;
}

/** The counts of finished states, by their number in `states`. */
export interface Tally {
  states: KeySet;
  counts: bigint[];
}

/** The number of ways to empty the puzzle. `bits` bounds that number's length, which the budget pays for. */
export function countSolutions(
  puzzle: Puzzle,
  { states, counts }: Tally,
  budget: Budget,
  bits: number,
): bigint {
  const stepsASum = Math.floor(bits / 256);
  const moves: number[] = [];
  const sums: bigint[] = [];
  let move = NO_MOVE;
  let sum = 0n;
  for (;;) {
    let known: bigint | undefined;
    if (move === NO_MOVE) {
      const number = states.find(puzzle.key());
      known = number >= 0 ? counts[number] : puzzle.isEmpty() ? 1n : undefined;
    }
    move = known === undefined ? puzzle.next(move, budget) : NO_MOVE;
    if (move !== NO_MOVE) {
      budget.spend(stepsASum);
      puzzle.take(move);
      moves.push(move);
      sums.push(sum);
      move = NO_MOVE;
      sum = 0n;
      continue;
    }
    if (known === undefined) counts[states.add(puzzle.key())] = sum;
    const below = known ?? sum;
    if (moves.length === 0) return below;
    move = moves.pop() as number;
    puzzle.putBack(move);
    const weight = puzzle.weight();
    sum = (sums.pop() as bigint) + (weight === 1n ? below : below * weight);
  }
}

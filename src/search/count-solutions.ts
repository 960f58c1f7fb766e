// A memoised count of the paths through a puzzle's states. Like the search, it keeps its own stack.
import type { Budget } from '../budget.js';
import type { KeySet } from '../key-set.js';
import { NO_MOVE, type Puzzle } from './backtracking.js';

/** The counts of finished states, by their number in `states`. */
export interface Tally {
  states: KeySet;
  counts: bigint[];
}

/**
 * The number of ways to empty the puzzle.
 * @param bits Bounds that number's length, which the budget pays for.
 * @param weightOfLast How many orders of marks the move just put back stands for.
 */
export function countSolutions(
  puzzle: Puzzle,
  { states, counts }: Tally,
  budget: Budget,
  bits: number,
  weightOfLast: () => bigint = () => 1n,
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
    const weight = weightOfLast();
    sum = (sums.pop() as bigint) + (weight === 1n ? below : below * weight);
  }
}

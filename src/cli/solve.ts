// kinarow solve, and the value that `explain` adds.
import type { Written } from '../formats/reader.js';
import type { Shape } from '../geometry/shape.js';
import type { Solution, solve } from '../solve/index.js';
import { positionOf } from './judge.js';
import type { Appraiser } from './report.js';
import { attempt, cellAsWritten } from './wording.js';

export type Solver = typeof solve;

/** Loaded only when it is needed, so that the other commands start sooner. */
export async function loadSolver(): Promise<Solver> {
  return (await import('../solve/index.js')).solve;
}

export function valueInWords({ winner, plies, move }: Solution, shape: Shape, written?: Written): string {
  if (plies === 0) return `${winner} has won`;
  const value = winner ? `${winner} wins in ${plies} ${plies === 1 ? 'ply' : 'plies'}` : 'a draw';
  return move ? `${value}; a best move is ${cellAsWritten(move, shape, written)}` : value;
}

/** The judgement of a reachable record with its value, and the kind that it is counted under. */
export function valued(solver: Solver): Appraiser {
  return (record, judgement, given) => {
    const { board, rules } = positionOf(record, given);
    const solution = attempt(() => solver(board, rules));
    if ('error' in solution)
      return [{ verdict: 'undecided', reachable: true, message: `Undecided: ${solution.error}.` }];
    const { winner, plies, move: bestMove } = solution;
    const message = valueInWords(solution, board.shape, record.written);
    return [{ ...judgement, winner, plies, bestMove, message }, winner ? `won for ${winner}` : 'drawn'];
  };
}

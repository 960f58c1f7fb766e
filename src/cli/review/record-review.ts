// The review of a record, which unlike a `Game` may have passes.
import type { Game, Player } from '../../index.js';
import type { Evaluation, Review, ReviewAsyncOptions, ReviewedMove } from '../../solve/index.js';
import type { Solver } from '../solver.js';

interface ReviewedPass extends Evaluation {
  cell: null;
  player: Player;
  kind: 'pass';
}

export interface RecordReview extends Omit<Review, 'moves'> {
  moves: (ReviewedMove | ReviewedPass)[];
}

/** `games` are the stretches between the passes. Each is reviewed as if nobody would pass again. */
export async function reviewStretches(
  games: readonly Game[],
  solver: Solver,
  options: ReviewAsyncOptions,
): Promise<RecordReview> {
  const whole: RecordReview = await solver.reviewGameAsync(games[0], options);
  for (const [n, game] of games.slice(1).entries()) {
    const { start, moves, losingMove } = await solver.reviewGameAsync(game, options);
    const before = [
      ...whole.moves,
      { cell: null, player: games[n].toMove as Player, ...start, kind: 'pass' } as const,
    ];
    whole.moves = [...before, ...moves];
    whole.losingMove = losingMove === null ? null : before.length + losingMove;
  }
  return whole;
}

import { EMPTY } from '../../board/board.js';
import { badBoard } from '../../board/input.js';
import { indexOf } from '../../geometry/shape.js';
import { Game } from '../../index.js';
import { type GameInput, gameFrom } from '../../play/game-input.js';
import { Position } from '../../play/position.js';
import { ONGOING } from '../../rules/codes.js';
import { quote } from '../../text.js';
import { withSearchers } from '../analysis/searchers.js';
import { type BudgetOptions, checkListener, checkSignal, requestOf, timeLimit } from '../request.js';
import { Meter } from '../tasks/meter.js';
import { type Signal, schedule } from '../tasks/scheduler.js';
import { runToEnd, type Task } from '../tasks/task.js';
import { Timer } from '../tasks/timer.js';
import { type Review, reviewOf } from './grade.js';
import { type Effort, Reviewer } from './reviewer.js';

/** How closely `reviewGame` looks. Both limits are for each position, on average. */
export interface ReviewOptions extends BudgetOptions {
  /** The most time to take. It lifts the default budget. */
  timeMs?: number;
}

/** The same for `reviewGameAsync`. */
export interface ReviewAsyncOptions extends ReviewOptions {
  /** An `AbortSignal`. The promise then rejects with its reason. */
  signal?: Signal;
  /** Gets the whole game, roughly at first and then whenever it has changed. */
  onProgress?: (review: Review) => void;
}

interface Plan {
  start: Position;
  moves: number[];
  effort: Effort;
}

function planOf(input: GameInput, options: ReviewOptions | undefined, keys: readonly string[]): Plan {
  const given = gameFrom(input, Game);
  if (!given)
    throw badBoard(`a review needs a game with its moves, not ${quote(input)}`, {
      advice: 'pass a Game or a state',
    });
  const { game, position, budget } = requestOf(given, [options], keys, true);
  const moves = game.moves.map((cell) => indexOf(position.ruleset.shape, cell));
  return { start: before(position, moves), moves, effort: { budget, timeMs: timeLimit(options?.timeMs) } };
}

function before(position: Position, moves: readonly number[]): Position {
  if (moves.length === 0) return position;
  const { ruleset, cells, plies, setUpTurns } = position;
  for (const move of moves) cells[move] = EMPTY;
  return new Position(ruleset, cells, plies - moves.length, ONGOING, setUpTurns);
}

/** Once every position has a score, `live.report` gives the review so far. */
function review(
  { start, moves, effort }: Plan,
  live: { report?: () => Review | undefined } = {},
): Task<Review> {
  const { shape } = start.ruleset;
  return withSearchers(start, new Meter(), function* (searchers) {
    const reviewer = new Reviewer(searchers, moves, effort);
    live.report = () => (reviewer.isDrafted ? reviewOf(reviewer.plies, shape) : undefined);
    yield* reviewer.run();
    return reviewOf(reviewer.plies, shape);
  });
}

/**
 * Grades every move of a game, and finds the one that lost it. It is exact where the game can be solved, and elsewhere
 * rests on estimates, as each move's `certainty` says.
 * @example
 * const game = new Game(presets.ticTacToe);
 * for (const move of ['a3', 'b3', 'b2']) game.play(move);
 * reviewGame(game).losingMove; // → 1
 */
export function reviewGame(game: GameInput, options?: ReviewOptions): Review {
  return runToEnd(review(planOf(game, options, ['timeMs'])));
}

/**
 * `reviewGame`, without holding up the event loop.
 * @example
 * (await reviewGameAsync(startGame(presets.connectFour))).start; // → { score: 1, certainty: 'exact' }
 */
export async function reviewGameAsync(game: GameInput, options?: ReviewAsyncOptions): Promise<Review> {
  const plan = planOf(game, options, ['timeMs', 'signal', 'onProgress']);
  const onProgress = checkListener<Review>(options?.onProgress);
  const live: { report?: () => Review | undefined } = {};
  let told = '';
  function tell(soFar = onProgress && live.report?.()): void {
    const news = JSON.stringify(soFar);
    if (!soFar || news === told) return;
    told = news;
    onProgress?.(soFar);
  }
  const caller = { timer: new Timer(), signal: checkSignal(options?.signal), onTurn: tell };
  const result = await schedule(() => review(plan, live), caller);
  tell(result);
  return result;
}

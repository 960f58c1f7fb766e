// Searches off the main thread. What it throws reaches the page as the worker's error.
import { type Cell, type GameState, KinarowError } from 'kinarow';
import { chooseMove, type RatedMove, rateMoves } from 'kinarow/solve';

/** With a level it asks for a move, and without one for the value of every move. */
export interface Question {
  game: GameState;
  level?: number;
}

/** Empty if the search reached its limit. */
export interface Answer {
  move?: Cell | null;
  ratings?: RatedMove[];
}

function answer({ game, level }: Question): Answer {
  // The page's small budget is for its own thread.
  const rules = { ...game.rules, budget: undefined };
  try {
    return level
      ? { move: chooseMove(game.board, rules, { level }) }
      : { ratings: rateMoves(game.board, rules) };
  } catch (error) {
    if (error instanceof KinarowError && error.code === 'limit') return {};
    throw error;
  }
}

self.onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data));

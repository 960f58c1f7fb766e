// Chooses the strongest engine that knows a game.
import type { Position } from '../../play/position.js';
import { gomokuEngine } from '../gomoku/index.js';
import { WindowSearch } from '../proof/window-search.js';
import type { Assignment, Engine, Estimate } from '../roles/engine.js';
import { Lookahead } from './lookahead.js';

/** For rules under which no position can be weighed. It keeps the moves in the order that it is given. */
class Indifference implements Engine {
  estimates: Estimate[] = [];
  readonly isFinished = true;

  assign({ moves, top }: Assignment): void {
    this.estimates = moves.slice(0, top).map((move) => ({ move, score: 0, variation: [move] }));
  }

  think(): number {
    return 0;
  }

  release(): void {}
}

/** An engine that `recalls` may start from what the last one found, so its moves cannot be repeated. */
export function engineOf(position: Position, recalls = false): Engine {
  const specialist = gomokuEngine(position, recalls);
  if (specialist) return specialist;
  return WindowSearch.supports(position) ? new Lookahead(position.clone()) : new Indifference();
}

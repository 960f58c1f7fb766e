// The position that play starts from.
import { X } from '../board/board.js';
import type { Outcome } from '../judge/outcome.js';
import type { Ruleset } from '../rules/ruleset.js';
import { fitsToMove, moverAt } from '../rules/turns.js';
import { Position } from './position.js';

/** Where either player may start, X does, unless `toMove` says otherwise. */
export function emptyPosition({ byStarter }: Ruleset): Position {
  return new Position(fitsToMove(byStarter[0], 0) ? byStarter[0] : byStarter[byStarter.length - 1]);
}

/** Takes over the cells of a reachable board. Where either player may be to move, `mover` is. */
export function positionOf({ games }: Outcome, mover: number = X): Position {
  const { ruleset, cells, plies, code } =
    games.find((game) => moverAt(game.ruleset, game.plies + 1) === mover) ?? games[0];
  return new Position(ruleset, cells, plies, code);
}

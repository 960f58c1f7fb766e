// The position that play starts from.
import { privateCopy } from '../board/copy.js';
import type { Outcome } from '../judge/outcome.js';
import type { Ruleset } from '../rules/ruleset.js';
import { fitsToMove } from '../rules/turns.js';
import { Position } from './position.js';

/** Where either player may start, X does, unless `toMove` says otherwise. */
export function emptyPosition({ byStarter }: Ruleset): Position {
  return new Position(fitsToMove(byStarter[0], 0) ? byStarter[0] : byStarter[byStarter.length - 1]);
}

/** A position of its own for a reachable board. */
export function positionOf({ scan, ruleset, plies, code }: Outcome): Position {
  return new Position(ruleset, privateCopy(scan.cells), plies, code);
}

import { type BoardInput, EMPTY, playerOf } from '../board/board.js';
import { readBoard } from '../board/read.js';
import { nameOfIndex } from '../geometry/shape.js';
import { outcomeOf, readSubject } from '../judge/outcome.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import type { PlacementProblem } from '../rules/variant.js';
import { verdicts } from '../rules/verdict.js';
import { gameOver, type Played, playCell, type Refused } from './move.js';
import { positionOf } from './start.js';

/** Why one board is not a legal move after another. Of several, the first in this list is given. */
export type MoveProblem =
  | 'unreachable'
  | 'mark-removed'
  | 'mark-changed'
  | 'no-change'
  | 'game-over'
  | 'several-marks'
  | 'wrong-player'
  | PlacementProblem
  | 'forbidden';

/** The move and the state that it leads to, or what is wrong. */
export type MoveCheck = Played | Refused<MoveProblem>;

const NONE = -1;

/** The first cell with each kind of change, and the second with a new mark. */
function differences(
  before: Uint8Array,
  after: Uint8Array,
): Record<'removed' | 'changed' | 'added' | 'alsoAdded', number> {
  const found = { removed: NONE, changed: NONE, added: NONE, alsoAdded: NONE };
  for (let index = before.length - 1; index >= 0; index--) {
    if (before[index] === after[index]) continue;
    if (after[index] === EMPTY) found.removed = index;
    else if (before[index] !== EMPTY) found.changed = index;
    else [found.added, found.alsoAdded] = [index, found.added];
  }
  return found;
}

/**
 * What a server with no state needs: is `before` reachable, and is `after` exactly one legal mark later?
 * @example
 * checkMove('X../.../...', 'XX./.../...').problem; // → 'wrong-player'
 */
export function checkMove(before: BoardInput, after: BoardInput, rules?: Rules): MoveCheck {
  const subject = readSubject(before, rules);
  const { shape } = subject.ruleset;
  const old = subject.cells;
  const { cells } = readBoard(after, shape);
  const outcome = outcomeOf(subject);
  const { removed, changed, added, alsoAdded } = differences(old, cells);
  const place = (index: number): string => nameOfIndex(shape, index);
  const refuse = (problem: Exclude<MoveProblem, 'forbidden'>, message: string): MoveCheck => ({
    ok: false,
    problem,
    message,
  });

  if (outcome.code > DRAW)
    return refuse(
      'unreachable',
      `no legal game reaches the board before the move: ${verdicts[outcome.code]}`,
    );
  if (removed !== NONE)
    return refuse('mark-removed', `the ${playerOf(old[removed])} at ${place(removed)} is gone`);
  if (changed !== NONE)
    return refuse(
      'mark-changed',
      `the ${playerOf(old[changed])} at ${place(changed)} became an ${playerOf(cells[changed])}`,
    );
  if (added === NONE) return refuse('no-change', 'the two boards are the same');
  const position = positionOf(outcome, cells[added]);
  if (position.code !== ONGOING) return gameOver(position);
  if (alsoAdded !== NONE)
    return refuse('several-marks', `there are new marks at both ${place(added)} and ${place(alsoAdded)}`);
  if (position.mover !== cells[added])
    return refuse(
      'wrong-player',
      `${playerOf(cells[added])} played ${place(added)} on ${playerOf(position.mover)}'s turn`,
    );
  // The cell was empty, so it is not occupied.
  return playCell(position, added) as MoveCheck;
}

import { type BoardInput, type Cell, EMPTY, type Mark, type Player, playerOf } from '../board/board.js';
import { readCheckedBoard } from '../board/read.js';
import { cellAt, cellName } from '../geometry/shape.js';
import { DRAW, ONGOING } from '../kernel/codes.js';
import { type Rules, readRules } from '../rules/rules.js';
import type { Ruleset } from '../rules/ruleset.js';
import { isSupported } from './gravity.js';
import { outcomeOf } from './outcome.js';
import { winsAt } from './runs.js';
import { scanInput } from './scan.js';
import { type Verdict, verdicts } from './verdict.js';

/** Why one board is not a legal move after another. Of several, the first in this list is given. */
export type MoveProblem =
  | 'unreachable'
  | 'mark-removed'
  | 'mark-changed'
  | 'no-change'
  | 'game-over'
  | 'several-marks'
  | 'wrong-player'
  | 'floating';

/** The move and the state that it leads to, or what is wrong. */
export type MoveCheck =
  | { ok: true; cell: Cell; player: Player; verdict: Verdict }
  | { ok: false; problem: MoveProblem; message: string };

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

function accept(ruleset: Ruleset, cells: Uint8Array, index: number): MoveCheck {
  const mark = cells[index] as Mark;
  const code = winsAt(ruleset, cells, index, mark) ? mark : cells.includes(EMPTY) ? ONGOING : DRAW;
  return { ok: true, cell: cellAt(ruleset.shape, index), player: playerOf(mark), verdict: verdicts[code] };
}

/** What a game server needs: is `before` reachable, and is `after` exactly one legal mark later? */
export function checkMove(before: BoardInput, after: BoardInput, rules?: Rules): MoveCheck {
  const scanned = scanInput(before, readRules(rules));
  const { ruleset } = scanned;
  // Reading `after` reuses the reader's buffer.
  const old = new Uint8Array(scanned.cells);
  const { cells } = readCheckedBoard(after, ruleset.shape);
  const { code, movers } = outcomeOf({ ...scanned, cells: old });
  const { removed, changed, added, alsoAdded } = differences(old, cells);
  const place = (index: number): string => cellName(cellAt(ruleset.shape, index));
  const refuse = (problem: MoveProblem, message: string): MoveCheck => ({ ok: false, problem, message });

  if (code > DRAW)
    return refuse('unreachable', `no legal game reaches the board before the move: ${verdicts[code]}`);
  if (removed !== NONE)
    return refuse('mark-removed', `the ${playerOf(old[removed])} at ${place(removed)} is gone`);
  if (changed !== NONE)
    return refuse(
      'mark-changed',
      `the ${playerOf(old[changed])} at ${place(changed)} became an ${playerOf(cells[changed])}`,
    );
  if (added === NONE) return refuse('no-change', 'the two boards are the same');
  if (code !== ONGOING) return refuse('game-over', `${playerOf(code)} had already won`);
  if (alsoAdded !== NONE)
    return refuse('several-marks', `there are new marks at both ${place(added)} and ${place(alsoAdded)}`);
  if (!movers.includes(cells[added] as Mark)) {
    return refuse(
      'wrong-player',
      `${playerOf(cells[added])} played ${place(added)} on ${playerOf(movers[0])}'s turn`,
    );
  }
  return isSupported(ruleset, cells, added)
    ? accept(ruleset, cells, added)
    : refuse('floating', `${place(added)} has an empty cell under it`);
}

import { type BoardInput, type Cell, EMPTY, type Mark, opponent } from '../board/board.js';
import { roomFrom } from '../geometry/directions.js';
import { cellAt } from '../geometry/shape.js';
import { badRules } from '../options.js';
import { type Rules, readRules } from '../rules/rules.js';
import type { Ruleset } from '../rules/ruleset.js';
import { Budget } from './budget.js';
import { isPlayable, rowOf } from './gravity.js';
import { outcomeOf } from './outcome.js';
import { marksBeyond, winsAlong, winsAt } from './runs.js';
import { scanInput } from './scan.js';

/** The cells that matter to the player to move. Each list looks at one mark, also within a turn of several. */
export interface Threats {
  /** A mark here wins. */
  wins: Cell[];
  /** The opponent's mark here would win. */
  blocks: Cell[];
  /** A mark here does not win, but leaves two or more cells that would. */
  forks: Cell[];
  /** The opponent's mark here would make a fork. */
  opponentForks: Cell[];
}

/** The immediate wins, blocks and forks. All are empty on a finished or impossible board, where nobody is to move. */
export function threats(board: BoardInput, rules?: Rules): Threats {
  const scanned = scanInput(board, readRules(rules));
  const { ruleset } = scanned;
  const { movers } = outcomeOf(scanned);
  if (movers.length === 0) return { wins: [], blocks: [], forks: [], opponentForks: [] };
  if (movers.length > 1)
    throw badRules('either player may be to move on this board', {
      reason: 'mover-open',
      option: 'first',
      advice: 'set first to "X" or "O"',
    });
  const cells = new Uint8Array(scanned.cells);
  const playable: number[] = [];
  const budget = new Budget(ruleset.budget);
  for (let index = 0; index < cells.length; index++) {
    if (!isPlayable(ruleset, cells, index)) continue;
    budget.spend(1 + (ruleset.directions.length >> 1));
    playable.push(index);
  }
  const [own, theirs] = [movers[0], opponent(movers[0])].map((mark) => {
    const wins = new Set(playable.filter((index) => winsAt(ruleset, cells, index, mark)));
    const forks = playable.filter(
      (index) => !wins.has(index) && winsAfter(ruleset, cells, index, mark, wins) >= 2,
    );
    return [[...wins], forks].map((indexes) => indexes.map((index) => cellAt(ruleset.shape, index)));
  });
  return { wins: own[0], blocks: theirs[0], forks: own[1], opponentForks: theirs[1] };
}

/** The number of winning cells after a mark at `index`. Only those at the ends of its runs, or above it, can change. */
function winsAfter(
  ruleset: Ruleset,
  cells: Uint8Array,
  index: number,
  mark: Mark,
  wins: ReadonlySet<number>,
): number {
  const above = ruleset.gravity && rowOf(ruleset, index) > 0 ? index - ruleset.columns : -1;
  cells[index] = mark;
  let count = wins.size + (above >= 0 && winsAt(ruleset, cells, above, mark) ? 1 : 0);
  for (const direction of ruleset.directions) {
    for (let way = -1; way <= 1; way += 2) {
      const distance = marksBeyond(ruleset, cells, index, mark, direction, way) + 1;
      const end = index + way * distance * direction.stride;
      if (end === above || !isPlayable(ruleset, cells, end)) continue;
      // Under exact k, a longer run can also spoil a cell that won before.
      const change = wins.has(end)
        ? Number(winsAt(ruleset, cells, end, mark)) - 1
        : Number(winsAlong(ruleset, cells, end, mark, direction));
      if (change !== 0 && distance <= roomFrom(ruleset.shape, index, direction, way)) count += change;
    }
  }
  cells[index] = EMPTY;
  return count;
}

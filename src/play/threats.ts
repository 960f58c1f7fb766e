import { type BoardInput, type Coordinates, EMPTY, type Mark, opponent } from '../board/board.js';
import { Budget, roomForCells, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellAbove } from '../geometry/columns.js';
import { cellBeyond, OFF_BOARD } from '../geometry/grid.js';
import { marksBeyond } from '../geometry/runs.js';
import { cellsAt } from '../geometry/shape.js';
import { moversOf, outcomeOf, readSubject } from '../judge/outcome.js';
import { badRules, conflict } from '../options.js';
import { completesLine, completesLineAlong, isPlayable } from '../rules/referee.js';
import type { Rules } from '../rules/rules.js';
import { has } from '../rules/ruleset.js';
import type { Position } from './position.js';
import { positionOf } from './start.js';

/** The cells that matter to the player to move. Each list looks at one mark, also within a turn of several. */
export interface Threats {
  /** A mark here wins. */
  wins: Coordinates[];
  /** The opponent's mark here would win. */
  blocks: Coordinates[];
  /** A mark here does not win, but leaves two or more cells that would. */
  forks: Coordinates[];
  /** The opponent's mark here would make a fork. */
  opponentForks: Coordinates[];
}

/**
 * The immediate wins, blocks and forks. All are empty on a finished or impossible board, where nobody is to move.
 * @example
 * threats('XX./OO./...').wins; // → [[0, 2]]
 */
export function threats(board: BoardInput, rules?: Rules): Threats {
  const subject = readSubject(board, rules);
  const { ruleset } = subject;
  if (has(ruleset, 'misere')) throw conflict('misere', 'under misere a line loses, so there are no threats');
  const outcome = outcomeOf(subject);
  const movers = moversOf(outcome);
  if (movers.length === 0) return { wins: [], blocks: [], forks: [], opponentForks: [] };
  if (movers.length > 1)
    throw badRules('either player may be to move on this board', {
      reason: 'mover-open',
      option: 'first',
      advice: 'set first or toMove to "X" or "O"',
    });
  const position = positionOf(outcome);
  const room = roomForCells(ruleset.budget);
  const [own, theirs] = [movers[0], opponent(movers[0])].map((mark) => {
    const budget = new Budget(ruleset.budget);
    const legal = position
      .legalCells(mark, budget, 1 + (ruleset.directions.length >> 1))
      .sort((a, b) => a - b);
    const listed = (isListed: (index: number) => boolean): number[] => {
      const indexes = legal.filter(isListed);
      room.spend(indexes.length * STEPS_A_LISTED_CELL);
      return indexes;
    };
    const wins = new Set(listed((index) => position.wouldEnd(index, mark)));
    const forks = listed((index) => !wins.has(index) && winsAfter(position, index, mark, wins, budget) >= 2);
    return [wins, forks].map((indexes) => cellsAt(ruleset.shape, [...indexes]));
  });
  return { wins: own[0], blocks: theirs[0], forks: own[1], opponentForks: theirs[1] };
}

/** The number of winning cells after a mark at `index`. Only those at the ends of its runs, or above it, can change. */
function winsAfter(
  { ruleset, cells }: Position,
  index: number,
  mark: Mark,
  wins: ReadonlySet<number>,
  budget: Budget,
): number {
  const above = ruleset.gravity ? cellAbove(ruleset, index) : OFF_BOARD;
  cells[index] = mark;
  const changed = above !== OFF_BOARD && completesLine(ruleset, cells, above, mark) ? [above] : [];
  for (const direction of ruleset.directions) {
    for (let way = -1; way <= 1; way += 2) {
      const distance = marksBeyond(ruleset, cells, index, mark, direction, way, ruleset.size) + 1;
      budget.spend(distance >> 4);
      const end = cellBeyond(ruleset, index, direction, way * distance);
      if (end === OFF_BOARD || changed.includes(end) || !isPlayable(ruleset, cells, end)) continue;
      // A longer run can also spoil a cell that won before.
      const isChanged = wins.has(end)
        ? !completesLine(ruleset, cells, end, mark)
        : completesLineAlong(ruleset, cells, end, mark, direction);
      if (isChanged) changed.push(end);
    }
  }
  cells[index] = EMPTY;
  return changed.reduce((count, cell) => (wins.has(cell) ? count - 1 : count + 1), wins.size);
}

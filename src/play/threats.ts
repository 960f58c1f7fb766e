import { type BoardInput, type Coordinates, EMPTY, type Mark, opponent, X } from '../board/board.js';
import { Budget, roomForCells, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellAbove } from '../geometry/columns.js';
import { cellBeyond, neighbourOf, OFF_BOARD } from '../geometry/grid.js';
import { marksBeyond } from '../geometry/runs.js';
import { cellsAt } from '../geometry/shape.js';
import { outcomesOf } from '../judge/outcome.js';
import { scanBoard, scratchCells } from '../judge/scan.js';
import type { Scan } from '../kernel/kernel.js';
import { badRules, conflict } from '../options.js';
import { ONGOING } from '../rules/codes.js';
import { completesLine, completesLineAlong, isLegal, isPlayable } from '../rules/referee.js';
import type { Rules } from '../rules/rules.js';
import { hasOnly, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { marksLeftInTurn } from '../rules/turns.js';
import { Game } from './game.js';
import { checkNoRules, type GameInput, gameFrom, positionToSearch } from './game-input.js';
import type { Position } from './position.js';
import { winsInTurn } from './turn-wins.js';

/** The cells that matter to the player to move. */
export interface Threats {
  /** The cells of any win within this turn. */
  wins: Coordinates[];
  /** The cells of any win in the opponent's next turn. */
  blocks: Coordinates[];
  /** A mark here does not win, but leaves two or more cells that would. */
  forks: Coordinates[];
  /** The opponent's mark here would make a fork. */
  opponentForks: Coordinates[];
}

/** The immediate wins, blocks and forks in a `Game` or a state. All are empty once it is over. */
export function threats(game: GameInput): Threats;
/**
 * The immediate wins, blocks and forks. All are empty on a finished or impossible board, where nobody is to move.
 * @example
 * threats('XX./OO./...').wins; // → [[0, 2]]
 */
export function threats(board: BoardInput, rules?: Rules): Threats;
export function threats(input: BoardInput | GameInput, rules?: Rules): Threats {
  const game = gameFrom(input, Game);
  if (game) checkNoRules('threats', rules);
  const { ruleset, cells, code, mover, plies, setUpTurns } = game
    ? positionToSearch(game)
    : turnOn(scanBoard(input, rules));
  checkLineWins(ruleset);
  if (code !== ONGOING) return { wins: [], blocks: [], forks: [], opponentForks: [] };
  const room = roomForCells(ruleset.budget);
  const marksLeft = marksLeftInTurn(setUpTurns ?? ruleset, plies - (setUpTurns?.placed ?? 0));
  const own = threatsOf(ruleset, cells, mover, marksLeft, room);
  const theirs = threatsOf(ruleset, cells, opponent(mover), ruleset.later, room);
  return { wins: own.wins, blocks: theirs.wins, forks: own.forks, opponentForks: theirs.forks };
}

function checkLineWins({ variants }: Ruleset): void {
  const reversing = variants.find(({ winner }) => winner(X) !== X);
  if (reversing)
    throw conflict(reversing.key, `under ${reversing.key} a line loses, so there are no threats`);
}

function turnOn(scan: Scan): Pick<Position, 'ruleset' | 'cells' | 'code' | 'mover' | 'plies' | 'setUpTurns'> {
  checkLineWins(scan.ruleset);
  const outcomes = outcomesOf(scan);
  const { ruleset, code, mover, plies } = outcomes[0];
  if (code === ONGOING && outcomes.length > 1)
    throw badRules('either player may be to move on this board', {
      reason: 'mover-open',
      option: 'first',
      advice: 'set first or toMove to "X" or "O"',
    });
  return { ruleset, cells: scratchCells(scan), code, mover, plies, setUpTurns: undefined };
}

function stepsACell({ directions }: Ruleset): number {
  return 1 + (directions.length >> 1);
}

function threatsOf(
  ruleset: Ruleset,
  cells: Uint8Array,
  mark: Mark,
  marksInTurn: number,
  room: Budget,
): Pick<Threats, 'wins' | 'forks'> {
  const budget = new Budget(ruleset.budget);
  const wins: number[] = [];
  const others: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== EMPTY || !isLegal(ruleset, cells, index, mark, budget)) continue;
    budget.spend(stepsACell(ruleset));
    (completesLine(ruleset, cells, index, mark) ? wins : others).push(index);
  }
  const winSet = wins.length > 0 ? new Set(wins) : undefined;
  const forks = changesOnlyNearby(ruleset)
    ? others.filter((index) => winsAfterByRuns(ruleset, cells, index, mark, winSet, budget) >= 2)
    : others.filter((index) => winsAfter(ruleset, cells, index, mark, budget) >= 2);
  const turnWins = marksInTurn === 1 ? wins : winsInTurn(ruleset, cells, mark, marksInTurn);
  room.spend((turnWins.length + forks.length) * STEPS_A_LISTED_CELL);
  return { wins: cellsAt(ruleset.shape, turnWins), forks: cellsAt(ruleset.shape, forks) };
}

/** The number of winning cells after a mark at `index`. */
function winsAfter(ruleset: Ruleset, cells: Uint8Array, index: number, mark: Mark, budget: Budget): number {
  budget.spend(cells.length * stepsACell(ruleset));
  let count = 0;
  cells[index] = mark;
  try {
    for (let cell = 0; cell < cells.length; cell++) {
      const completes = cells[cell] === EMPTY && completesLine(ruleset, cells, cell, mark);
      if (completes && isLegal(ruleset, cells, cell, mark, budget)) count++;
    }
  } finally {
    cells[index] = EMPTY;
  }
  return count;
}

/** Whether a mark changes what wins only at the ends of its runs, and above it. Renju never forbids a five. */
const changesOnlyNearby = /* @__PURE__ */ perRuleset((ruleset) =>
  hasOnly(ruleset, 'gravity', 'exact', 'caro', 'renju', 'wrap'),
);

/** `winsAfter`, from the cells that won before and those few. */
function winsAfterByRuns(
  ruleset: Ruleset,
  cells: Uint8Array,
  index: number,
  mark: Mark,
  wins: ReadonlySet<number> | undefined,
  budget: Budget,
): number {
  const { directions, size } = ruleset;
  const above = ruleset.gravity ? cellAbove(ruleset, index) : OFF_BOARD;
  cells[index] = mark;
  const changed = above !== OFF_BOARD && completesLine(ruleset, cells, above, mark) ? [above] : [];
  let count = (wins?.size ?? 0) + changed.length;
  let steps = 0;
  for (let d = 0; d < directions.length; d++) {
    const direction = directions[d];
    for (let way = -1; way <= 1; way += 2) {
      const distance = marksBeyond(ruleset, cells, index, mark, direction, way, size) + 1;
      steps += distance >> 4;
      const end =
        distance === 1
          ? neighbourOf(ruleset, index, direction, way)
          : cellBeyond(ruleset, index, direction, way * distance);
      if (end === OFF_BOARD || cells[end] !== EMPTY) continue;
      // A longer run can also spoil a cell that won before.
      const didWin = wins?.has(end);
      const isChanged = didWin
        ? !completesLine(ruleset, cells, end, mark)
        : completesLineAlong(ruleset, cells, end, mark, direction);
      if (!isChanged || changed.includes(end) || !isPlayable(ruleset, cells, end)) continue;
      changed.push(end);
      count += didWin ? -1 : 1;
    }
  }
  cells[index] = EMPTY;
  budget.spend(steps);
  return count;
}

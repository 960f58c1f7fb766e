// Lists positions with no memory of those already listed: each is entered only from the first of its parents.
import { type Board, EMPTY, type Mark } from '../board/board.js';
import { Budget } from '../budget.js';
import { leastImage } from '../judge/canonical.js';
import { decide } from '../judge/decide.js';
import { checkKeys, flag, wholeNumber } from '../options.js';
import { Position } from '../play/position.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import { isLegal } from '../rules/referee.js';
import type { Rules } from '../rules/rules.js';
import { atAnyTurn, type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { fitsToMove, marksOfX } from '../rules/turns.js';

/** Which positions to list. */
export interface PositionOptions {
  /** Only those with this many marks. */
  ply?: number;
  /** Only the `canonical` board of each class. */
  upToSymmetry?: boolean;
}

/** Whether a mark like the one just played, on an earlier cell, can also have been the last. */
function hasEarlierParent({ ruleset, cells }: Position, played: number, budget: Budget): boolean {
  const mark = cells[played] as Mark;
  for (let index = 0; index < played; index++) {
    if (cells[index] !== mark) continue;
    budget.spend(((ruleset.size >> 6) * ruleset.directions.length) >> 5);
    cells[index] = EMPTY;
    const isParent =
      decide(ruleset, cells) === ONGOING && isLegal(ruleset, cells, index, mark, new Budget(ruleset.budget));
    cells[index] = mark;
    if (isParent) return true;
  }
  return false;
}

/** Each position of one starter's games, or of one ply of them. It yields one object, reused. */
function* walk(ruleset: Ruleset, ply: number | undefined): Generator<Position> {
  const { size } = ruleset;
  const position = new Position(ruleset);
  const gapBudget = (): Budget => new Budget(ruleset.budget, 'finding the next position');
  let budget = gapBudget();
  let moves = 0;
  if (!ply) yield position;
  // From the last cell to the first, which meets canonical boards early.
  for (let index = size - 1; ; index--) {
    if (index < 0 || position.code !== ONGOING || position.plies === ply) {
      const lifted = position.lift();
      if (lifted === undefined) return;
      index = lifted;
    } else if (position.faultAt(index) === undefined) {
      if (++moves % 8 === 0) budget.spend(1 + (size >> 6));
      position.place(index);
      if (hasEarlierParent(position, index, budget)) {
        position.lift();
        continue;
      }
      index = size;
      if (ply !== undefined && position.plies < ply) continue;
      yield position;
      budget = gapBudget();
    }
  }
}

/**
 * Every reachable board once, made only as it is asked for, in memory that does not grow. `rules.shape` is required.
 * @example
 * [...positions(presets.ticTacToe, { upToSymmetry: true })].length; // → 765
 */
export function positions(rules: Rules, options: PositionOptions = {}): Iterable<Board> {
  const ruleset = rulesetFromRules(rules, 'positions');
  checkKeys(options, 'options', ['ply', 'upToSymmetry']);
  const ply = options.ply === undefined ? undefined : wholeNumber(options.ply, 'ply', 0);
  const upToSymmetry = flag(options.upToSymmetry, 'upToSymmetry');
  const [first] = ruleset.byStarter;
  const isListedAlready = ({ cells, plies }: Position): boolean =>
    2 * marksOfX(first, plies) === plies && decide(first, cells) <= DRAW;
  return {
    *[Symbol.iterator](): Generator<Board> {
      for (const [number, started] of atAnyTurn(ruleset).byStarter.entries()) {
        const isWanted = (plies: number): boolean =>
          plies <= ruleset.size && fitsToMove(ruleset.byStarter[number], plies);
        if (ply !== undefined && !isWanted(ply)) continue;
        for (const position of walk(started, ply)) {
          const { cells } = position;
          if (!isWanted(position.plies) || (upToSymmetry && leastImage(ruleset, cells) !== cells)) continue;
          if (number === 0 || !isListedAlready(position))
            yield { shape: [...ruleset.shape], cells: cells.slice() };
        }
      }
    },
  };
}

import type { Board } from '../board/board.js';
import { itemOf } from '../board/input.js';
import type { Rules } from '../rules/rules.js';
import { rulesetFromRules } from '../rules/ruleset.js';
import { type ReachableVerdict, reachableVerdict } from '../rules/verdict.js';
import { playListed, type Refused } from './move.js';
import { emptyPosition } from './start.js';
import { checkMoveList, type MoveList } from './target.js';

/** The final board, or the first illegal move, counted from 0. */
export type ReplayResult =
  { ok: true; board: Board; verdict: ReachableVerdict; problem?: undefined } | (Refused & { index: number });

/**
 * Plays a list of moves from the empty board, in time linear in their number, and names the first illegal one.
 * `rules.shape` is required. With `first: 'either'`, X starts unless `toMove` says otherwise.
 * @example
 * replay([4, 0, 4], presets.ticTacToe).problem; // → 'occupied'
 */
export function replay(moves: MoveList, rules: Rules): ReplayResult {
  const ruleset = rulesetFromRules(rules, 'replay');
  checkMoveList(moves);
  const position = emptyPosition(ruleset);
  for (let index = 0; index < moves.length; index++) {
    const refused = playListed(position, itemOf(moves, index), index);
    if (refused) return Object.assign({ ok: false, index }, refused);
  }
  return {
    ok: true,
    board: { shape: ruleset.shape.slice(), cells: position.cells },
    verdict: reachableVerdict(position.code),
  };
}

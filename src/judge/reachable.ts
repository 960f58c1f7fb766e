import type { BoardInput } from '../board/board.js';
import { DRAW } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { verdictOfBoard } from './scan.js';

/**
 * Whether some legal game reaches this board. The answer is exact.
 * @example
 * isReachable(['X', null, null, null, 'O', null, null, null, null]); // → true
 * isReachable('XXX/OO./O..'); // → false
 * @throws KinarowError `bad-board`, `bad-rules`, or `limit` if a search outruns `rules.budget`.
 */
export function isReachable(board: BoardInput, rules?: Rules): boolean {
  return verdictOfBoard(board, rules) <= DRAW;
}

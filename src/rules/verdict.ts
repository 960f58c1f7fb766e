import type { Player } from '../board/board.js';
import { DRAW, O_WON, X_WON } from './codes.js';

/** The name of each verdict code; `validateBatch` returns indexes into it. Codes 0 to 3 are reachable. */
export const verdicts = /* @__PURE__ */ Object.freeze([
  'ongoing',
  'x-won',
  'o-won',
  'draw',
  'bad-cell',
  'floating-mark',
  'bad-counts',
  'both-won',
  'moved-after-win',
  'no-last-move',
  'no-move-order',
  'undecided',
] as const);

/** What a board is: a state of a legal game, or the first reason that it cannot be one. */
export type Verdict = (typeof verdicts)[number];

/** The states of a legal game. */
export type ReachableVerdict = 'ongoing' | 'x-won' | 'o-won' | 'draw';

/** V8 reads a frozen array several times more slowly. */
const REACHABLE = /* @__PURE__ */ verdicts.slice(0, DRAW + 1) as ReachableVerdict[];

export function reachableVerdict(code: number): ReachableVerdict {
  return REACHABLE[code];
}

export function winnerOf(code: number): Player | null {
  return code === X_WON ? 'X' : code === O_WON ? 'O' : null;
}

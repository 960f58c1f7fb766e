import { type Mark, O, type Player, playerOf, X } from '../../board/board.js';
import { O_WON, X_WON } from '../../rules/codes.js';

/** How a game ends. */
export interface Ending {
  /** Undefined for a draw. */
  readonly winner: Mark | undefined;
  /** The marks on the board when the winner has won. */
  readonly end: number;
}

export function winnerByCode(code: number): Mark | undefined {
  return code === X_WON ? X : code === O_WON ? O : undefined;
}

/** Orders endings for a player: wins above 1 and the quickest highest, losses below -1 and the quickest lowest. */
export function meritOf({ winner, end }: Ending, player: Mark): number {
  if (!winner) return 0;
  return (winner === player ? 1 : -1) * (1 + 1 / end);
}

/** 1 for a player's win, -1 for a loss and 0 for a draw. */
export function scoreOf(ending: Ending, player: Mark): number {
  return Math.sign(meritOf(ending, player));
}

/** An ending as users get it, seen from a board with so many marks. */
export function outcomeOf(
  { winner, end }: Ending,
  played: number,
): { winner: Player | null; plies: number | null } {
  return winner ? { winner: playerOf(winner), plies: end - played } : { winner: null, plies: null };
}

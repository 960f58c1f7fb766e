// From yes-or-no questions to the value of a position.
import { type Mark, O, opponent, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import type { Position } from '../play/position.js';
import { O_WON, ONGOING, X_WON } from '../rules/codes.js';
import { codeOfLine } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';

export const NO_MOVE = -1;

/** An exact search. Marks are placed and lifted through it, so that it can keep up with its position. */
export interface Prover {
  readonly position: Position;
  readonly budget: Budget;
  /** Whether `attacker` can force a win with at most `horizon` marks on the board. The game must be on. */
  winsBy(attacker: Mark, horizon: number): boolean;
  /** If the last answer was the one that the mover wants, a move that gets it; NO_MOVE if every move does. */
  readonly move: number;
  place(index: number): void;
  lift(): void;
}

/** The outcome of perfect play. */
export interface Value {
  winner: Mark | undefined;
  /** The marks on the board when that player has won. */
  end: number;
  /** A move that keeps both; NO_MOVE if every move does. */
  move: number;
}

export function winnerByCode(code: number): Mark | undefined {
  return code === X_WON ? X : code === O_WON ? O : undefined;
}

/** The last ply past `safe` and up to `horizon` on which a line would win for this player; else `safe`. */
function lastChance(ruleset: Ruleset, player: Mark, safe: number, horizon: number): number {
  let ply = horizon;
  while (ply > safe && winnerByCode(codeOfLine(ruleset, moverAt(ruleset, ply))) !== player) ply--;
  return ply;
}

/** Iterative deepening, so that a short win is found on any board. It strides while looking further costs little. */
export function findValue(prover: Prover): Value {
  const { position, budget } = prover;
  const { ruleset, mover, plies, code } = position;
  let move = NO_MOVE;
  if (code !== ONGOING) return { winner: winnerByCode(code), end: plies, move };
  /** Nobody can force a win by this ply. */
  let safe = plies;

  function wins(player: Mark, horizon: number): boolean {
    const isWin = horizon > safe && prover.winsBy(player, horizon);
    if (horizon > safe && isWin === (player === mover)) move = prover.move;
    return isWin;
  }

  function shortestWin(winner: Mark, horizon: number): Value {
    let end = horizon;
    while (end - safe > 1) {
      const middle = (safe + end) >> 1;
      const sooner = lastChance(ruleset, winner, safe, middle);
      if (wins(winner, sooner)) end = sooner;
      else safe = middle;
    }
    return { winner, end, move };
  }

  const start = budget.spent;
  for (let stride = 2; safe < ruleset.size; ) {
    const before = budget.spent - start;
    const horizon = Math.min(ruleset.size, safe + stride);
    for (const player of [mover, opponent(mover)]) {
      const chance = lastChance(ruleset, player, safe, horizon);
      if (wins(player, chance)) return shortestWin(player, chance);
    }
    safe = horizon;
    if (safe - plies > 2 * ruleset.k && budget.spent - start < 2 * before) stride *= 2;
  }
  return { winner: undefined, end: safe, move };
}

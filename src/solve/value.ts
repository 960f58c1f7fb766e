// From yes-or-no questions to the value of a position.
import { type Mark, O, opponent, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import type { Position } from '../play/position.js';
import { O_WON, ONGOING, X_WON } from '../rules/codes.js';
import { codeOfLine } from '../rules/referee.js';
import { moverAt } from '../rules/turns.js';

export const NO_MOVE = -1;

/** A search for forced wins. Marks are placed and lifted through it, so that it can keep up with its position. */
export interface Prover {
  readonly position: Position;
  readonly budget: Budget;
  /** The plies by which it pays to look further each time. */
  readonly stride: number;
  /** How much more it may spend on choosing a move than a search in TypeScript, as its steps are quicker. */
  readonly speed: number;
  /** If the last answer was the one that the mover wants, a move that gets it; NO_MOVE if every move does. */
  readonly move: number;
  /** Starts a new budget. */
  grant(steps: number): void;
  /** Whether `attacker` can force a win with at most `horizon` marks on the board. The game must be on. */
  winsBy(attacker: Mark, horizon: number): boolean;
  place(index: number): void;
  lift(): void;
}

export function winnerByCode(code: number): Mark | undefined {
  return code === X_WON ? X : code === O_WON ? O : undefined;
}

/** What is known of perfect play from a prover's position. It stays true if the budget ends a search. */
export class Value {
  /** Nobody can force a win by this ply. */
  safe: number;
  winner: Mark | undefined;
  /** The winner can force a win by this ply. */
  end: number;
  /** A move that does as well for the mover as is known to be possible; NO_MOVE if every move does. */
  move = NO_MOVE;

  constructor(private readonly prover: Prover) {
    const { plies, code } = prover.position;
    this.safe = plies;
    this.end = plies;
    this.winner = winnerByCode(code);
  }

  /** Iterative deepening up to a ply, so that a short win is found on any board; then bisection, for the shortest. */
  deepen(last = Infinity): this {
    const { budget, position } = this.prover;
    const { ruleset, mover, plies, code } = position;
    const final = code === ONGOING ? Math.min(last, ruleset.size) : plies;
    const start = budget.spent;
    for (let { stride } = this.prover; !this.winner && this.safe < final; ) {
      const before = budget.spent - start;
      const horizon = Math.min(final, this.safe + stride);
      if (!this.wins(mover, horizon) && !this.wins(opponent(mover), horizon)) this.safe = horizon;
      // Where looking further has stopped costing more, small strides would only repeat the same search.
      if (horizon - plies > 2 * ruleset.k && budget.spent - start < 2 * before) stride *= 2;
    }
    while (this.winner && this.end - this.safe > 1) {
      const middle = (this.safe + this.end) >> 1;
      if (!this.wins(this.winner, middle)) this.safe = middle;
    }
    return this;
  }

  private wins(player: Mark, horizon: number): boolean {
    const { prover } = this;
    const { ruleset, mover } = prover.position;
    // Only some plies can end the game in this player's favour.
    let ply = horizon;
    while (ply > this.safe && winnerByCode(codeOfLine(ruleset, moverAt(ruleset, ply))) !== player) ply--;
    if (ply === this.safe) return false;
    const isWin = prover.winsBy(player, ply);
    if (isWin === (player === mover)) this.move = prover.move;
    if (isWin) [this.winner, this.end] = [player, ply];
    return isWin;
  }
}

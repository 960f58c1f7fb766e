// From yes-or-no questions to the value of a position.
import { type Mark, opponent } from '../../board/board.js';
import { ONGOING } from '../../rules/codes.js';
import { codeOfLine } from '../../rules/referee.js';
import { type Ending, meritOf, winnerByCode } from '../moves/ending.js';
import { NO_MOVE } from '../moves/legal.js';
import type { Book } from '../roles/book.js';
import { type Prover, winsAfter } from '../roles/prover.js';
import type { Task } from '../tasks/task.js';

/** What is known of perfect play from a prover's position. It stays true if a search is given up. */
export class Value implements Ending {
  /** Nobody can force a win by this ply. */
  safe: number;
  winner: Mark | undefined;
  /** The winner can force a win by this ply. */
  end: number;
  /** A move that does as well for the mover as is known to be possible; NO_MOVE if every move does. */
  move = NO_MOVE;
  /** Until `findMove` has run, a value that was not searched for has no move. */
  lacksMove = false;
  /** By move, where the book has them all. */
  endings: Map<number, Ending> | undefined;
  private stride: number;
  private readonly lastPly: number;

  constructor(private readonly prover: Prover) {
    const { ruleset, plies, code } = prover.position;
    this.safe = plies;
    this.end = plies;
    this.winner = winnerByCode(code);
    this.stride = prover.stride;
    this.lastPly = code === ONGOING ? ruleset.size : plies;
  }

  /** Starts with the opening book's answer, if it has one. */
  static withBook(prover: Prover, book: Book | undefined): Value {
    const { position } = prover;
    const ending = book?.endingOf(position);
    if (!ending) return new Value(prover);
    const value = Value.known(prover, ending, ending.winner ? ending.end - 1 : position.ruleset.size);
    value.endings = book?.endingsAfter(position);
    return value;
  }

  /** Starts with bounds that are known from elsewhere. */
  static known(prover: Prover, { winner, end }: Ending, safe: number): Value {
    const value = new Value(prover);
    value.winner = winner;
    value.end = end;
    value.safe = Math.max(safe, value.safe);
    value.lacksMove = true;
    return value;
  }

  get isExact(): boolean {
    return this.winner ? this.end - this.safe <= 1 : this.safe >= this.lastPly;
  }

  /** Takes in a win that another search has proved. `move` is the mover's first in it. */
  learn({ winner, end }: Ending, move = NO_MOVE): void {
    if (this.winner && this.end <= end) return;
    this.winner = winner;
    this.end = end;
    if (winner === this.prover.position.mover) this.move = move;
  }

  /** Finds out all that there is to know up to a ply. */
  *deepen(last = Infinity): Task<this> {
    yield* this.decide(last);
    yield* this.shorten(last);
    return this;
  }

  /** Iterative deepening until someone wins, so that a short win is found on any board. */
  *decide(last = Infinity): Task {
    const { meter, position } = this.prover;
    const { ruleset, mover, plies } = position;
    const final = Math.min(last, this.lastPly);
    const start = meter.spent;
    while (!this.winner && this.safe < final) {
      const before = meter.spent - start;
      const horizon = Math.min(final, this.safe + this.stride);
      if ((yield* this.wins(mover, horizon)) || (yield* this.wins(opponent(mover), horizon))) return;
      this.safe = horizon;
      // Where looking further has stopped costing more, small strides would only repeat the same search.
      if (horizon - plies > 2 * ruleset.k && meter.spent - start < 2 * before) this.stride *= 2;
    }
  }

  /** Bisection, for the shortest win. One that was learnt may be far off, so it goes no more than a stride at a time. */
  *shorten(last = Infinity): Task {
    while (this.winner && !this.isExact && this.safe < last) {
      const horizon = Math.min(last, this.safe + this.stride, (this.safe + this.end) >> 1);
      if (!(yield* this.wins(this.winner, horizon))) this.safe = horizon;
    }
  }

  /** Gives a value that was not searched for its move. */
  *findMove(): Task {
    if (!this.lacksMove) return;
    const { prover } = this;
    const { position } = prover;
    const { mover } = position;
    if (this.endings) {
      this.move = [...this.endings.keys()].find((move) => this.isKeptInBook(move)) as number;
    } else if (this.winner === mover || this.safe > position.plies) {
      yield* this.winner === mover
        ? prover.winsBy(mover, this.end)
        : prover.winsBy(opponent(mover), this.safe);
      this.move = prover.move;
    }
    this.lacksMove = false;
  }

  /** Whether a move wins as soon, or else holds out as long, as is known to be possible. */
  *isKeptBy(move: number): Task<boolean> {
    const { prover } = this;
    const { mover } = prover.position;
    if (move === this.move) return true;
    if (this.endings) return this.isKeptInBook(move);
    if (this.winner === mover) return yield* winsAfter(prover, move, mover, this.end);
    return !(yield* winsAfter(prover, move, opponent(mover), this.safe));
  }

  private isKeptInBook(move: number): boolean {
    const { mover } = this.prover.position;
    return meritOf(this.endings?.get(move) as Ending, mover) === meritOf(this, mover);
  }

  private *wins(player: Mark, horizon: number): Task<boolean> {
    const { prover } = this;
    const { position } = prover;
    // Only some plies can end the game in this player's favour.
    const favours = (ply: number): boolean =>
      winnerByCode(codeOfLine(position.ruleset, position.moverAt(ply))) === player;
    let ply = horizon;
    while (ply > this.safe && !favours(ply)) ply--;
    if (ply === this.safe) return false;
    const isWin = yield* prover.winsBy(player, ply);
    const suitsMover = isWin === (player === position.mover);
    if (suitsMover) this.move = prover.move;
    if (isWin) {
      this.winner = player;
      this.end = ply;
    }
    return isWin;
  }
}

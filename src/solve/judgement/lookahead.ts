// The engine for any game with windows: alpha-beta over the most promising moves, scored by the windows that are open.
import { EMPTY, type Mark, opponent } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import { ONGOING } from '../../rules/codes.js';
import { alternates } from '../../rules/turns.js';
import { winnerByCode } from '../moves/ending.js';
import { eachLegalMove, isLegalMove, toFront } from '../moves/legal.js';
import { ChainSearch } from '../proof/window-search.js';
import type { Assignment, Engine, Estimate } from '../roles/engine.js';
import { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';

/** Less a point for each ply that it takes. */
const WIN = 1e9;
/** What an open window is worth, by the marks that it lacks. */
const WORTH = [0, 60, 20, 5, 1];
/** Without gravity, the mover's windows are a move ahead of the opponent's. */
const TEMPO = 1.5;
/** Under gravity, what a threat gains by being in a row that falls to its owner as the board fills up. */
const RIGHT_ROW = 60;
/** A lead of this much is taken to be worth three quarters of a win. */
const CLEAR_LEAD = 250;
/** The moves that are tried in the first position, and in each after it. */
const ROOT_WIDTH = 24;
const WIDTH = 10;
/** Forced moves do not count toward the depth, so this bounds the call stack. */
const MOST_PLIES = 64;
/** A search of at least this depth also looks, in each position, for a chain of threats of up to so many plies. */
const LEAST_DEPTH_FOR_CHAINS = 3;
const CHAIN_PLIES = 7;

interface RootMove {
  /** Only an upper bound, unless the move is among the top. */
  score: number;
  variation: number[];
}

/** A win that a selective search sees is no proof, so it stays short of 1. */
function expectedResult(score: number): number {
  if (Math.abs(score) < WIN / 2) return 0.99 * Math.tanh(score / CLEAR_LEAD);
  return Math.sign(score) * (0.999 - (WIN - Math.abs(score)) / 20_000);
}

export class Lookahead implements Engine {
  isFinished = true;
  depth = 0;
  private readonly meter = new Meter();
  private position!: Position;
  private search!: ChainSearch;
  /** Best first. */
  private moves: RootMove[] = [];
  private top = 1;
  private seesChains = false;
  private task: Task | undefined;
  /** By plies from the root: the move that last refuted a line there, and the best play from there. */
  private readonly killers: number[] = [];
  private readonly variations: number[][] = [];

  constructor(position: Position) {
    this.moveTo(position);
  }

  get estimates(): Estimate[] {
    return this.moves
      .slice(0, this.top)
      .map(({ score, variation }) => ({ move: variation[0], score: expectedResult(score), variation }));
  }

  moveTo(position: Position): void {
    this.task?.return();
    this.isFinished = true;
    this.position = position.clone();
    this.search = new ChainSearch(this.position, this.meter);
  }

  assign({ moves, top, depth }: Assignment): void {
    this.task?.return();
    const { ruleset, plies } = this.position;
    this.top = top;
    this.depth = 0;
    this.seesChains = depth >= LEAST_DEPTH_FOR_CHAINS && alternates(ruleset);
    this.moves = this.shortlist(moves).map((move) => ({ score: 0, variation: [move] }));
    this.isFinished = false;
    this.task = this.deepen(Math.min(depth, ruleset.size - plies, MOST_PLIES));
  }

  think(): number {
    const before = this.meter.work;
    if (!this.isFinished) this.isFinished = this.task?.next().done ?? true;
    return this.meter.work - before;
  }

  release(): void {
    this.task?.return();
    this.isFinished = true;
    this.search.release();
  }

  /** The moves that are worth a search, in the order given. */
  private shortlist(moves: readonly number[]): readonly number[] {
    if (moves.length <= Math.max(ROOT_WIDTH, this.top)) return moves;
    const allowed = new Set(moves);
    const promising = this.promisingMoves(ROOT_WIDTH).filter((move) => allowed.has(move));
    const listed = new Set(promising);
    for (const move of moves) if (listed.size < Math.max(WIDTH, this.top)) listed.add(move);
    return moves.filter((move) => listed.has(move));
  }

  /** Iterative deepening. The `top` best get exact scores, and each other move has only to show that it is no better. */
  private *deepen(deepest: number): Task {
    const { moves, top } = this;
    for (let depth = 1; depth <= deepest; depth++) {
      for (let place = 0; place < moves.length; place++) {
        const move = moves[place];
        const [cell] = move.variation;
        const floor = place < top ? -Infinity : moves[top - 1].score;
        const score = yield* this.scoreAfter(cell, depth - 1, 1, floor, Infinity);
        if (score <= floor) continue;
        move.score = score;
        move.variation = [cell, ...this.variations[1]];
        this.raise(place);
      }
      this.depth = depth;
      if (moves.slice(0, top).every(({ score }) => Math.abs(score) > WIN / 2)) return;
    }
  }

  private raise(from: number): void {
    const { moves } = this;
    const [move] = moves.splice(from, 1);
    let place = Math.min(from, this.top);
    while (place > 0 && moves[place - 1].score < move.score) place--;
    moves.splice(place, 0, move);
  }

  private *scoreAfter(move: number, depth: number, ply: number, alpha: number, beta: number): Task<number> {
    const { search, position } = this;
    const { mover } = position;
    search.place(move);
    try {
      if (position.mover === mover) return yield* this.negamax(depth, ply, alpha, beta);
      return -(yield* this.negamax(depth, ply, -beta, -alpha));
    } finally {
      search.lift();
    }
  }

  private *negamax(depth: number, ply: number, alpha: number, beta: number): Task<number> {
    const { search, meter, position, variations } = this;
    const { ruleset, code, mover, plies } = position;
    meter.spend(2);
    if (meter.isDue) yield* meter.pause();
    variations[ply] = [];

    // 1. The end of the game.
    const winner = winnerByCode(code);
    if (code !== ONGOING) return winner ? (winner === mover ? 1 : -1) * (WIN - ply) : 0;

    // 2. A chain of threats, and the evaluation. A forced move costs no depth.
    const forced = ply < MOST_PLIES ? search.forcedMoves() : undefined;
    if (!forced && this.seesChains && search.windows.fewestGaps(mover) <= 2) {
      const horizon = Math.min(ruleset.size, plies + CHAIN_PLIES);
      if (yield* search.winsBy(mover, horizon)) return WIN - ply - CHAIN_PLIES;
    }
    if (!forced && depth <= 0)
      return this.worth(mover) * (ruleset.gravity ? 1 : TEMPO) - this.worth(opponent(mover));

    // 3. The moves, the killer first.
    const moves = forced ?? this.promisingMoves(WIDTH);
    let best = -Infinity;
    for (const move of toFront(moves, moves.indexOf(this.killers[ply]))) {
      if (!isLegalMove(position, move, meter)) continue;
      const score = yield* this.scoreAfter(
        move,
        forced ? depth : depth - 1,
        ply + 1,
        Math.max(alpha, best),
        beta,
      );
      if (score <= best) continue;
      best = score;
      variations[ply] = [move, ...variations[ply + 1]];
      if (best < beta) continue;
      if (!forced) this.killers[ply] = move;
      break;
    }
    if (best > -Infinity) return best;
    // The only block may be a foul.
    return forced ? ply + 2 - WIN : 0;
  }

  /** Up to `width` cells next to the action, which need not be legal; under gravity, also the columns far from it. */
  private promisingMoves(width: number): number[] {
    const { position, meter } = this;
    const { k, gravity } = position.ruleset;
    const moves = this.search.openCells(k - 1, k - 1).slice(0, width);
    if (!gravity && moves.length > 0) return moves;
    for (const move of eachLegalMove(position, meter)) {
      if (moves.length === width) break;
      if (!moves.includes(move)) moves.push(move);
    }
    return moves;
  }

  private worth(mark: Mark): number {
    const { windows } = this.search;
    const { k, gravity } = this.position.ruleset;
    let sum = gravity ? RIGHT_ROW * this.threatsInRightRows(mark) : 0;
    for (let gaps = 1; gaps < k; gaps++)
      sum += windows.count(mark, gaps) * WORTH[Math.min(gaps, WORTH.length - 1)];
    return sum;
  }

  /** The odd rows fall to the player who places the odd plies. */
  private threatsInRightRows(mark: Mark): number {
    const { windows } = this.search;
    const { ruleset, cells, plies } = this.position;
    const { rows, columns } = ruleset;
    const getsOddRows = this.position.moverAt((plies + 1) | 1) === mark;
    let count = 0;
    for (let window = windows.next(mark, 1); window >= 0; window = windows.next(mark, 1, window)) {
      const gap = windows.cellsOf(window).find((index) => cells[index] === EMPTY) as number;
      const isOddRow = (rows - (Math.floor(gap / columns) % rows)) % 2 === 1;
      if (isOddRow === getsOddRows) count++;
    }
    return count;
  }
}

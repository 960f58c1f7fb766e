// Judgement: alpha-beta to a limited depth over the most promising moves, scored by the windows that are open.
import { EMPTY, type Mark, opponent } from '../board/board.js';
import { unlessLimited } from '../budget.js';
import { ONGOING } from '../rules/codes.js';
import { toFront } from './search.js';
import type { ChainSearch } from './threat-search.js';
import { winnerByCode } from './value.js';

/** Less a point for each ply that it takes. */
const WIN = 1e9;
/** What an open window is worth, by the marks that it lacks. */
const WORTH = [0, 60, 20, 5, 1];
/** Without gravity, the mover's windows are a move ahead of the opponent's. */
const TEMPO = 1.5;
/** Under gravity, what a threat gains by being in a row that falls to its owner as the board fills up. */
const RIGHT_ROW = 60;
/** The moves that are tried in each position after the first. */
const WIDTH = 10;
/** Forced moves do not count toward the depth, so this bounds the call stack. */
const MOST_PLIES = 64;

export class Lookahead {
  /** By plies from the root, the move that last refuted a line there. */
  private readonly killers: number[] = [];

  /** Each position is also searched for a chain of threats of up to `chainPlies`. */
  constructor(
    private readonly search: ChainSearch,
    private readonly chainPlies: number,
  ) {}

  /** Sorts legal moves, best first, by iterative deepening for as long as the budget lasts. */
  rank(moves: number[], mostDepth: number): void {
    const { ruleset, plies } = this.search.position;
    const last = moves.length > 1 ? Math.min(mostDepth, ruleset.size - plies, MOST_PLIES) : 0;
    unlessLimited(() => {
      for (let depth = 1, best = 0; depth <= last && Math.abs(best) < WIN / 2; depth++) {
        best = -Infinity;
        for (const [place, move] of [...moves].entries()) {
          const score = this.scoreAfter(move, depth - 1, 1, best, Infinity);
          if (score > best) toFront(moves, place);
          best = Math.max(best, score);
        }
      }
    }, undefined);
  }

  private scoreAfter(move: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { search } = this;
    const { mover } = search.position;
    search.place(move);
    try {
      return search.position.mover === mover
        ? this.negamax(depth, ply, alpha, beta)
        : -this.negamax(depth, ply, -beta, -alpha);
    } finally {
      search.lift();
    }
  }

  private negamax(depth: number, ply: number, alpha: number, beta: number): number {
    const { search, chainPlies } = this;
    const { ruleset, code, mover, plies } = search.position;
    search.budget.spend(1);
    if (code !== ONGOING)
      return winnerByCode(code) ? (winnerByCode(code) === mover ? 1 : -1) * (WIN - ply) : 0;
    const forced = ply < MOST_PLIES ? search.forcedMoves() : undefined;
    if (!forced && chainPlies > 0 && search.windows.fewestGaps(mover) <= 2) {
      if (search.winsBy(mover, Math.min(ruleset.size, plies + chainPlies))) return WIN - ply - chainPlies;
    }
    if (!forced && depth <= 0)
      return this.worth(mover) * (ruleset.gravity ? 1 : TEMPO) - this.worth(opponent(mover));
    const moves = forced ?? promisingMoves(search, WIDTH);
    let best = -Infinity;
    for (const move of toFront(moves, moves.indexOf(this.killers[ply]))) {
      if (!search.isLegal(move)) continue;
      best = Math.max(
        best,
        this.scoreAfter(move, forced ? depth : depth - 1, ply + 1, Math.max(alpha, best), beta),
      );
      if (best < beta) continue;
      if (!forced) this.killers[ply] = move;
      break;
    }
    // In Renju the only block may be a foul.
    return best > -Infinity ? best : forced ? ply + 2 - WIN : 0;
  }

  private worth(mark: Mark): number {
    const { windows, position } = this.search;
    const { k, gravity, starter, rows, columns } = position.ruleset;
    let sum = 0;
    for (let gaps = 1; gaps < k; gaps++)
      sum += windows.count(mark, gaps) * WORTH[Math.min(gaps, WORTH.length - 1)];
    for (
      let window = gravity ? windows.next(mark, 1) : -1;
      window >= 0;
      window = windows.next(mark, 1, window)
    ) {
      const gap = windows.cellsOf(window).find((index) => position.cells[index] === EMPTY) as number;
      const isOddRow = (rows - (Math.floor(gap / columns) % rows)) % 2 === 1;
      if (isOddRow === (mark === starter)) sum += RIGHT_ROW;
    }
    return sum;
  }
}

/** Up to `width` cells next to the action, which need not be legal; under gravity, also the columns far from it. */
export function promisingMoves(search: ChainSearch, width: number): number[] {
  const { k, gravity } = search.position.ruleset;
  const moves = search.openCells(k - 1, k - 1);
  if (gravity || moves.length === 0) moves.push(...search.movesBut(moves).slice(0, width));
  return moves.slice(0, width);
}

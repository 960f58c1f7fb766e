// The choice of a move at each level.
import { opponent } from '../board/board.js';
import { Budget, unlessLimited } from '../budget.js';
import { Random } from '../generate/random.js';
import type { Position } from '../play/position.js';
import { ONGOING } from '../rules/codes.js';
import { Search } from './search.js';
import { NO_MOVE, winnerByCode } from './value.js';

const DEPTHS = [0, 2, 3, 4, Infinity];

export function chooseCell(position: Position, level: number, seed: number): number {
  const { mover, plies, ruleset } = position;
  const search = new Search(position, new Budget(1_000_000));
  let moves = new Random(seed).shuffle(search.legalMoves());
  const winsAfter = (index: number, player: typeof mover, horizon: number): boolean => {
    search.place(index);
    const isWin =
      position.code === ONGOING ? search.winsBy(player, horizon) : winnerByCode(position.code) === player;
    search.lift();
    return isWin;
  };
  unlessLimited(() => {
    const last = Math.min(ruleset.size, plies + DEPTHS[level - 1]);
    for (let horizon = plies + 1; horizon <= last && moves.length > 1; horizon++) {
      const win = moves.find((index) => winsAfter(index, mover, horizon));
      const kept =
        win === undefined ? moves.filter((index) => !winsAfter(index, opponent(mover), horizon)) : [win];
      if (kept.length === 0) return;
      moves = kept;
    }
  }, undefined);
  return moves[0] ?? NO_MOVE;
}

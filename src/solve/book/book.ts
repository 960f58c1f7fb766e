// The opening book of Connect Four. scripts/book/ computes it with the solver, and writes entries.ts. That holds only
// the even plies, since an odd one follows from the next by a step of minimax.
import { countMarks } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import { ONGOING } from '../../rules/codes.js';
import { type Ending, meritOf, winnerByCode } from '../moves/ending.js';
import { everyLegalMove } from '../moves/legal.js';
import type { Book } from '../roles/book.js';
import { BOOK_PLIES, isConnectFour } from './connect-four.js';
import { ENTRIES } from './entries.js';
import { DRAWN_ENTRY, MISSING_ENTRY, Slots } from './slots.js';

/** By ply, each made on first use. */
const slotsByPly: Slots[] = [];

export const connectFourBook: Book = { endingOf, endingsAfter };

function endingOf(position: Position): Ending | undefined {
  const { ruleset, plies, code, mover } = position;
  if (plies > BOOK_PLIES || code !== ONGOING || !isConnectFour(ruleset)) return undefined;
  if (plies % 2 === 0) return storedEnding(position);
  const endings = endingsAfter(position);
  return endings && [...endings.values()].reduce((a, b) => (meritOf(b, mover) > meritOf(a, mover) ? b : a));
}

function endingsAfter(position: Position): Map<number, Ending> | undefined {
  if (position.plies >= BOOK_PLIES || !isConnectFour(position.ruleset)) return undefined;
  const endings = new Map<number, Ending>();
  for (const move of everyLegalMove(position)) {
    position.place(move);
    const winner = winnerByCode(position.code);
    const ending = winner ? { winner, end: position.plies } : endingOf(position);
    position.lift();
    if (!ending) return undefined;
    endings.set(move, ending);
  }
  return endings;
}

/** On a set-up board too, the mover at an even ply stands for the player who started. */
function storedEnding(position: Position): Ending | undefined {
  const { cells, plies, mover } = position;
  if (position.setUpTurns && 2 * countMarks(cells).X !== plies) return undefined;
  slotsByPly[plies] ??= new Slots(plies);
  const entry = ENTRIES[plies / 2].charCodeAt(slotsByPly[plies].slotOf(cells, mover));
  if (!(entry > MISSING_ENTRY)) return undefined;
  const end = entry - DRAWN_ENTRY;
  // The slot of a board that no game reaches claims a win at once, only because that compresses best.
  if (position.setUpTurns && end === plies + 1 && !winsAtOnce(position)) return undefined;
  return { winner: end === 0 ? undefined : position.moverAt(end), end };
}

function winsAtOnce(position: Position): boolean {
  return everyLegalMove(position).some((move) => position.wouldEnd(move, position.mover));
}

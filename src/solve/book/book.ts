// The opening book of Connect Four. scripts/book/ computes it with the solver, and writes entries.ts. That holds only
// the even plies, since an odd one follows from the next by a step of minimax.
import type { Position } from '../../play/position.js';
import { ONGOING } from '../../rules/codes.js';
import { hasOnly, type Ruleset } from '../../rules/ruleset.js';
import { alternates } from '../../rules/turns.js';
import { type Ending, meritOf, winnerByCode } from '../moves/ending.js';
import { everyLegalMove } from '../moves/legal.js';
import { ENTRIES } from './entries.js';
import { BOOK_PLIES, COLUMNS, DRAWN_ENTRY, MISSING_ENTRY, ROWS, Slots } from './slots.js';

export { BOOK_PLIES };

/** By ply, each made on first use. */
const slotsByPly: Slots[] = [];

export function isConnectFour(ruleset: Ruleset): boolean {
  const { shape, rows, columns, k, gravity } = ruleset;
  const isUsualBoard = shape.length === 2 && rows === ROWS && columns === COLUMNS;
  return isUsualBoard && k === 4 && gravity && hasOnly(ruleset, 'gravity') && alternates(ruleset);
}

/** Undefined for any other game, for a set-up board or a finished one, and past the book's last ply. */
export function endingInBook(position: Position): Ending | undefined {
  const { ruleset, plies, code, setUpTurns } = position;
  if (plies > BOOK_PLIES || code !== ONGOING || setUpTurns || !isConnectFour(ruleset)) return undefined;
  return plies % 2 === 0 ? storedEnding(position) : bestEnding(position);
}

/** How the game ends after a move from a position before the book's last ply. */
export function endingAfter(position: Position, move: number): Ending | undefined {
  position.place(move);
  const winner = winnerByCode(position.code);
  const ending = winner ? { winner, end: position.plies } : endingInBook(position);
  position.lift();
  return ending;
}

function storedEnding(position: Position): Ending | undefined {
  const { ruleset, cells, plies } = position;
  slotsByPly[plies] ??= new Slots(plies);
  const entry = ENTRIES[plies / 2].charCodeAt(slotsByPly[plies].slotOf(cells, ruleset.starter));
  if (!(entry > MISSING_ENTRY)) return undefined;
  const end = entry - DRAWN_ENTRY;
  return { winner: end === 0 ? undefined : position.moverAt(end), end };
}

function bestEnding(position: Position): Ending | undefined {
  const { mover } = position;
  let best: Ending | undefined;
  for (const move of everyLegalMove(position)) {
    const ending = endingAfter(position, move);
    if (!ending) return undefined;
    if (!best || meritOf(ending, mover) > meritOf(best, mover)) best = ending;
  }
  return best;
}

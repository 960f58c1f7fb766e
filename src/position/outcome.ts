import { type Mark, O, X } from '../board/board.js';
import { DRAW, NO_MOVE_ORDER, ONGOING } from '../kernel/codes.js';
import type { Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { ordersOf } from './orders.js';
import { type Ending, Position } from './position.js';
import { positionOf, type Scanned } from './scan.js';

/** A board's verdict, with every way that its game can have begun and ended. */
export interface Outcome {
  code: number;
  position: Position | undefined;
  endings: Ending[];
  /** Who may move next: nobody, one player, or with `first: 'either'` perhaps both. */
  movers: Mark[];
}

/** Only the final code of a board that needs a search, so it stops at the first order that it finds. Throws `limit` when the budget runs out. */
export function settle(ruleset: Ruleset, cells: Uint8Array, code: number): number {
  const position = new Position(ruleset, cells, code);
  if (position.code > DRAW) return position.code;
  const orders = ordersOf(position);
  for (const ending of position.endings()) if (orders.exists(ending)) return position.code;
  return NO_MOVE_ORDER;
}

export function outcomeOf(scanned: Scanned): Outcome {
  const position = positionOf(scanned);
  if (!position || position.code > DRAW)
    return { code: (position ?? scanned).code, position, endings: [], movers: [] };
  const orders = ordersOf(position);
  const endings = position.endings().filter((ending) => orders.exists(ending));
  const code = endings.length > 0 ? position.code : NO_MOVE_ORDER;
  const next =
    code === ONGOING
      ? endings.map(({ starter }) => moverAt(position.ruleset, starter, position.x + position.o + 1))
      : [];
  return { code, position, endings, movers: ([X, O] as const).filter((mark) => next.includes(mark)) };
}

// What a player does in an opening, and the check that a value is such a thing.
import type { Player } from '../board/board.js';
import { badBoard } from '../board/input.js';
import type { KinarowError } from '../error.js';
import { isObject } from '../options.js';
import { type Move, targetOf } from '../play/target.js';
import type { Ruleset } from '../rules/ruleset.js';
import { quote } from '../text.js';

/**
 * One step of an opening: to place the next stone, take a colour, declare how many fifth stones will be offered,
 * offer them, or keep one of them. A `Stone` is a `Move` or a point, and in an `Opening` it is a cell.
 */
export type Action<Stone = Move | string> =
  { place: Stone } | { take: Player } | { declare: number } | { offer: Stone[] } | { keep: Stone };

export type ActionKind = 'place' | 'take' | 'declare' | 'offer' | 'keep';

function noAction(summary: string): KinarowError {
  return badBoard(summary, { reason: 'bad-move' });
}

export function kindOf(action: Action): ActionKind {
  return Object.keys(action)[0] as ActionKind;
}

/** A copy, which no getter can change afterwards. It throws if the value is no action at all. */
export function readAction(ruleset: Ruleset, value: unknown): Action {
  const entries = isObject(value) ? Object.entries(value).filter(([, part]) => part !== undefined) : [];
  const [kind, part] = entries.length === 1 ? entries[0] : [];
  const stoneOf = (move: unknown, number?: number): Move | string => targetOf(ruleset, move, number).given;
  switch (kind) {
    case 'place':
      return { place: stoneOf(part) };
    case 'keep':
      return { keep: stoneOf(part) };
    case 'take':
      if (part === 'X' || part === 'O') return { take: part };
      throw noAction(`take must be "X" or "O", not ${quote(part)}`);
    case 'declare':
      if (Number.isInteger(part)) return { declare: part as number };
      throw noAction(`declare must be a whole number, not ${quote(part)}`);
    case 'offer':
      if (Array.isArray(part)) return { offer: Array.from(part, stoneOf) };
      throw noAction(`offer must be an array of moves, not ${quote(part)}`);
  }
  const keys = entries.slice(0, 5).map(([key]) => quote(key));
  const given = keys.length > 0 ? `an object with ${keys.join(' and ')}` : quote(value);
  throw noAction(
    `an action is an object with one of the keys place, take, declare, offer and keep, not ${given}`,
  );
}

// The two opening rules that the page plays.
import { type Action, type Cell, Game, type Opening, playOpening } from 'kinarow';
import { pointName } from 'kinarow/board';
import { isSameCell } from './cells.js';
import { atEndOf, type Position } from './position.js';
import { Refusal, sentence } from './words.js';

export const OPENINGS = {
  swap2: { title: 'Swap2', game: 'Standard Gomoku' },
  'taraguchi-10': { title: 'Taraguchi-10', game: 'Renju' },
};

export type PageOpening = keyof typeof OPENINGS;

export function isPageOpening(name: string): name is PageOpening {
  return Object.hasOwn(OPENINGS, name);
}

export function afterAction(position: Position, action: Action): Position {
  const result = playOpening(position.opening as Opening, action);
  if (!result.ok) throw new Refusal(sentence(result.message));
  const { opening } = result;
  return atEndOf(Game.fromJSON(opening.game), { rules: position.rules, opening });
}

/** A second click takes a stone off the offer. */
export function toggled(offer: Cell[], cell: Cell): Cell[] {
  const others = offer.filter((other) => !isSameCell(other, cell));
  return others.length < offer.length ? others : [...offer, cell];
}

/** What a click on the last of these cells asks for. They go as points, so that a refusal names them so. */
export function actionFor({ next, rules }: Opening, cells: Cell[], isOffer: boolean): Action {
  const points = cells.map((cell) => pointName(cell, rules.shape ?? []));
  if (isOffer) return { offer: points };
  if (!next.keep && !next.place) throw new Refusal('First take a colour.');
  return next.keep ? { keep: points[0] } : { place: points[0] };
}

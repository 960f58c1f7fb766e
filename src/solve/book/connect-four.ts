import { hasOnly, type Ruleset } from '../../rules/ruleset.js';
import { alternates } from '../../rules/turns.js';

export const ROWS = 6;
export const COLUMNS = 7;
/** The book has every position of up to this many marks. From there on, a search takes a second or two at the most. */
export const BOOK_PLIES = 8;

export function isConnectFour(ruleset: Ruleset): boolean {
  const { shape, rows, columns, k, gravity } = ruleset;
  const isUsualBoard = shape.length === 2 && rows === ROWS && columns === COLUMNS;
  return isUsualBoard && k === 4 && gravity && hasOnly(ruleset, 'gravity') && alternates(ruleset);
}

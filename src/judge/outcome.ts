import type { Mark } from '../board/board.js';
import { readBoard } from '../board/read.js';
import { Budget } from '../budget.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import { type Rules, readRules } from '../rules/rules.js';
import { type Ruleset, rulesetFor } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { ordersOf } from '../search/orders.js';
import { faultOf, surveysOf } from './decide.js';
import type { Survey } from './survey.js';

/** A board that has been read, and the rules for its shape. The cells are the reader's own. */
export interface Subject {
  ruleset: Ruleset;
  cells: Uint8Array;
}

export function readSubject(board: unknown, rules: Rules | undefined): Subject {
  const settings = readRules(rules);
  const { shape, cells } = readBoard(board, settings.shape);
  return { ruleset: rulesetFor(settings, shape), cells };
}

/** A board's verdict, with every way that its game can have begun and ended. */
export interface Outcome {
  code: number;
  /** One for each player who can have started, each with only the last marks that some order of moves ends on. */
  games: Survey[];
  /** The first of those; or on an impossible board, the one that the verdict is about. */
  main: Survey;
}

export function outcomeOf({ ruleset, cells }: Subject): Outcome {
  const surveys = surveysOf(ruleset, cells, new Budget(ruleset.budget));
  const games = surveys
    .filter(({ code }) => code <= DRAW)
    .map((one) => {
      const orders = ordersOf(one);
      return { ...one, lasts: one.lasts.filter((last) => orders.exists(last)) };
    })
    .filter(({ lasts }) => lasts.length > 0);
  if (games.length > 0) return { code: games[0].code, games, main: games[0] };
  const main = surveys.reduce((best, one) => (faultOf(one) > faultOf(best) ? one : best));
  return { code: faultOf(main), games, main };
}

/** Who may move next, X first: nobody, one player, or with `first: 'either'` perhaps both. */
export function moversOf({ code, games }: Outcome): Mark[] {
  return code === ONGOING ? games.map(({ ruleset, plies }) => moverAt(ruleset, plies + 1)).sort() : [];
}

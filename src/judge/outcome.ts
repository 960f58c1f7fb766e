// From a scan to a verdict. Each step is taken only if those before it leave the verdict open: the scan's own code,
// the kernel's short search, the survey of the runs, and last a search for an order of moves.
import type { Mark } from '../board/board.js';
import { Budget } from '../budget.js';
import { ANY_COMMON_CELL, GAVE_UP, IF_ORDERED, NO_CELL, ORDER_FOUND, UNSETTLED } from '../kernel/codes.js';
import type { Scan } from '../kernel/kernel.js';
import { screenOf } from '../kernel/screen.js';
import { DRAW, NO_MOVE_ORDER, O_WON, X_WON } from '../rules/codes.js';
import type { Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { hasAnyOrder, hasEasyOrder, ordersOf } from '../search/orders.js';
import type { Orders } from '../search/task.js';
import { isCovered, type Survey, survey } from './survey.js';

/** What a board is if one given player started. Its survey and last marks need the scan to be good still. */
export class Outcome {
  readonly code: number;
  readonly plies: number;
  private surveyed: Survey | undefined = undefined;
  private orders: Orders | undefined = undefined;
  /** The first of the survey's last marks that is proved to end a game, if any was tried. */
  provedLast: number | undefined = undefined;

  /** `ruleset` is the scan's, with one starter. */
  constructor(
    readonly scan: Scan,
    readonly ruleset: Ruleset,
    readonly budget: Budget,
  ) {
    const code =
      ruleset === scan.ruleset ? scan.code : screenOf(ruleset).codeOf(scan.x, scan.o, scan.findings);
    this.plies = scan.x + scan.o;
    this.code = code < UNSETTLED ? code : this.settle(code);
  }

  private settle(screened: number): number {
    if (screened >= IF_ORDERED) {
      const code = screened - IF_ORDERED;
      const found = this.scan.findOrder(
        this.ruleset,
        code === X_WON || code === O_WON ? ANY_COMMON_CELL : NO_CELL,
      );
      if (found !== GAVE_UP) return found === ORDER_FOUND ? code : NO_MOVE_ORDER;
    }
    const { code, lasts } = this.survey;
    if (code > DRAW) return code;
    this.provedLast = lasts.find((last) => this.hasOrder(last));
    return this.provedLast === undefined ? NO_MOVE_ORDER : code;
  }

  get survey(): Survey {
    this.surveyed ??= survey(this.scan, this.ruleset, this.budget);
    return this.surveyed;
  }

  /** Whose mark is next, by the turn order. */
  get mover(): Mark {
    return moverAt(this.ruleset, this.plies + 1);
  }

  /** Whether some game ends on this one of the survey's last marks. */
  hasOrder(last: number): boolean {
    const { survey } = this;
    if (hasEasyOrder(survey, last)) return true;
    const found = survey.deadRuns.length === 0 ? this.scan.findOrder(this.ruleset, last) : GAVE_UP;
    if (found !== GAVE_UP) return found === ORDER_FOUND;
    this.orders ??= ordersOf(survey);
    return this.orders.exists(last);
  }
}

/** On a won board, the marks on which some legal game ends. */
export function lastMarksOf(outcome: Outcome): readonly number[] {
  const { survey, provedLast } = outcome;
  const { ruleset, cells, lasts } = survey;
  if (hasAnyOrder(survey)) return lasts;
  const open: number[] = [];
  for (let place = provedLast === undefined ? 0 : lasts.indexOf(provedLast); place < lasts.length; place++)
    if (!isCovered(ruleset, cells, lasts[place])) open.push(lasts[place]);
  // Some game ends on one of them, so a lone one needs no search.
  return open.length === 1 ? open : open.filter((last) => last === provedLast || outcome.hasOrder(last));
}

/**
 * One outcome for each player who can have started, X first. On an impossible board there is just one: that of the
 * starter whose game holds up longer, which has the greater code.
 */
export function outcomesOf(scan: Scan): Outcome[] {
  const { byStarter } = scan.ruleset;
  const budget = new Budget(scan.ruleset.budget);
  const one = new Outcome(scan, byStarter[0], budget);
  if (byStarter.length === 1) return [one];
  const other = new Outcome(scan, byStarter[1], budget);
  if (one.code <= DRAW) return other.code <= DRAW ? [one, other] : [one];
  return other.code <= DRAW || other.code > one.code ? [other] : [one];
}

/** Where either player may be to move, the outcome in which `mover` is. */
export function outcomeFor(outcomes: readonly Outcome[], mover: number): Outcome {
  return outcomes.length > 1 && outcomes[0].mover !== mover ? outcomes[1] : outcomes[0];
}

/** The code of `outcomesOf`, with no more work than that takes. Throws `limit` when the budget runs out. */
export function verdictOf(scan: Scan, budget?: Budget): number {
  return scan.code < UNSETTLED ? scan.code : settledCode(scan, budget);
}

function settledCode(scan: Scan, budget = new Budget(scan.ruleset.budget)): number {
  const { byStarter } = scan.ruleset;
  let fault = 0;
  for (let i = 0; i < byStarter.length; i++) {
    const { code } = new Outcome(scan, byStarter[i], budget);
    if (code <= DRAW) return code;
    fault = Math.max(fault, code);
  }
  return fault;
}

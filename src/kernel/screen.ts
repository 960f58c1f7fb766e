// How far a scan's counts and findings settle a verdict. docs/rules.md has the arguments.
import { O, X } from '../board/board.js';
import {
  BAD_CELL,
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  MOVED_AFTER_WIN,
  NO_LAST_MOVE,
  ONGOING,
} from '../rules/codes.js';
import { codeOfLine } from '../rules/referee.js';
import { has, hasOnly, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { alternates, lastMovers } from '../rules/turns.js';
import {
  BAD_BYTE,
  FINDINGS,
  GAP_BELOW_MARK,
  IF_ORDERED,
  NO_COMMON_CELL,
  O_WINDOW,
  SEVERAL_WINDOWS,
  UNSETTLED,
  WINDOWS_UNKNOWN,
  X_WINDOW,
} from './codes.js';

/** The first fault comes first. `movers` is the OR of the players who, by the counts, can have moved last. */
function codeFor(ruleset: Ruleset, movers: number, isFull: boolean, findings: number): number {
  if (findings & BAD_BYTE) return BAD_CELL;
  if (findings & GAP_BELOW_MARK) return FLOATING_MARK;
  if (movers === 0) return BAD_COUNTS;
  if (findings & WINDOWS_UNKNOWN || !hasOnly(ruleset, 'gravity', 'exact', 'caro', 'renju', 'wrap', 'misere'))
    return UNSETTLED;
  const condition = ruleset.gravity || has(ruleset, 'renju') ? IF_ORDERED : 0;
  const owners = findings & (X_WINDOW | O_WINDOW);
  if (owners === 0) return condition + (isFull ? DRAW : ONGOING);
  // An overline is several windows, and a blocked run is one.
  const mayHaveOverline = findings & SEVERAL_WINDOWS && (has(ruleset, 'exact') || has(ruleset, 'renju'));
  if (mayHaveOverline || has(ruleset, 'caro')) return UNSETTLED;
  if (owners === (X_WINDOW | O_WINDOW)) return BOTH_WON;
  if (!(owners & movers)) return MOVED_AFTER_WIN;
  if (findings & NO_COMMON_CELL) return NO_LAST_MOVE;
  return condition + codeOfLine(ruleset, owners === X_WINDOW ? X : O);
}

/** `codeFor` as a table, which has no branch to mispredict. */
export class Screen {
  /** With one mark a turn: the last movers if X is one mark behind, level or one ahead, two bits each. Else 0. */
  readonly moversByLead: number;
  /** One more than the code, or 0 until it is first needed. */
  private readonly codes = new Uint8Array(8 * FINDINGS);

  constructor(private readonly ruleset: Ruleset) {
    this.moversByLead = alternates(ruleset)
      ? lastMovers(ruleset, 0, 1) | (lastMovers(ruleset, 1, 1) << 2) | (lastMovers(ruleset, 1, 0) << 4)
      : 0;
  }

  /** A verdict code, UNSETTLED, or a reachable code plus IF_ORDERED. */
  codeOf(x: number, o: number, findings: number): number {
    const { ruleset, moversByLead, codes } = this;
    const place = x - o + 1;
    const movers =
      moversByLead !== 0 && place >>> 0 <= 2 ? (moversByLead >> (2 * place)) & 3 : lastMovers(ruleset, x, o);
    const isFull = x + o === ruleset.size;
    const key = ((movers << 1) | +isFull) * FINDINGS + findings;
    if (codes[key] === 0) codes[key] = codeFor(ruleset, movers, isFull, findings) + 1;
    return codes[key] - 1;
  }
}

export const screenOf = /* @__PURE__ */ perRuleset((ruleset) => new Screen(ruleset));

// Sorts the lines that a board meets into kinds. Lines of one kind have the same patterns and the same marks nearby.
import { type Mark, O, X } from '../../board/board.js';
import { has, type Ruleset } from '../../rules/ruleset.js';
import { EMPTY, SIDES } from './core/layout.js';
import { CENTRE, PATTERNS, Patterns, tallyOf } from './patterns.js';

/** The network sees the nearest three cells of each side as they are. A side with fewer ends at the wall. */
export const SEEN_STATES = 40;
/** The same for the nearest two. */
export const CLOSE_STATES = 13;

/** One side of a line. Its code is in bijective base 3, so that it also tells how many cells come before the wall. */
export interface Side {
  /** By mark: its cells as a set of patterns.ts, for a side behind the centre and for one ahead. */
  readonly behind: readonly number[];
  readonly ahead: readonly number[];
  /** The codes of the nearest three cells and of the nearest two, as X sees them and as O does. */
  readonly seen: readonly number[];
  readonly close: readonly number[];
  readonly hasMarkSeen: boolean;
}

export interface LineKind {
  /** X's and O's. */
  readonly patterns: readonly number[];
  /** Only what is seen of them is the same for all lines of the kind. */
  readonly sides: readonly Side[];
  readonly tallies: number;
  /** Whether it has a mark in sight, which makes its cell worth a look. */
  readonly isNear: boolean;
}

const knownSides: Side[] = new Array(SIDES);

function describeSide(code: number): Side {
  const side = { behind: [0, 0, 0], ahead: [0, 0, 0], seen: [0, 0], close: [0, 0], hasMarkSeen: false };
  for (let rest = code, far = 1, digit = 1; rest > 0; rest = Math.floor((rest - 1) / 3), far++, digit *= 3) {
    const mark = (rest - 1) % 3;
    side.behind[mark] |= CENTRE >> far;
    side.ahead[mark] |= CENTRE << far;
    if (far > 3) continue;
    side.seen[0] += digit * (mark + 1);
    side.seen[1] += digit * (((3 - mark) % 3) + 1);
    side.hasMarkSeen ||= mark !== EMPTY;
    if (far <= 2) side.close = side.seen.slice();
  }
  return side;
}

function sideOf(code: number): Side {
  knownSides[code] ??= describeSide(code);
  return knownSides[code];
}

/** Renju's Black, or EMPTY. */
export function restrictedPlayer(ruleset: Ruleset): Mark | typeof EMPTY {
  return has(ruleset, 'renju') ? ruleset.starter : EMPTY;
}

export class Lines {
  /** Kind 0 is never used. */
  readonly kinds: LineKind[] = new Array(1);
  private readonly numbers = new Map<number, number>();
  private readonly patterns: Patterns[];

  constructor(ruleset: Ruleset) {
    const isCaro = has(ruleset, 'caro');
    const usual = new Patterns(has(ruleset, 'exact'), isCaro);
    this.patterns = [X, O].map((player) =>
      player === restrictedPlayer(ruleset) ? new Patterns(true, isCaro) : usual,
    );
  }

  /** The number of a line's kind, in the order in which they were met. */
  kindOf(code: number): number {
    const one = sideOf(Math.floor(code / SIDES));
    const other = sideOf(code % SIDES);
    const xs = one.behind[X] | other.ahead[X];
    const os = one.behind[O] | other.ahead[O];
    const empty = one.behind[EMPTY] | other.ahead[EMPTY];
    const forX = this.patterns[0].along(xs, os, empty);
    const forO = this.patterns[1].along(os, xs, empty);
    const seen = Math.min(one.seen[0], other.seen[0]) * SEEN_STATES + Math.max(one.seen[0], other.seen[0]);
    const key = (seen * PATTERNS + forX) * PATTERNS + forO;
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.kinds.length;
      this.numbers.set(key, number);
      this.kinds.push({
        patterns: [forX, forO],
        sides: [one, other],
        tallies: tallyOf(forX) | (tallyOf(forO) << 16),
        isNear: one.hasMarkSeen || other.hasMarkSeen,
      });
    }
    return number;
  }
}

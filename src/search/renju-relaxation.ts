// Renju's test for fouls in three-valued logic, on a board whose optional marks may or may not be there. It says
// "legal" or "illegal" only if that holds for every choice of them, and otherwise "either".
import { lowestBit } from '../arithmetic.js';
import { opponent } from '../board/board.js';
import type { Budget } from '../budget.js';
import { type Direction, flatRoom } from '../geometry/grid.js';
import type { Ruleset } from '../rules/ruleset.js';
import { EXTENSIONS_SHIFT, ONE_FOUR, REACH } from '../rules/variants/renju-codes.js';
import { NO_CELLS, patternOf } from '../rules/variants/renju-line.js';

/** Added to the value of a cell that may also be empty. */
export const OPTIONAL = 4;

// A legality is the OR of these. A five counts as illegal, since it ends the game and extends no three.
export const MAY_BE_LEGAL = 1;
export const MAY_BE_ILLEGAL = 2;

/** Stands in a list of deciding cells when the recursion was cut short, so that any cell may matter. */
export const EVERY_CELL = -1;
/** Each level multiplies the work by up to twenty. */
const MOST_DEPTH = 3;

// What one line may hold, as bits.
const NOTHING = 1;
const THREE = 2;
const FOUR = 4;
const TOO_MUCH = 8;

/** The patterns that a line through `index` can have. If they differ, its optional cells go into `deciders`. */
function patternsOf(
  ruleset: Ruleset,
  board: Uint8Array,
  index: number,
  direction: Direction,
  budget: Budget,
  deciders: number[],
): number[] {
  const { starter: black, columns } = ruleset;
  const optional: number[] = [];
  const [behind, ahead] = [-1, 1].map((way) => {
    const room = flatRoom(ruleset, Math.floor(index / columns), index % columns, direction, way, REACH);
    const blocked: number[] = [];
    let open = [NO_CELLS];
    for (let step = 1; step <= room; step++) {
      const cell = index + way * step * direction.stride;
      const value = board[cell];
      if (value === opponent(black)) break;
      if (value & OPTIONAL) optional.push(cell);
      if (value === (opponent(black) | OPTIONAL)) blocked.push(...open);
      open = open.map((side) => 2 * side + Number(value === black));
      if (value === (black | OPTIONAL)) open = open.concat(open.map((side) => side + 1));
    }
    return blocked.concat(open);
  });
  budget.spend(6 + ((behind.length * ahead.length) >> 2));
  const patterns = new Set<number>();
  for (const one of behind) for (const other of ahead) patterns.add(patternOf(one, other));
  if (patterns.size > 1) deciders.push(...optional);
  return [...patterns];
}

function kindOf(pattern: number): number {
  if (pattern >> EXTENSIONS_SHIFT) return THREE | NOTHING;
  return pattern === 0 ? NOTHING : pattern === ONE_FOUR ? FOUR : TOO_MUCH;
}

/** A legal mark makes one three and one four at most. */
function legalityOfKinds(lines: readonly number[]): number {
  const mayHold = (kind: number): number => lines.filter((kinds) => kinds & kind).length;
  const [one = NOTHING, other = NOTHING, third] = lines.filter((kinds) => !(kinds & NOTHING));
  const fits = (three: number, four: number): boolean =>
    (three & (THREE | NOTHING)) !== 0 && (four & (FOUR | NOTHING)) !== 0;
  const mayBeLegal = third === undefined && (fits(one, other) || fits(other, one));
  const mayBeIllegal = mayHold(TOO_MUCH) > 0 || mayHold(THREE) > 1 || mayHold(FOUR) > 1;
  return (mayBeLegal ? MAY_BE_LEGAL : 0) | (mayBeIllegal ? MAY_BE_ILLEGAL : 0);
}

/**
 * What a mark of Black's at `index` can be. The cells that can decide it are added to `deciders`.
 * `extended` is the direction in which it is known to make a straight four.
 */
export function legalityOf(
  ruleset: Ruleset,
  board: Uint8Array,
  index: number,
  budget: Budget,
  deciders: number[] = [],
  extended?: Direction,
  depth = 0,
): number {
  const { directions } = ruleset;
  const own: number[] = [];
  const patterns = directions.map((direction) =>
    direction === extended ? [ONE_FOUR] : patternsOf(ruleset, board, index, direction, budget, own),
  );
  const kindOfThree = (pattern: number, direction: Direction): number => {
    let kinds = NOTHING;
    for (let rest = pattern >> EXTENSIONS_SHIFT; rest !== 0; rest &= rest - 1) {
      const extension = index + (lowestBit(rest) - REACH) * direction.stride;
      const legality = legalityOf(ruleset, board, extension, budget, own, direction, depth + 1);
      if (legality === MAY_BE_LEGAL) return THREE;
      if (legality & MAY_BE_LEGAL) kinds |= THREE;
    }
    return kinds;
  };
  const legalityWith = (classify: (pattern: number, direction: Direction) => number): number =>
    legalityOfKinds(
      patterns.map((line, d) => line.reduce((kinds, pattern) => kinds | classify(pattern, directions[d]), 0)),
    );
  const isOpen = (legality: number): boolean => legality === (MAY_BE_LEGAL | MAY_BE_ILLEGAL);

  let legality = legalityWith(kindOf);
  const threes = patterns.filter((line) => line.some((pattern) => kindOf(pattern) & THREE)).length;
  if (isOpen(legality) && threes > 1 && depth < MOST_DEPTH) {
    const before = board[index];
    board[index] = ruleset.starter;
    legality = legalityWith((pattern, direction) =>
      kindOf(pattern) & THREE ? kindOfThree(pattern, direction) : kindOf(pattern),
    );
    board[index] = before;
  } else if (isOpen(legality) && threes > 1) own.push(EVERY_CELL);
  if (isOpen(legality)) for (const cell of own) deciders.push(cell);
  return legality;
}

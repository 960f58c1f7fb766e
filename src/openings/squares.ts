// The squares about the centre to which a rule holds its stones, and the games that have room for them.
import { type Shape, shapeName } from '../geometry/shape.js';
import { conflict } from '../options.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { alternates } from '../rules/turns.js';
import {
  OPENING_RULES,
  type OpeningName,
  type OpeningRule,
  pathsThrough,
  type Square,
} from './opening-rules.js';

/** It holds the largest square, and leaves room outside the 7x7 and for ten offers. */
const LEAST_SIDE = 9;

export function hasCentre(shape: Shape): boolean {
  return shape.length === 2 && shape.every((side) => side % 2 === 1);
}

export function fromCentre(shape: Shape, cell: readonly number[]): number[] {
  return cell.map((place, axis) => place - (shape[axis] - 1) / 2);
}

export function fitsSquare(shape: Shape, cell: readonly number[], square: Square | undefined): boolean {
  if (square === undefined) return true;
  const side = 2 * Math.max(...fromCentre(shape, cell).map(Math.abs)) + 1;
  return square.outside === undefined ? side <= square.within : side > square.outside;
}

/** Follows the name of a stone that does not fit. `stone` counts from 1. */
export function describeSquare({ title }: OpeningRule, square: Square, stone: number): string {
  if (square.outside !== undefined)
    return `is in the central ${square.outside}x${square.outside}, but ${title} puts stone ${stone} outside it`;
  const area =
    square.within === 1 ? 'not the centre' : `outside the central ${square.within}x${square.within}`;
  return `is ${area}, where ${title} puts stone ${stone}`;
}

/** Throws `bad-rules` if a game cannot be opened by this rule. */
export function checkSuits({ title, steps }: OpeningRule, ruleset: Ruleset): void {
  const { shape, gravity } = ruleset;
  if (!alternates(ruleset)) throw conflict('stones', `${title} needs one stone a turn`);
  const hasSquares = pathsThrough(steps).some((path) => path.some(({ square }) => square));
  if (!hasSquares) return;
  if (gravity)
    throw conflict('gravity', `${title} places stones about the centre, so it cannot have gravity`);
  if (hasCentre(shape) && Math.min(...shape) >= LEAST_SIDE) return;
  throw conflict(
    'shape',
    `${title} needs a flat board with a centre, whose sides are odd and at least ${LEAST_SIDE}, not ${shapeName(shape)}`,
  );
}

export interface StrayStone {
  /** In the list of stones, from 0. */
  index: number;
  /** Follows the stone's name. */
  words: string;
}

/**
 * The first of a game's stones that no way of opening by this rule allows. A record has no swaps or offers, so only
 * the squares can be checked.
 * @throws KinarowError `bad-rules` if the rule does not suit the game.
 */
export function firstStrayStone(
  name: OpeningName,
  rules: Rules,
  stones: readonly (readonly number[])[],
): StrayStone | undefined {
  const rule = OPENING_RULES[name];
  const ruleset = rulesetFromRules(rules, 'an opening');
  checkSuits(rule, ruleset);
  let latest: StrayStone | undefined;
  for (const path of pathsThrough(rule.steps)) {
    const squares = path
      .filter(({ kind }) => kind === 'place' || kind === 'keep')
      .map(({ square }) => square)
      .slice(0, stones.length);
    const index = squares.findIndex((square, at) => !fitsSquare(ruleset.shape, stones[at], square));
    if (index < 0) return undefined;
    if (latest === undefined || index > latest.index)
      latest = { index, words: describeSquare(rule, squares[index] as Square, index + 1) };
  }
  return latest;
}

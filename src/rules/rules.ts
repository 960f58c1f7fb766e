import type { Player } from '../board/board.js';
import { checkShape, type Shape, sameNumbers } from '../geometry/shape.js';
import { badRules, checkKeys, checkObject, flag, wholeNumber } from '../options.js';
import { quote } from '../text.js';
import { remember } from './recent.js';

/** The rules of a k-in-a-row game. All options compose. */
export interface Rules {
  /** `[rows, columns]`, `[layers, rows, columns]`, up to 8 sides. Default: the board's. */
  shape?: readonly number[];
  /** Marks in a winning line. Default: the longest side, at most 5. Above the longest side nobody wins. */
  k?: number;
  /** Who starts. Default: `'X'`. */
  first?: Player | 'either';
  /** Marks fall toward the last row. */
  gravity?: boolean;
  /** Only a run of exactly k wins; a longer one does not. */
  exact?: boolean;
  /** Marks in the opening turn and in each later one. Default: `[1, 1]`. Connect6 is `[1, 2]`. */
  stones?: readonly [opening: number, later: number];
  /** The steps that the work on one board may take, or `Infinity`. Default: 5,000,000, under a second. */
  budget?: number;
}

/** Rules that have been checked and copied. The shape, and so k, may still be left to the board. */
export interface Settings {
  readonly shape: Shape | undefined;
  readonly k: number | undefined;
  readonly first: Player | 'either';
  readonly gravity: boolean;
  readonly exact: boolean;
  readonly stones: readonly number[];
  readonly budget: number;
}

/** Just above the 7 * 6 * 7^6 moves that can be taken back among all the heights of a 6x7 board. */
const DEFAULT_BUDGET = 5_000_000;
const ONE_EACH = [1, 1];
const NO_RULES: Rules = {};
const KEYS = ['shape', 'k', 'first', 'gravity', 'exact', 'stones', 'budget'];

const recent: Settings[] = [];

/** Reads the rules afresh, and returns the same object as before when their values are the same. */
export function readRules(rules: Rules = NO_RULES): Settings {
  checkObject(rules, 'rules');
  for (const key in rules) if (!isKey(key)) checkKeys(rules, 'rules', KEYS);
  const {
    shape,
    k,
    first = 'X',
    gravity = false,
    exact = false,
    stones = ONE_EACH,
    budget = DEFAULT_BUDGET,
  } = rules;
  for (let i = 0; i < recent.length; i++) {
    const known = recent[i];
    const sameScalars =
      known.k === k &&
      known.first === first &&
      known.gravity === gravity &&
      known.exact === exact &&
      known.budget === budget;
    if (sameScalars && sameList(known.shape, shape) && sameList(known.stones, stones)) return known;
  }
  return remember(recent, checked({ shape, k, first, gravity, exact, stones, budget }));
}

function checked({ shape, k, first, gravity, exact, stones, budget }: Settings): Settings {
  if (first !== 'X' && first !== 'O' && first !== 'either')
    throw badRules(`first must be "X", "O" or "either", not ${quote(first)}`);
  if (!Array.isArray(stones) || stones.length !== 2)
    throw badRules(`stones must be [opening, later], not ${quote(stones)}`);
  return {
    shape: shape === undefined ? undefined : checkShape(shape),
    k: k === undefined ? undefined : wholeNumber(k, 'k'),
    first,
    gravity: flag(gravity, 'gravity'),
    exact: flag(exact, 'exact'),
    stones: sameNumbers(stones, ONE_EACH)
      ? ONE_EACH
      : [wholeNumber(stones[0], 'stones[0]'), wholeNumber(stones[1], 'stones[1]')],
    budget: budget === Infinity ? budget : wholeNumber(budget, 'budget'),
  };
}

/** `KEYS.includes`, at a fraction of its cost. */
function isKey(key: string): boolean {
  return (
    key === 'shape' ||
    key === 'k' ||
    key === 'first' ||
    key === 'gravity' ||
    key === 'exact' ||
    key === 'stones' ||
    key === 'budget'
  );
}

function sameList(known: readonly number[] | undefined, given: unknown): boolean {
  return known === given || (known !== undefined && Array.isArray(given) && sameNumbers(known, given));
}

export function requiredShape({ shape }: Settings, caller: string): Shape {
  if (!shape) throw badRules(`${caller} needs rules.shape, such as [3, 3]`);
  return shape;
}

export function lineLength({ k }: Settings, shape: Shape): number {
  return k ?? Math.min(5, Math.max(...shape));
}

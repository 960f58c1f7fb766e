// The rules as users give them, and their checked copy.
import type { Player } from '../board/board.js';
import { checkShape, MAX_AXES, type Shape, sameNumbers, shapeName } from '../geometry/shape.js';
import { badOption, badRules, checkKeys, conflict, flag, oneOf, wholeNumber } from '../options.js';
import { plural } from '../text.js';
import { remember } from './recent.js';

/** The rules of a k-in-a-row game. All options compose, except as `renju` says. */
export interface Rules {
  /** `[rows, columns]`, `[layers, rows, columns]`, up to 8 axes. Default: the board's. */
  shape?: readonly number[];
  /** Marks in a winning line. Default: the longest side, at most 5. */
  k?: number;
  /** Who starts. Default: `'X'`, or with `toMove`, `'either'`. */
  first?: Player | 'either';
  /** Whose mark is next by the turn order, on the board given. Any other board is `bad-counts`. */
  toMove?: Player;
  /** Marks fall toward the last row. */
  gravity?: boolean;
  /** Only a run of exactly k wins; a longer one does not. */
  exact?: boolean;
  /** A run of exactly k does not win if the opponent holds the next cell at both ends. */
  caro?: boolean;
  /**
   * The starter is Black, and may not make an overline, two fours or two threes. It needs a flat board, k = 5 and
   * one mark a turn, and goes with none of `gravity`, `exact`, `caro`, `wrap` and `misere`.
   */
  renju?: boolean;
  /** Lines go round the edges: of every axis, or of those that are true. */
  wrap?: boolean | readonly boolean[];
  /** Whoever completes a line loses. */
  misere?: boolean;
  /** Marks in the opening turn and in each later one. Default: `[1, 1]`. Connect6 is `[1, 2]`. */
  stones?: readonly [opening: number, later: number];
  /** The steps that the work on one board may take, or `Infinity`. Default: 5,000,000, under a second. */
  budget?: number;
}

type LeftOpen = 'shape' | 'k' | 'toMove';

/** Rules that have been checked and copied. The shape, and so k, may still be left to the board. */
export type Settings = Readonly<Required<Omit<Rules, LeftOpen>> & Pick<Rules, LeftOpen>>;

/** Just above the 7 * 6 * 7^6 moves that can be taken back among all the heights of a 6x7 board. */
const DEFAULT_BUDGET = 5_000_000;
const ONE_EACH = [1, 1] as const;
export const RULE_KEYS = [
  'shape',
  'k',
  'first',
  'toMove',
  'gravity',
  'exact',
  'caro',
  'renju',
  'wrap',
  'misere',
  'stones',
  'budget',
] as const;

const recent: Settings[] = [];
let defaults: Settings | undefined;
/** The object read last, and whether it can never change. That is worth finding out only if it comes again. */
let last: { rules: Rules; settings: Settings; isFixed?: boolean } | undefined;

/** Returns the same object as before when the values are the same. Rules that can change are read afresh. */
export function readRules(rules?: Rules): Settings {
  if (rules === undefined) return defaults ?? readDefaults();
  return last !== undefined && last.rules === rules && last.isFixed ? last.settings : readAfresh(rules);
}

function readDefaults(): Settings {
  defaults = readAfresh({});
  return defaults;
}

function readAfresh(rules: Rules): Settings {
  if (!hasPlainKeys(rules)) checkKeys(rules, 'rules', RULE_KEYS);
  const {
    shape,
    k,
    toMove,
    first = toMove === undefined ? 'X' : 'either',
    stones = ONE_EACH,
    budget = DEFAULT_BUDGET,
  } = rules;
  const { gravity = false, exact = false, caro = false, renju = false, wrap = false, misere = false } = rules;
  const given = { shape, k, first, toMove, gravity, exact, caro, renju, wrap, misere, stones, budget };
  let known: Settings | undefined;
  for (let i = 0; !known && i < recent.length; i++) {
    const candidate = recent[i];
    if (areSame(candidate, given)) known = candidate;
  }
  const settings = known ?? remember(recent, checked(given));
  if (last?.rules !== rules || last.settings !== settings) last = { rules, settings, isFixed: undefined };
  else last.isFixed ??= isFixed(rules);
  return settings;
}

/** The usual outcome of `checkKeys`, at a fraction of its cost. */
function hasPlainKeys(rules: Rules): boolean {
  if (typeof rules !== 'object' || rules === null || rules.constructor !== Object) return false;
  for (const key in rules) {
    if (key !== 'shape' && key !== 'k' && key !== 'gravity' && !RULE_KEYS.includes(key as 'k')) return false;
  }
  return true;
}

function areSame(known: Settings, given: Settings): boolean {
  return (
    known.k === given.k &&
    known.first === given.first &&
    known.toMove === given.toMove &&
    known.gravity === given.gravity &&
    known.exact === given.exact &&
    known.caro === given.caro &&
    known.renju === given.renju &&
    known.misere === given.misere &&
    known.budget === given.budget &&
    sameValue(known.shape, given.shape) &&
    sameValue(known.wrap, given.wrap) &&
    sameValue(known.stones, given.stones)
  );
}

function sameValue(known: unknown, given: unknown): boolean {
  return known === given || (Array.isArray(known) && Array.isArray(given) && sameNumbers(known, given));
}

/** Frozen all through, with no getter, no hole and nothing inherited. */
function isFixed(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  const isPlain = Object.getPrototypeOf(value) === (Array.isArray(value) ? Array : Object).prototype;
  const keys = Array.isArray(value) ? [...value.keys()] : RULE_KEYS.filter((key) => key in value);
  return (
    isPlain &&
    Object.isFrozen(value) &&
    keys.every((key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      return property !== undefined && 'value' in property && isFixed(property.value);
    })
  );
}

function checked({
  shape,
  k,
  first,
  toMove,
  gravity,
  exact,
  caro,
  renju,
  wrap,
  misere,
  stones,
  budget,
}: Settings): Settings {
  if (!Array.isArray(stones) || stones.length !== 2) throw badOption('stones', '[opening, later]', stones);
  const turns = [wholeNumber(stones[0], 'stones[0]'), wholeNumber(stones[1], 'stones[1]')] as const;
  return {
    shape: shape === undefined ? undefined : checkShape(shape),
    k: k === undefined ? undefined : wholeNumber(k, 'k'),
    first: oneOf(first, 'first', ['X', 'O', 'either'] as const),
    toMove: toMove === undefined ? undefined : oneOf(toMove, 'toMove', ['X', 'O'] as const),
    gravity: flag(gravity, 'gravity'),
    exact: flag(exact, 'exact'),
    caro: flag(caro, 'caro'),
    renju: flag(renju, 'renju'),
    wrap: checkWrap(wrap),
    misere: flag(misere, 'misere'),
    stones: sameNumbers(turns, ONE_EACH) ? ONE_EACH : turns,
    budget: budget === Infinity ? budget : wholeNumber(budget, 'budget'),
  };
}

function checkWrap(wrap: unknown): Settings['wrap'] {
  if (typeof wrap === 'boolean') return wrap;
  const axes =
    Array.isArray(wrap) && wrap.length <= MAX_AXES
      ? Array.from({ length: wrap.length }, (_, axis) => wrap[axis])
      : [];
  if (axes.length > 0 && axes.every((axis) => typeof axis === 'boolean')) return axes;
  throw badOption('wrap', 'true, false or a boolean for each axis, such as [false, true]', wrap);
}

export function wrapOf({ wrap }: Settings, shape: Shape): Settings['wrap'] {
  if (typeof wrap === 'boolean' || wrap.length === shape.length) return wrap;
  throw conflict(
    'wrap',
    `wrap has ${plural(wrap.length, 'value')}, but a ${shapeName(shape)} board needs ${shape.length}`,
  );
}

export function requiredShape({ shape }: Settings, caller: string): Shape {
  if (shape) return shape;
  throw badRules(`${caller} needs rules.shape, such as [3, 3]`, {
    reason: 'missing-option',
    option: 'shape',
  });
}

export function lineLength({ k, renju }: Settings, shape: Shape): number {
  return k ?? (renju ? 5 : Math.min(5, Math.max(...shape)));
}

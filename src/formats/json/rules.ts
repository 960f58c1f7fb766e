// What a record in JSON says of its rules: under "rules", or beside its board or its moves.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import type { Rules } from '../../index.js';
import { isObject } from '../../options.js';
import { readRules } from '../../rules/rules.js';
import { type DeclaredRules, declaredRules } from '../games/declared.js';
import type { ReadOptions } from '../record.js';
import { type Holder, playerAt, valueAt } from './moves.js';

/** A larger "size" is that of something else. */
const LONGEST_STATED_SIDE = 100;
const KEY_OF_K = /^(?:k|in_?a_?row|win_?length)$/i;
const KEY_OF_MOVER = /^to[_ -]?move$/i;

/** Whether a key beside a board says anything of its rules or its shape. */
export function isRuleKey(key: string): boolean {
  return key === 'rules' || key === 'shape' || KEY_OF_K.test(key) || KEY_OF_MOVER.test(key);
}

/** "size": 15, "shape": [6, 7], or "rows": 6 and "columns": 7. */
function sidesBeside(holder: Holder, given: Shape | undefined): unknown[] {
  const size = valueAt(holder, /^(?:shape|(?:board[_ ]?)?size)$/i);
  if (Array.isArray(size)) return size;
  if (size === undefined)
    return [valueAt(holder, /^(?:rows|height)$/), valueAt(holder, /^(?:cols|columns|width)$/)];
  // The size of tic-tac-toe is sometimes given as 9.
  return given && size === sizeOf(given) ? [undefined] : [size, size];
}

function isStatedSide(side: unknown): side is number {
  return Number.isInteger(side) && (side as number) >= 2 && (side as number) <= LONGEST_STATED_SIDE;
}

/** What the name under "rules" stands for, if that is a name. */
export function namedRulesIn({ rules }: Holder): DeclaredRules {
  return typeof rules === 'string' ? declaredRules(rules) : {};
}

function listedRules({ rules }: Holder): Rules {
  if (!isObject(rules)) return {};
  // A file does not get to say how long it may keep the reader busy.
  const { budget: _, ...own }: Rules = rules;
  return own;
}

/** Rules that are listed win over the keys beside them, and those over a name. */
export function rulesIn(holder: Holder, isGame: boolean, given: Shape | undefined): Rules {
  const { rules: named, usualShape } = namedRulesIn(holder);
  const stated = listedRules(holder);
  const beside: Rules = {};
  const sides = isGame ? sidesBeside(holder, given) : undefined;
  if (sides?.every(isStatedSide)) beside.shape = sides;
  else if (isGame && usualShape) beside.shape = given ?? usualShape;
  const k = valueAt(holder, KEY_OF_K);
  if (typeof k === 'number') beside.k = k;
  const toMove = isGame || stated.toMove ? undefined : playerAt(holder, KEY_OF_MOVER);
  if (toMove) Object.assign(beside, { first: 'X', toMove });

  const rules = { ...named, ...beside, ...stated };
  readRules(rules);
  return rules;
}

/** Whether a game's shape is the file's, and not the one that was given. */
export function statesShape(holder: Holder, given: Shape | undefined): boolean {
  return !given || listedRules(holder).shape !== undefined || sidesBeside(holder, given).every(isStatedSide);
}

/** The options for one game. Its own size says what its numbers are: columns on a board like Connect Four's. */
export function optionsFor(holder: Holder, { shape, gravity }: Rules, options: ReadOptions): ReadOptions {
  const statesGravity = isObject(holder.rules) || namedRulesIn(holder).usualShape !== undefined;
  const isOblong = shape && shape[0] !== shape[1] && !statesGravity;
  return { ...options, shape: shape ?? options.shape, gravity: options.gravity ?? gravity ?? isOblong };
}

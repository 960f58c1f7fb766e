// The stored form of a game. Users keep it: a change needs a new version, and the old ones must still be read.
import { type Cell, type Player, playerOf } from '../board/board.js';
import { formatBoard } from '../board/format.js';
import { badBoard } from '../board/input.js';
import { isObject } from '../options.js';
import { deepFreeze } from '../rules/presets.js';
import { type Rules, readRules } from '../rules/rules.js';
import { quote } from '../text.js';
import type { Position } from './position.js';

/** A `Game` as plain data. */
export interface GameJson {
  /** 2 for a set-up game, which an older release must refuse, and otherwise 1. */
  version: 1 | 2;
  /** With the shape, k and starter spelled out. */
  rules: Rules;
  /** The board that the game started from, as `formatBoard` writes it; null for the empty one. */
  start: string | null;
  moves: Cell[];
  /** Only in version 2: `start` was placed, and not played to. */
  setUp?: true;
}

/** A saved game or a state, also one that is frozen. */
export type StateInput = Omit<GameJson, 'moves'> & { moves: readonly (readonly number[])[] };

/** The rules of a `Game`. They always have a shape, a k and a starter. */
export type GameRules = Readonly<Rules & Required<Pick<Rules, 'shape' | 'k'>> & { first: Player }>;

function spellRules({ ruleset, setUpTurns }: Position): GameRules {
  const { shape, k, starter, settings } = ruleset;
  const all = {
    ...settings,
    shape,
    k,
    first: playerOf(starter),
    // On a board that was played to, `first` alone says who moves.
    toMove: setUpTurns && playerOf(setUpTurns.starter),
    // JSON has no Infinity.
    budget: settings.budget && Math.min(settings.budget, Number.MAX_SAFE_INTEGER),
  };
  const defaults = readRules();
  const stated = Object.entries(all).filter(
    ([key, value]) => key === 'first' || value !== defaults[key as keyof Rules],
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(stated)));
}

/** The rules of a stored game, in the forms that are asked for. Only `frozen` may reach a user. */
export interface SpelledRules {
  open: GameRules;
  frozen: GameRules;
  keys: string[];
  values: unknown[];
}

/** To spell rules out takes far longer than to copy them. */
const spelledRules = /* @__PURE__ */ new WeakMap<object, SpelledRules>();

export function spelledRulesOf(position: Position): SpelledRules {
  const key = position.setUpTurns ?? position.ruleset;
  let known = spelledRules.get(key);
  if (known === undefined) {
    const open = spellRules(position);
    known = {
      open,
      frozen: deepFreeze(copyOfRules(open)),
      keys: Object.keys(open),
      values: Object.values(open),
    };
    spelledRules.set(key, known);
  }
  return known;
}

function copyOfRules(rules: GameRules): GameRules {
  const copy: Record<string, unknown> = { ...rules };
  for (const key in copy) if (Array.isArray(copy[key])) copy[key] = copy[key].slice();
  return copy as GameRules;
}

/** The same object each time, since frozen rules are read only once, and a view may depend on their identity. */
export function frozenRulesOf(position: Position): GameRules {
  return spelledRulesOf(position).frozen;
}

export function savedFormOf(position: Position, isSetUp: boolean): GameJson {
  const { shape } = position.ruleset;
  const moves = position.playedCells();
  const rules = copyOfRules(spelledRulesOf(position).open);
  const start =
    position.plies > moves.length ? formatBoard({ shape, cells: position.startingCells() }) : null;
  return isSetUp ? { version: 2, rules, start, moves, setUp: true } : { version: 1, rules, start, moves };
}

/** Checks the outline. The rules, the board and the moves are checked as they are used. */
export function checkSaved(value: unknown): GameJson {
  if (!isObject(value))
    throw badBoard(`a saved game is an object, as JSON.parse returns it, not ${quote(value)}`);
  const { version, rules, start, moves } = value;
  if (version === undefined && ('state' in value || 'toJSON' in value))
    throw badBoard(
      `this is ${'state' in value ? 'the result of a move' : 'a Game'}, not a saved game or a state`,
      {
        advice: `pass its ${'state' in value ? 'state' : 'toJSON()'}`,
      },
    );
  if (version !== 1 && version !== 2)
    throw badBoard(`the saved game has version ${quote(version)}, but this release reads versions 1 and 2`);
  if (version === 2 && value.setUp !== true)
    throw badBoard(`a saved game of version 2 has setUp: true, not ${quote(value.setUp)}`);
  if (!isObject(rules) || (start !== null && typeof start !== 'string') || !Array.isArray(moves))
    throw badBoard('a saved game needs rules, a start that is a board or null, and a list of moves');
  return { version, rules, start, moves };
}

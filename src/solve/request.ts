// Reads the arguments that the solver's functions share.
import type { BoardInput } from '../board/board.js';
import { unlessLimited } from '../budget.js';
import { Game } from '../index.js';
import { badOption, badRules, checkKeys, isObject, wholeNumber } from '../options.js';
import { type GameInput, gameFrom, positionToSearch } from '../play/game-input.js';
import type { Position } from '../play/position.js';
import type { Rules } from '../rules/rules.js';
import { now } from './tasks/clock.js';
import type { Signal } from './tasks/scheduler.js';

/** What every search takes. */
export interface BudgetOptions {
  /** The most steps to take, in place of the budget of the rules. It holds for this call alone. */
  budget?: number;
}

export interface Request<Options> {
  /** It may be the caller's own, so it is only to be read, and before the call returns. */
  game: Game;
  /** A copy of the game's present position. */
  position: Position;
  options: Options;
  /** The budget that the user gave, if any. */
  budget: number | undefined;
  calledAt: number;
}

/** The arguments after the board or game. */
export type Rest<Options> = [rulesOrOptions?: Rules | Options, options?: Options];

/** `keys` are the options besides `budget`. With `isLenient`, a budget too low to check the board stops nothing. */
export function requestOf<Options extends BudgetOptions>(
  input: BoardInput | GameInput,
  [second, third]: Rest<Options>,
  keys: readonly string[],
  isLenient: boolean,
): Request<Options> {
  const calledAt = now();
  const given = gameFrom(input, Game);
  if (given && third !== undefined)
    throw badRules('a game has its own rules, so none may follow it', { advice: 'pass the options second' });
  const options = optionsOf((given ? second : third) as Options | undefined, keys);
  const own = countOrAll(options.budget, 'budget');
  const rules = (second === undefined ? {} : second) as Rules;
  const game = given ?? gameOn(input as BoardInput, withBudget(rules, own), keys, isLenient);
  const budget = own ?? (given ? given.rules.budget : rules.budget);
  return {
    game,
    position: positionToSearch(game),
    options,
    budget: budget === Number.MAX_SAFE_INTEGER ? Infinity : budget,
    calledAt,
  };
}

function optionsOf<Options extends object>(given: Options | undefined, keys: readonly string[]): Options {
  if (given === undefined) return {} as Options;
  checkKeys(given, 'options', [...keys, 'budget']);
  return given;
}

/** Anything that is no plain object is left for the library to refuse. */
function withBudget(rules: Rules, budget: number | undefined): Rules {
  if (budget === undefined || !isObject(rules) || rules.constructor !== Object) return rules;
  return { ...rules, budget };
}

function gameOn(board: BoardInput, rules: Rules, optionKeys: readonly string[], isLenient: boolean): Game {
  const misplaced = isObject(rules) ? optionKeys.find((key) => key in rules) : undefined;
  if (misplaced)
    throw badRules(`${misplaced} is an option and not a rule`, {
      reason: 'unknown-option',
      option: misplaced,
      advice: `pass it third, as in (board, rules, { ${misplaced} }), or pass a game in place of the board and rules`,
    });
  // A Game takes a missing board for the empty one. Here it is a mistake.
  const start = (under: Rules): Game => new Game(under, board ?? (null as never));
  if (!isLenient) return start(rules);
  return unlessLimited(() => start(rules), undefined) ?? start({ ...rules, budget: undefined });
}

export function countOrAll(value: unknown, what: string): number | undefined {
  return value === undefined || value === Infinity ? value : wholeNumber(value, what);
}

/** An endless time is no limit, and so does not lift the default budget. */
export function timeLimit(timeMs: unknown): number | undefined {
  if (timeMs === undefined || timeMs === Infinity) return undefined;
  if (typeof timeMs === 'number' && timeMs >= 0) return timeMs;
  throw badOption('timeMs', 'a number of milliseconds, 0 or more', timeMs);
}

export function checkSignal(signal: unknown): Signal | undefined {
  if (signal === undefined) return undefined;
  if (isObject(signal) && typeof signal.aborted === 'boolean') return signal as unknown as Signal;
  throw badOption('signal', 'an AbortSignal', signal);
}

export function checkListener<Value>(onProgress: unknown): ((value: Value) => void) | undefined {
  if (onProgress === undefined || typeof onProgress === 'function') return onProgress as never;
  throw badOption('onProgress', 'a function', onProgress);
}

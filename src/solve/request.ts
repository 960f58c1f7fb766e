// Reads the arguments that the solver's functions share, and settles what a call may spend.
import type { BoardInput } from '../board/board.js';
import { unlessLimited } from '../budget.js';
import { Game, getBackend } from '../index.js';
import { badOption, badRules, checkKeys, isObject } from '../options.js';
import { type GameInput, gameFrom, positionToSearch } from '../play/game-input.js';
import type { Position } from '../play/position.js';
import type { Rules } from '../rules/rules.js';
import { BOOK_PLIES, isConnectFour } from './book/book.js';
import type { Signal } from './tasks/driver.js';

export interface Request<Options> {
  position: Position;
  options: Options;
  /** The budget that the user gave, if any. */
  budget: number | undefined;
  /** Whether the search needs no budget, as it is sure to end soon. */
  isSolved: boolean;
}

/** The arguments after the board or game. */
export type Rest<Options> = [rulesOrOptions?: Rules | Options, options?: Options];

/** With `isLenient`, a budget too low to check the board is no reason to give no answer. */
export function requestOf<Options extends object>(
  input: BoardInput | GameInput,
  [second, third]: Rest<Options>,
  keys: readonly string[],
  isLenient: boolean,
): Request<Options> {
  const given = gameFrom(input, Game);
  if (given && (third !== undefined || (second !== undefined && keys.length === 0)))
    throw badRules('a game has its own rules, so none may follow it', {
      advice: keys.length > 0 ? 'pass the options second' : 'pass the game alone',
    });
  const options = (given ? second : third) as Options | undefined;
  if (options !== undefined && keys.length > 0) checkKeys(options, 'options', keys);
  const rules = (second === undefined ? {} : second) as Rules;
  const position = positionToSearch(given ?? gameOn(input as BoardInput, rules, keys, isLenient));
  const budget = given ? given.rules.budget : rules.budget;
  return {
    position,
    options: options ?? ({} as Options),
    budget: budget === Number.MAX_SAFE_INTEGER ? Infinity : budget,
    isSolved: budget === undefined && isWithinReach(position),
  };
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

/** Connect Four is in the book or, past it, takes WebAssembly a few seconds at the most. */
function isWithinReach({ ruleset, plies, setUpTurns }: Position): boolean {
  return isConnectFour(ruleset) && getBackend() === 'wasm' && (!setUpTurns || plies >= BOOK_PLIES);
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

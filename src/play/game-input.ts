// A game in place of a board. The solver bundles its own copy of this file, so it uses only a Game's public members.
import { countMarks } from '../board/board.js';
import { badRules, isObject } from '../options.js';
import { rulesetFromRules } from '../rules/ruleset.js';
import { turnsAfter } from '../rules/turns.js';
import { verdicts } from '../rules/verdict.js';
import type { Game } from './game.js';
import type { StateInput } from './game-json.js';
import { Position } from './position.js';

/** A `Game`, a `GameState` or a saved game. */
export type GameInput = Game | StateInput;

/**
 * The game that a value is or holds, or undefined if it is to be read as a board. A `Game` is not copied.
 * @param gameClass The main entry's `Game`. To import it here would put the whole library into the solver's bundle.
 */
export function gameFrom(value: unknown, gameClass: typeof Game): Game | undefined {
  if (!isObject(value) || 'cells' in value || Symbol.iterator in value) return undefined;
  if (value instanceof gameClass) return value;
  // A Game of another copy of the library.
  if ('legalMoves' in value && typeof value.toJSON === 'function') return gameClass.fromJSON(value.toJSON());
  // The result of a move is no game, but `fromJSON` has the words for that slip.
  return 'version' in value || 'state' in value ? gameClass.fromJSON(value) : undefined;
}

export function checkNoRules(caller: string, rules: unknown): void {
  if (rules !== undefined) throw badRules(`a game has its own rules, so ${caller} takes no others with it`);
}

/** A position of its own at the game's present board, with no moves to take back. */
export function positionToSearch(game: Game): Position {
  const ruleset = rulesetFromRules(game.rules, 'a game');
  const { cells } = game.board;
  const { X, O } = countMarks(cells);
  // Only the rules of a set-up game name a mover, who began on its starting board.
  const turns = ruleset.toMove && turnsAfter(ruleset, X + O - game.moves.length, ruleset.toMove);
  return new Position(ruleset, cells, X + O, verdicts.indexOf(game.verdict), turns);
}

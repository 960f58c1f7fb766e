// An opening as plain data. Users keep it: a change needs a new version, and the old ones must still be read.
import type { Coordinates } from '../board/board.js';
import { oneOf } from '../options.js';
import { Game } from '../play/game.js';
import type { Refused } from '../play/move.js';
import { agrees, type GameState, stateFromSaved } from '../play/state.js';
import { presets } from '../rules/presets.js';
import type { Rules } from '../rules/rules.js';
import type { Action } from './action.js';
import { OPENING_NAMES, OPENING_RULES, type OpeningName } from './opening-rules.js';
import { type Actor, type NextActions, type OpeningProblem, Progress, progressFrom } from './progress.js';

/** The fields of an opening that are stored. */
export interface OpeningInput {
  version: 1;
  name: OpeningName;
  rules: Rules;
  actions: readonly Action[];
}

/** The start of a game under an opening rule. The fields that `OpeningInput` lacks follow from it, and are never trusted. */
export interface Opening extends OpeningInput {
  actions: Action<Coordinates>[];
  /** The stones so far. Once `actor` is null, play goes on from here with `playMove`. */
  game: GameState;
  /** Who must act. Null once the opening is over. */
  actor: Actor | null;
  /** Who holds X. */
  black: Actor;
  next: NextActions;
}

/** What `playOpening` returns. */
export type OpeningResult = { opening: Opening } & (
  | { ok: true; problem?: undefined; message?: undefined }
  | Refused<OpeningProblem>
);

function openingOf({ name, game, actions, actor, black, next }: Progress): Opening {
  return {
    version: 1,
    name,
    rules: game.toJSON().rules,
    actions,
    game: stateFromSaved(game.toJSON()),
    actor,
    black,
    next,
  };
}

/** A key too many in `next` would be a false claim too. */
function isTrue(opening: OpeningInput, truth: Opening): boolean {
  return agrees(opening, truth) && agrees(truth.next, (opening as Opening).next);
}

/**
 * The empty board under an opening rule. The rules default to `presets.gomokuStandard` for Pro, Long Pro, Swap and
 * Swap2, and to `presets.renju` for the others.
 * @example
 * startOpening('pro').next; // → { place: [[7, 7]] }
 * @throws KinarowError `bad-rules` if there is no such rule, or it does not suit the game.
 */
export function startOpening(name: OpeningName, rules?: Rules): Opening {
  const { game } = OPENING_RULES[oneOf(name, 'name', OPENING_NAMES)];
  return openingOf(new Progress(name, new Game(rules === undefined ? presets[game] : rules)));
}

/**
 * Plays an `Action` for the actor, and gives the next opening. One that is refused gives the same opening back.
 * Both arguments are checked, so they may come straight from a client.
 * @example
 * playOpening(startOpening('pro'), { place: 'a1' }).problem; // → 'wrong-square'
 * @throws KinarowError `bad-board` or `bad-rules` if `opening` is no legal opening, or `action` is no action at all.
 */
export function playOpening(opening: OpeningInput, action: unknown): OpeningResult {
  const progress = progressFrom(opening, Game);
  const refusal = progress.act(action);
  const truth = openingOf(progress);
  if (!refusal) return { ok: true, opening: truth };
  return { ...refusal, opening: isTrue(opening, truth) ? (opening as Opening) : truth };
}

import type { BoardInput } from '../board/board.js';
import { type ForbiddenMove, foulsOn, hasFouls } from '../judge/forbidden.js';
import { scanBoard } from '../judge/scan.js';
import type { Scan } from '../kernel/kernel.js';
import { badRules } from '../options.js';
import { type Rules, readRules, variantsOf } from '../rules/rules.js';
import type { Ruleset } from '../rules/ruleset.js';
import { countsFit } from '../rules/turns.js';
import { Game } from './game.js';
import { checkNoRules, type GameInput, gameFrom } from './game-input.js';

const RENJU: Rules = /* @__PURE__ */ Object.freeze({ renju: true });

/** Rules that leave the game open are Renju's. */
function withDefaults(rules: Rules | undefined): Rules {
  if (rules === undefined) return RENJU;
  const settings = readRules(rules);
  if (settings.renju) return rules;
  const namesGame = rules.renju !== undefined || settings.k !== undefined || variantsOf(settings).length > 0;
  return namesGame ? rules : { ...settings, renju: true };
}

function withBlackKnown({ ruleset, x, o }: Scan): Ruleset {
  if (ruleset.byStarter.length === 1) return ruleset;
  const fitting = ruleset.byStarter.filter((one) => countsFit(one, x, o));
  if (fitting.length === 1) return fitting[0];
  throw badRules('either player may be Black on this board', {
    reason: 'mover-open',
    option: 'first',
    advice: 'set first to "X" or "O"',
  });
}

/** Black's fouls in a `Game` or a state, whoever is to move. */
export function forbiddenMoves(game: GameInput): ForbiddenMove[];
/**
 * Black's fouls on any board, reachable or not, whoever is to move. The rules default to Renju; under those of
 * another game nothing is forbidden.
 * @example
 * const board = '......./...X.../...X.../.XX..../......./......./.......';
 * forbiddenMoves(board); // → [{ cell: [3, 3], foul: 'double-three' }]
 */
export function forbiddenMoves(board: BoardInput, rules?: Rules): ForbiddenMove[];
export function forbiddenMoves(input: BoardInput | GameInput, rules?: Rules): ForbiddenMove[] {
  const game = gameFrom(input, Game);
  if (game) checkNoRules('forbiddenMoves', rules);
  const scan = game ? scanBoard(game.board, game.rules) : scanBoard(input, withDefaults(rules));
  if (!hasFouls(scan.ruleset)) return [];
  const ruleset = withBlackKnown(scan);
  return foulsOn(scan, ruleset, ruleset.starter);
}

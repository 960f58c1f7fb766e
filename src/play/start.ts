// The position that play starts from: the empty board, one that was played to or one that was set up.
import { type BoardInput, opponent, playerOf, X } from '../board/board.js';
import { privateCopy } from '../board/copy.js';
import { badBoard } from '../board/input.js';
import type { ErrorFacts, KinarowError } from '../error.js';
import { describeCounts } from '../judge/explain.js';
import { type Outcome, outcomeFor, outcomesOf } from '../judge/outcome.js';
import { scanBoard } from '../judge/scan.js';
import { checkKeys, flag } from '../options.js';
import { BAD_COUNTS, BOTH_WON, DRAW, FLOATING_MARK } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { countsFit, fitsToMove } from '../rules/turns.js';
import { verdicts } from '../rules/verdict.js';
import { playListed } from './move.js';
import { Position } from './position.js';
import { setUpPosition } from './set-up.js';

const SET_UP = 'if the board was set up by hand, use new Game(rules, board, { setUp: true })';

/** How a game starts. */
export interface GameOptions {
  /**
   * The board was placed and not played to, as a handicap or a puzzle is, so its counts may be anything.
   * `rules.toMove` names the mover, who begins a whole turn. It may be left out where the counts say who moves.
   */
  setUp?: boolean;
}

export function asksForSetUp(options: GameOptions | undefined): boolean {
  if (options === undefined) return false;
  checkKeys(options, 'options', ['setUp']);
  return flag(options.setUp, 'setUp');
}

export function startingPosition(rules: Rules, board: BoardInput | undefined, isSetUp: boolean): Position {
  return isSetUp ? setUpPosition(rules, board) : reachedPosition(rules, board);
}

/** Plays, and so checks, those of a saved game's moves that come after the position's own. */
export function playSaved(position: Position, moves: readonly unknown[]): void {
  for (let index = position.trail.length; index < moves.length; index++) {
    const refused = playListed(position, moves[index], index);
    if (refused)
      throw badBoard(`move ${index} of the saved game is illegal: ${refused.message}`, {
        reason: 'bad-move',
      });
  }
}

/** Where either player may start, X does, unless `toMove` says otherwise. */
export function emptyPosition({ byStarter }: Ruleset): Position {
  return new Position(fitsToMove(byStarter[0], 0) ? byStarter[0] : byStarter[byStarter.length - 1]);
}

/** It refuses a board that no legal game reaches. */
function reachedPosition(rules: Rules, board: BoardInput | undefined): Position {
  if (board === undefined) return openingPosition(rules);
  const outcome = outcomeFor(outcomesOf(scanBoard(board, rules)), X);
  if (outcome.code > DRAW) throw unreachable(outcome);
  return positionAt(outcome);
}

function positionAt({ scan, ruleset, plies, code }: Outcome): Position {
  return new Position(ruleset, privateCopy(scan.cells), plies, code);
}

function openingPosition(rules: Rules): Position {
  const position = emptyPosition(rulesetFromRules(rules, 'a game with no board'));
  if (fitsToMove(position.ruleset, 0)) return position;
  throw badBoard('the empty board is bad-counts, since first and toMove name different players', {
    reason: 'unreachable',
    option: 'toMove',
  });
}

function unreachable(outcome: Outcome): KinarowError {
  const { code, scan } = outcome;
  const counts = code === BAD_COUNTS ? `. ${describeCounts(scan.ruleset, scan.x, scan.o)}` : '';
  return badBoard(
    `no legal game reaches this board, so play cannot go on from it: ${verdicts[code]}${counts}`,
    { reason: 'unreachable', ...remedyFor(outcome) },
  );
}

/** Names only the options that can help. */
function remedyFor({ code, scan, ruleset }: Outcome): ErrorFacts {
  if (code === FLOATING_MARK || code === BOTH_WON) return {};
  const other = { ...ruleset, starter: opponent(ruleset.starter) };
  const wasStarterFixed = scan.ruleset.byStarter.length === 1;
  if (!wasStarterFixed || !countsFit(other, scan.x, scan.o)) return { advice: SET_UP };
  const player = playerOf(other.starter);
  return { option: 'first', advice: `if ${player} started, set first to "${player}", or ${SET_UP}` };
}

import { badOption, checkKeys, flag, wholeNumber } from '../options.js';
import { O_WON, X_WON } from '../rules/codes.js';
import { codeOfLine } from '../rules/referee.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { fitsToMove, moverAt } from '../rules/turns.js';
import { pliesOf } from './methods.js';
import { mayHaveTwins, type Ply } from './plies.js';

/** How far and how to count. */
export interface CensusOptions {
  /** Stop after this many marks. Default: play every game to its end. */
  maxPly?: number;
  /** Count classes of positions, and games as paths through them. Under gravity, down stays down. */
  upToSymmetry?: boolean;
  /** Called now and then with the share of the work that is done, and last with 1. Throw from it to stop. */
  onProgress?: (fraction: number) => void;
}

/** The counts for one ply, or for all. */
export interface CensusCounts {
  /** Reachable boards, the finished ones included. */
  positions: bigint;
  /** Boards that X has won. */
  xWon: bigint;
  /** Boards that O has won. */
  oWon: bigint;
  /** Full boards with no line. */
  drawn: bigint;
  /** Orders of moves that end on a finished board. */
  games: bigint;
}

/** The totals, and the counts for each number of marks from 0 to the last that occurs. */
export interface Census extends CensusCounts {
  plies: CensusCounts[];
}

/** The games that O starts are those that X starts with the colours swapped. */
function countsOf(ruleset: Ruleset, tally: Ply, ply: number): CensusCounts {
  const starts = ruleset.byStarter.filter((one) => fitsToMove(one, ply));
  const starters = BigInt(starts.length);
  const open = starters * tally.open - (mayHaveTwins(ruleset, ply) ? tally.twins : 0n);
  const endings = starts.map((one) => codeOfLine(one, moverAt(one, ply)));
  return {
    positions: open + starters * tally.won,
    xWon: endings.includes(X_WON) ? tally.won : 0n,
    oWon: endings.includes(O_WON) ? tally.won : 0n,
    drawn: ply === ruleset.capacity ? open : 0n,
    games: starters * tally.games,
  };
}

/**
 * The exact numbers of positions, wins, draws and games, by ply and in total. `rules.shape` is required.
 * @example
 * census(presets.ticTacToe).games; // → 255168n
 * @throws KinarowError `limit`, naming the `maxPly` that is possible, if the census is out of reach.
 */
export function census(rules: Rules, options: CensusOptions = {}): Census {
  const ruleset = rulesetFromRules(rules, 'census');
  checkKeys(options, 'options', ['maxPly', 'upToSymmetry', 'onProgress']);
  const { maxPly = Infinity, onProgress = () => {} } = options;
  if (maxPly !== Infinity) wholeNumber(maxPly, 'maxPly', 0);
  if (typeof onProgress !== 'function') throw badOption('onProgress', 'a function', onProgress);
  const tallies = pliesOf(ruleset, maxPly, flag(options.upToSymmetry, 'upToSymmetry'), onProgress);
  onProgress(1);
  const plies = tallies.map((tally, ply) => countsOf(ruleset, tally, ply));
  const total = (key: keyof CensusCounts): bigint => plies.reduce((sum, counts) => sum + counts[key], 0n);
  return {
    positions: total('positions'),
    xWon: total('xWon'),
    oWon: total('oWon'),
    drawn: total('drawn'),
    games: total('games'),
    plies,
  };
}

import { KinarowError } from '../error.js';
import { columnCount } from '../geometry/columns.js';
import { shapeName } from '../geometry/shape.js';
import { badOption, checkKeys } from '../options.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { byDiagram, diagramKnows, suitsDiagram } from './by-diagram.js';
import { census } from './census.js';
import type { Progress } from './plies.js';

/** How to follow a count. */
export interface CountOptions {
  /** Called now and then with the share of the work that is done, and last with 1. Throw from it to stop. */
  onProgress?: (fraction: number) => void;
}

/** Longer turns leave far fewer ways to colour a board. */
const SHORT_TURN = 2;

function outOfReach({ shape, k }: Ruleset, cause?: KinarowError): KinarowError {
  return new KinarowError(
    'limit',
    `the positions of ${shapeName(shape)} with k = ${k} are too many to count`,
    {
      reason: 'out-of-reach',
      option: 'shape',
      advice: 'a census with maxPly can count the first plies',
      cause,
    },
  );
}

/** Of the games that the diagram knows, only short or narrow ones are too large for it and not for a census. */
function maySuitCensus(ruleset: Ruleset): boolean {
  const { k, opening, later } = ruleset;
  return (
    !diagramKnows(ruleset) || k <= 2 || columnCount(ruleset) === 1 || Math.max(opening, later) > SHORT_TURN
  );
}

function byCensus(rules: Rules, ruleset: Ruleset, onProgress: Progress): bigint {
  if (!maySuitCensus(ruleset)) throw outOfReach(ruleset);
  try {
    return census(rules, { onProgress }).positions;
  } catch (error) {
    // Its advice is about an option that this function does not have.
    throw error instanceof KinarowError && error.option === 'maxPly' ? outOfReach(ruleset, error) : error;
  }
}

/**
 * The number of reachable boards: `census(rules).positions`, by whichever method reaches furthest. Under gravity that
 * is a decision diagram, which counts all of Connect Four in about two minutes. `rules.shape` is required.
 * @example
 * countPositions({ shape: [4, 5], k: 4, gravity: true }); // → 3945711n
 * @throws KinarowError `limit` if the count is out of reach, or the runtime refuses the memory for it.
 */
export function countPositions(rules: Rules, options: CountOptions = {}): bigint {
  const ruleset = rulesetFromRules(rules, 'countPositions');
  checkKeys(options, 'options', ['onProgress']);
  const { onProgress = () => {} } = options;
  if (typeof onProgress !== 'function') throw badOption('onProgress', 'a function', onProgress);
  if (!suitsDiagram(ruleset)) return byCensus(rules, ruleset, onProgress);
  const total = byDiagram(ruleset, onProgress);
  onProgress(1);
  return total;
}

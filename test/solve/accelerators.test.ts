// Each faster search against the general one, in the middle of games that are too long for brute force.
import { expect, test } from 'vitest';
import { Position } from '../../src/play/position';
import { rulesetFromRules } from '../../src/rules/ruleset';
import { Bitboards } from '../../src/solve/proof/bitboards';
import { GeneralSearch } from '../../src/solve/proof/search';
import { Value } from '../../src/solve/proof/value';
import { WindowSearch } from '../../src/solve/proof/window-search';
import { Meter } from '../../src/solve/tasks/meter';
import { runToEnd } from '../../src/solve/tasks/task';
import { seeded } from '../support/boards.js';
import { quietBoard } from '../support/perfect-play.js';

const windowSearch = (position, meter) =>
  WindowSearch.supports(position) && new WindowSearch(position, meter);

/** Compares what the two know of the next `plies`, on random boards with so many cells empty. */
function expectAgreement(
  rules,
  empty,
  plies,
  fast,
  slow = (position, meter) => new GeneralSearch(position, meter),
) {
  const [ruleset, random] = [rulesetFromRules(rules, 'a test'), seeded(5)];
  const played = ruleset.size - empty;
  const outcomes = new Set();
  for (let n = 0; n < 12; n++) {
    const cells = quietBoard(rules, random, empty);
    const [found, expected] = [fast, slow].map((make) => {
      const prover = make(new Position(ruleset, Uint8Array.from(cells), played), new Meter());
      const { winner, safe } = runToEnd(new Value(prover).deepen(played + plies));
      prover.release();
      return `${winner} after ${safe}`;
    });
    expect(found, cells.join('')).toBe(expected);
    outcomes.add(found);
  }
  expect(outcomes.size).toBeGreaterThan(1);
}

test.each([
  [{ shape: [5, 5], k: 4 }, 18, 5],
  [{ shape: [4, 6], k: 3, exact: true }, 20, 5],
  [{ shape: [3, 7], k: 3, caro: true }, 16, 5],
  [{ shape: [5, 5], k: 4, wrap: true, exact: true, caro: true }, 17, 5],
  [{ shape: [5, 5], k: 4, stones: [1, 2] }, 20, 4],
  [{ shape: [4, 5], k: 4, stones: [2, 2], exact: true }, 13, 5],
  [{ shape: [6, 6], k: 5, renju: true }, 16, 5],
  [{ shape: [6, 7], k: 4, gravity: true }, 30, 7],
])('the search by windows agrees on %j', (rules, empty, plies) =>
  expectAgreement(rules, empty, plies, windowSearch),
);

test.each([
  [{ shape: [6, 7], k: 4, gravity: true }, 20, 20],
  [{ shape: [5, 6], k: 4, gravity: true }, 18, 18],
  [{ shape: [6, 9], k: 4, gravity: true }, 42, 9],
  [{ shape: [3, 4, 4], k: 4, gravity: true }, 34, 7],
  [{ shape: [5, 5], k: 4 }, 16, 16],
  [{ shape: [8, 8], k: 5 }, 44, 7],
  [{ shape: [4, 4, 4], k: 4 }, 50, 7],
  [{ shape: [6, 6], k: 4, wrap: true }, 30, 7],
])('the bitboards agree with the search by windows on %j', (rules, empty, plies) =>
  expectAgreement(rules, empty, plies, (...given) => new Bitboards(...given), windowSearch),
);

test('no accelerator takes a variant that it does not know', () => {
  const position = new Position(rulesetFromRules({ shape: [3, 3], misere: true }, 'a test'));
  expect(Bitboards.supports(position)).toBe(false);
  expect(WindowSearch.supports(position)).toBe(false);
});

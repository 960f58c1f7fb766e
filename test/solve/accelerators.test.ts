// Each faster search against the general one, in the middle of games that are too long for brute force.
import { expect, test } from 'vitest';
import { Position } from '../../src/play/position';
import { rulesetFromRules } from '../../src/rules/ruleset';
import { Bitboards } from '../../src/solve/bitboards';
import { Search } from '../../src/solve/search';
import { ThreatSearch } from '../../src/solve/threat-search';
import { Value } from '../../src/solve/value';
import { seeded } from '../support/boards.js';
import { quietBoard } from '../support/perfect-play.js';

const threatSearch = (position) => ThreatSearch.supports(position) && new ThreatSearch(position);

/** Compares what the two know of the next `plies`, on random boards with so many cells empty. */
function expectAgreement(rules, empty, plies, fast, slow = (position) => new Search(position)) {
  const [ruleset, random] = [rulesetFromRules(rules, 'a test'), seeded(5)];
  const played = ruleset.size - empty;
  const outcomes = new Set();
  for (let n = 0; n < 12; n++) {
    const cells = quietBoard(rules, random, empty);
    const [found, expected] = [fast, slow].map((make) => {
      const prover = make(new Position(ruleset, Uint8Array.from(cells), played));
      prover.grant(1e9);
      const { winner, safe } = new Value(prover).deepen(played + plies);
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
])('the threat search agrees on %j', (rules, empty, plies) =>
  expectAgreement(rules, empty, plies, threatSearch),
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
])('the bitboards agree with the threat search on %j', (rules, empty, plies) =>
  expectAgreement(rules, empty, plies, Bitboards.of, threatSearch),
);

test('no accelerator takes a variant that it does not know', () => {
  const position = new Position(rulesetFromRules({ shape: [3, 3], misere: true }, 'a test'));
  expect(Bitboards.of(position)).toBeUndefined();
  expect(ThreatSearch.supports(position)).toBe(false);
});

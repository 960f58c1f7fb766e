import { census, presets } from 'kinarow';
import { expect, test } from 'vitest';
import { byEnumeration } from '../../src/count/by-enumeration';
import { byHeights, suitsHeights } from '../../src/count/by-heights';
import { byLineSets } from '../../src/count/by-line-sets';
import { byMarkSets } from '../../src/count/by-mark-sets';
import { windowIndexes } from '../../src/geometry/windows';
import { rulesetFromRules } from '../../src/rules/ruleset';
import { classOf } from '../support/geometry.js';
import { playAll, referee } from '../support/oracle.js';
import { expectRefusal } from '../support/refusal';

const positionsByPly = ({ plies }) => plies.map(({ positions }) => Number(positions));

test.each([
  [{ shape: [3, 4], k: 3 }, 12],
  [{ shape: [2, 5], k: 2, stones: [1, 2] }, 10],
  [{ shape: [2, 2, 3], k: 3 }, 12],
  [{ shape: [4, 5], k: 4, stones: [4, 1] }, 6],
  [{ shape: [1, 19], k: 3 }, 5],
])('the three methods agree on %j', (rules, lastPly) => {
  const game = rulesetFromRules(rules, 'census');
  const counts = (layers) =>
    layers.filter(({ open, won }) => open + won > 0n).map(({ open, won, games }) => [open, won, games]);
  const enumerated = counts(byEnumeration(game, lastPly, false, () => {}));
  expect(counts(byMarkSets(game, lastPly, () => {}))).toEqual(enumerated);
  expect(counts(byLineSets(game, windowIndexes(game), lastPly, () => {}))).toEqual(enumerated);
});

test.each([
  [{ shape: [3, 4], k: 3, gravity: true, first: 'O' }, 12],
  [{ shape: [3, 4], k: 3, gravity: true, wrap: true, stones: [2, 3] }, 12],
  [{ shape: [2, 3, 2], k: 3, gravity: true }, 12],
  [{ shape: [30, 2], k: 4, gravity: true }, 14],
  [{ shape: [2, 3], k: 1, gravity: true }, 6],
])('the census by heights agrees with enumeration on %j', (rules, lastPly) => {
  const ruleset = rulesetFromRules(rules, 'census');
  const counts = (plies) => plies.map(({ open, won, games }) => [open, won, games]);
  expect(suitsHeights(ruleset, lastPly)).toBe(true);
  expect(counts(byHeights(ruleset, lastPly, () => {}))).toEqual(
    counts(byEnumeration(ruleset, lastPly, false, () => {})),
  );
});

test('gives the known large totals', () => {
  expect(census({ shape: [5, 5], k: 4 }).positions).toBe(135554807014n);
  expect(census({ shape: [4, 5], k: 4, gravity: true })).toMatchObject({
    positions: 3945711n,
    games: 152505051772n,
  });
  expect(positionsByPly(census(presets.connectFour, { maxPly: 8 }))).toEqual([
    1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275,
  ]);
});

test('counts games past 64 bits', () => {
  // X makes every move and no line fits, so a game is a way to merge two columns of 40 drops: 80 choose 40.
  const rules = { shape: [40, 2], k: 41, gravity: true, stones: [80, 1] };
  expect(census(rules)).toMatchObject({ positions: 41n * 41n, games: 107507208733336176461620n });
});

test('counts tic-tac-toe up to symmetry', () => {
  const result = census(presets.ticTacToe, { upToSymmetry: true });
  expect(result).toMatchObject({ positions: 765n, games: 26830n });
  expect(positionsByPly(result)).toEqual([1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);
});

test.each([
  { shape: [2, 4], k: 3, first: 'either' },
  { shape: [2, 2, 2], k: 3 },
  { shape: [3, 3], k: 3, gravity: true, first: 'either' },
  { shape: [2, 2, 2], k: 3, gravity: true },
])('counts the classes of positions of %j', (rules) => {
  const { coordinates } = referee(rules);
  const classify = classOf(rules.shape, rules.gravity ? rules.shape.length - 2 : -1);
  const classes = [];
  for (const { cells, ply } of playAll(rules).values()) {
    classes[ply] ??= new Set();
    classes[ply].add(classify(cells.flatMap((mark, index) => (mark ? [[...coordinates(index), mark]] : []))));
  }
  expect(positionsByPly(census(rules, { upToSymmetry: true }))).toEqual(classes.map(({ size }) => size));
});

test.each([
  { shape: [4, 4], k: 3 },
  { shape: [6, 6], k: 6 },
  { shape: [4, 4], gravity: true },
])('reports progress on %j', (rules) => {
  const fractions = [];
  census(rules, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.length).toBeGreaterThan(5);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
});

test('a census out of reach names a ply that is within it', () => {
  expectRefusal(() => census(presets.gomoku), 'limit', /set maxPly to 8 or less/);
  expect(census(presets.gomoku, { maxPly: 8 }).plies[2].positions).toBe(225n * 224n);
  expectRefusal(() => census({ shape: [4000, 4000], gravity: true }), 'limit', /past ply 0/);
  expectRefusal(() => census({ shape: Array(8).fill(3) }, { upToSymmetry: true }), 'limit', /past ply 0/);
});

test('refuses bad options', () => {
  expectRefusal(() => census({ k: 3 }), 'bad-rules', /needs rules.shape/);
  expectRefusal(() => census(presets.ticTacToe, { maxPly: -1 }), 'bad-rules', /maxPly/);
  expectRefusal(() => census(presets.ticTacToe, { onProgress: 1 }), 'bad-rules', /onProgress/);
});

import fc from 'fast-check';
import { countLines, presets, winningLines } from 'kinarow';
import { expect, test } from 'vitest';
import { classOf, linesByWalking } from '../support/geometry.js';
import { expectRefusal } from '../support/refusal';

test.each([
  [[3, 3], 3, 8, 3],
  [[4, 4], 4, 10, 3],
  [[5, 5], 5, 12, 4],
  [[6, 7], 4, 69, 20],
  [[15, 15], 5, 572, 84],
  [[3, 3, 3], 3, 49, 6],
  [[4, 4, 4], 4, 76, 6],
  [[3, 3, 3, 3], 3, 272, 10],
  [[3, 3], 1, 9, 3],
  [[3, 3], 4, 0, 0],
])('%j with k = %i has %i lines in %i classes', (shape, k, lines, classes) => {
  expect([countLines({ shape, k }), countLines({ shape, k }, { upToSymmetry: true })]).toEqual([
    lines,
    classes,
  ]);
});

test.each([
  [[3, 3, 3], 3, 48, 18],
  [[4, 4, 4], 4, 60, 18],
  [[1, 2, 3], 3, 6, 4],
  [[1, 2, 2], 2, 16, 8],
])('the faces of %j with k = %i have %i lines in %i classes', (shape, k, ...expected) => {
  const options = [false, true].map((upToSymmetry) => ({ faces: true, upToSymmetry }));
  expect(options.map((each) => countLines({ shape, k }, each))).toEqual(expected);
  expect(options.map((each) => [...winningLines({ shape, k }, each)].length)).toEqual(expected);
});

test('formulas and lists agree with walking the board', () => {
  const shapes = fc.oneof(
    fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 3 }),
    fc.array(fc.integer({ min: 2, max: 3 }), { minLength: 4, maxLength: 4 }),
  );
  const key = (line) => line.map(String).sort().join(' ');
  fc.assert(
    fc.property(shapes, fc.integer({ min: 1, max: 5 }), (shape, k) => {
      const walked = linesByWalking(shape, k);
      expect([...winningLines({ shape, k })].map(key).sort()).toEqual(walked.map(key).sort());
      expect(countLines({ shape, k })).toBe(walked.length);
      const classify = classOf(shape);
      const classes = [...new Set(walked.map(classify))].sort();
      expect([...winningLines({ shape, k }, { upToSymmetry: true })].map(classify).sort()).toEqual(classes);
      expect(countLines({ shape, k }, { upToSymmetry: true })).toBe(classes.length);
    }),
    {
      seed: 5,
      numRuns: 60,
      examples: [
        [[5, 5, 5], 3],
        [[4, 5, 4], 2],
      ],
    },
  );
});

test('huge boards are counted by formula, and listed lazily', () => {
  const n = 1e6;
  expect(countLines({ shape: [n, n], k: 5 })).toBe(2 * n * (n - 4) + 2 * (n - 4) ** 2);
  expect(countLines({ shape: [n + 1, n + 1], k: n + 1 }, { upToSymmetry: true })).toBe(n / 2 + 2);
  for (const upToSymmetry of [false, true]) {
    const [first] = winningLines({ shape: [n, n], k: 2 }, { upToSymmetry });
    expect(first).toEqual([
      [0, 0],
      [0, 1],
    ]);
  }
});

test('a list can be walked twice, and a face is the first coordinate', () => {
  const lines = winningLines({ shape: [1, 2, 3], k: 3 }, { faces: true });
  expect([...lines]).toEqual([...lines]);
  expect([...lines].map(([[face, row]]) => [face, row])).toEqual([
    [2, 0],
    [3, 0],
    [4, 0],
    [4, 1],
    [5, 0],
    [5, 1],
  ]);
  expect(countLines(presets.connectFour, { upToSymmetry: true })).toBe(20);
});

test('refusals', () => {
  expectRefusal(() => countLines({ shape: [1e6, 1e6, 1e6] }), 'limit', /2\^53/);
  expectRefusal(() => countLines({ k: 3 }), 'bad-rules', /needs rules.shape/);
  expectRefusal(() => winningLines({ shape: [3, 3] }, { faces: true }), 'bad-rules', /three sides/);
  expectRefusal(
    () => winningLines({ shape: [3, 3] }, { symmetry: true }),
    'bad-rules',
    /unknown key "symmetry"/,
  );
  expectRefusal(() => winningLines({ shape: [1e9], k: 1e9 }), 'limit', /too long/);
});

test.each([
  [[3, 3], 3, true, 12],
  [[3, 4], 3, true, 40],
  [[2, 4], 2, true, 20],
  [[4, 4], 4, true, 16],
  [[15, 15], 5, true, 900],
  [[6, 7], 4, [false, true], 105],
])('%j with k = %i and wrap %j has %i lines', (shape, k, wrap, lines) => {
  expect([countLines({ shape, k, wrap }), [...winningLines({ shape, k, wrap })].length]).toEqual([
    lines,
    lines,
  ]);
});

test('lines that wrap agree with walking round the board', () => {
  const axes = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.boolean()), {
    minLength: 1,
    maxLength: 3,
  });
  const key = (line) => line.map(String).sort().join(' ');
  const examples = [11, 12].map((k) => [
    [
      [3, true],
      [4, true],
    ],
    k,
  ]);
  const property = fc.property(axes, fc.integer({ min: 1, max: 7 }), (sides, k) => {
    const rules = { shape: sides.map(([side]) => side), wrap: sides.map(([, wraps]) => wraps), k };
    const walked = new Map(linesByWalking(rules.shape, k, rules.wrap).map((line) => [key(line), line]));
    expect([...winningLines(rules)].map(key).sort()).toEqual([...walked.keys()].sort());
    expect(countLines(rules)).toBe(walked.size);
    if (new Set(rules.wrap).size > 1 || walked.size > 150) return;
    const classify = classOf(rules.shape);
    const classes = [...new Set([...walked.values()].map(classify))].sort();
    expect([...winningLines(rules, { upToSymmetry: true })].map(classify).sort()).toEqual(classes);
    expect(countLines(rules, { upToSymmetry: true })).toBe(classes.length);
  });
  fc.assert(property, { seed: 6, numRuns: 150, examples });
});

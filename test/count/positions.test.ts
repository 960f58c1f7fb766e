import { execFileSync } from 'node:child_process';
import { census, countPositions, presets, setBackend } from 'kinarow';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onBothBackends } from '../support/backends';
import { expectRefusal } from '../support/refusal';

const falling = (shape, k, more = {}) => ({ shape, k, gravity: true, ...more });

const OPTIONS = [
  {},
  { first: 'O', misere: true },
  { first: 'either' },
  { toMove: 'X' },
  { first: 'X', toMove: 'O' },
  { stones: [1, 2], first: 'either' },
  { stones: [3, 2], toMove: 'O' },
  { wrap: true },
  { exact: true, first: 'either' },
  { exact: true, wrap: true, stones: [2, 2] },
  { caro: true, toMove: 'O' },
  { caro: true, exact: true, wrap: true },
];

onBothBackends('countPositions', () => {
  test.each([
    [[2, 3], 1],
    [[3, 4], 2],
    [[2, 5], 3],
    [[5, 2], 3],
    [[3, 3], 3],
    [[3, 3], 4],
    [[6, 1], 2],
    [[2, 2, 2], 2],
    [[3, 2, 2], 3],
  ])('agrees with the census on %j with k = %i', (shape, k) => {
    const games = OPTIONS.map((options) => falling(shape, k, options));
    expect(games.map((rules) => countPositions(rules))).toEqual(
      games.map((rules) => census(rules).positions),
    );
  });

  test('gives the totals of John Tromp', () => {
    expect(countPositions(falling([4, 4], 4))).toBe(161029n);
    expect(countPositions(falling([4, 5], 4))).toBe(3945711n);
    expect(countPositions(falling([5, 5], 4))).toBe(69763700n);
  });

  test('counts past 64 bits', () => {
    // X makes every move and no line fits, so each column has any of four heights.
    expect(countPositions(falling([3, 40], 41, { stones: [120, 1] }))).toBe(4n ** 40n);
  });

  test('stops when onProgress throws, and counts again afterwards', () => {
    const onProgress = (fraction) => {
      if (fraction > 0.5) throw new RangeError('enough');
    };
    expect(() => countPositions(falling([4, 4], 4), { onProgress })).toThrow(new RangeError('enough'));
    expect(countPositions(falling([3, 4], 4))).toBe(12031n);
  });
});

test('takes the census where the diagram does not apply', () => {
  expect(countPositions(presets.ticTacToe)).toBe(5478n);
  expect(countPositions(falling([50, 50], 1))).toBe(51n);
  expect(countPositions(falling([100, 1], 4))).toBe(101n);
  expect(countPositions(falling([40, 2], 41, { stones: [80, 1] }))).toBe(41n * 41n);
});

test.each([
  falling([4, 5], 4),
  falling([3, 4], 3, { exact: true, first: 'either' }),
  { shape: [4, 4], k: 3 },
])('reports progress on %j', (rules) => {
  const fractions = [];
  countPositions(rules, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.length).toBeGreaterThan(5);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], fractions.indexOf(1)]).toEqual([0, fractions.length - 1]);
});

test.each([
  falling([7, 7], 4),
  falling([12, 4], 4),
  falling([20, 20], 3),
  falling([4, 4, 4], 4),
  falling([4000, 4000], 5),
  presets.gomoku,
])('refuses %j before it starts', (rules) => {
  const onProgress = () => expect.unreachable();
  expectRefusal(() => countPositions(rules, { onProgress }), 'limit', /too many to count/);
});

test('memory that the runtime refuses is a limit, and the next count works', () => {
  const program = `
    import { countPositions } from 'kinarow';
    try {
      countPositions({ shape: [5, 6], k: 4, gravity: true });
    } catch ({ code, reason }) {
      console.log(code, reason, countPositions({ shape: [4, 4], k: 4, gravity: true }));
    }`;
  const flags = ['--wasm-max-mem-pages=64', '--input-type=module', '--eval', program];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8' })).toMatch(/limit no-memory .*161029n/);
});

test('so is memory that the fallback is refused', () => {
  class Scarce extends Int32Array {
    constructor(length, ...rest) {
      if (length > 2 ** 18) throw new RangeError('Array buffer allocation failed');
      super(length, ...rest);
    }
  }
  onTestFinished(() => {
    vi.unstubAllGlobals();
    setBackend('auto');
  });
  setBackend('js');
  vi.stubGlobal('Int32Array', Scarce);
  expectRefusal(() => countPositions(falling([5, 5], 4)), 'limit', /this runtime refused \d+ MB/);
  expect(countPositions(falling([3, 4], 4))).toBe(12031n);
});

test('refuses bad options', () => {
  expectRefusal(() => countPositions({ k: 3 }), 'bad-rules', /countPositions needs rules.shape/);
  expectRefusal(() => countPositions(presets.connectFour, { maxPly: 3 }), 'bad-rules', /unknown key/);
  expectRefusal(() => countPositions(presets.connectFour, { onProgress: 1 }), 'bad-rules', /onProgress/);
});

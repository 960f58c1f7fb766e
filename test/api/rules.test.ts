import { getBackend, inspect, isReachable, presets, setBackend, validateBatch, verdicts } from 'kinarow';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends';
import { expectRefusal } from '../support/refusal';

test('verdict codes never change', () => {
  expect(verdicts.join(' ')).toBe(
    'ongoing x-won o-won draw bad-cell floating-mark bad-counts both-won moved-after-win no-last-move no-move-order undecided',
  );
  expect([verdicts, presets, presets.connect6, presets.connect6.stones].every(Object.isFrozen)).toBe(true);
});

test.each([
  [{ K: 3 }, /unknown key "K"/],
  [{ k: 0 }, /k must be a whole number/],
  [{ k: 2.5 }, /not 2.5/],
  [{ k: Number.NaN }, /not NaN/],
  [{ k: '3' }, /not "3"/],
  [{ shape: [3, 0] }, /shape\[1\]/],
  [{ shape: '3x3' }, /shape must be an array/],
  [{ shape: Array(9).fill(1) }, /1 to 8 sides/],
  [{ first: 'x' }, /first must be/],
  [{ gravity: 1 }, /gravity must be true or false/],
  [{ stones: [1] }, /stones must be/],
  [{ stones: [1, 0] }, /stones\[1\]/],
  [{ budget: -1 }, /budget/],
  [null, /rules must be an object/],
  [3, /rules must be an object/],
])('refuses the rules %j', (rules, message) => {
  expectRefusal(() => isReachable('X../.../...', rules), 'bad-rules', message);
});

test('k is the longest side by default, and at most 5', () => {
  expect(['../../..', '..../', '.'.repeat(49)].map((board) => inspect(board).k)).toEqual([3, 4, 5]);
});

test('the backend is WebAssembly unless another is chosen', () => {
  expect(getBackend()).toBe('wasm');
  expectRefusal(() => setBackend('simd'), 'bad-rules', /"auto", "wasm" or "js"/);
});

onBothBackends('calls', () => {
  test('an oversized shape is refused', () => {
    expectRefusal(() => validateBatch(new Uint8Array(0), { shape: [4097, 4096] }), 'limit', /16777216/);
    expectRefusal(() => isReachable(['XX'], { shape: [1e9, 1e9] }), 'limit', /16777216/);
  });

  test('rules that change between calls are read afresh', () => {
    const rules = { shape: [2, 8], k: 3, stones: [1, 1] };
    const board = 'XXX.....OO.O....';
    expect(isReachable(board, rules)).toBe(false);
    rules.k = 4;
    expect(isReachable(board, rules)).toBe(true);
    rules.stones[0] = 5;
    expect(isReachable(board, rules)).toBe(false);
    rules.shape[0] = 3;
    expectRefusal(() => isReachable(board, rules), 'bad-board', /3x8/);
  });

  test('a batch is checked before it is read', () => {
    const [cells, rules] = [new Uint8Array(27), presets.ticTacToe];
    expectRefusal(
      () => validateBatch(cells.subarray(1), rules),
      'bad-board',
      /26 bytes is not a whole number of 3x3/,
    );
    expectRefusal(
      () => validateBatch(cells, rules, new Uint8Array(2)),
      'bad-board',
      /room for 2 verdicts, but there are 3/,
    );
    expectRefusal(() => validateBatch(cells, rules, cells), 'bad-board', /overlaps/);
    expectRefusal(() => validateBatch([...cells], rules), 'bad-board', /must be a Uint8Array/);
    expectRefusal(() => validateBatch(cells, { k: 3 }), 'bad-rules', /needs rules.shape/);
    expect(validateBatch(new Uint8Array(0), rules)).toEqual(new Uint8Array(0));
  });

  test('a longer out keeps its tail', () => {
    const out = new Uint8Array(4).fill(99);
    expect([...validateBatch(Uint8Array.of(0, 1, 7), { shape: [1, 1] }, out)]).toEqual([0, 1, 4]);
    expect(out[3]).toBe(99);
  });
});

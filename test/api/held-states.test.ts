// A move on a state that the library made takes a short cut. It must give what a full replay on a `Game` gives.
import assert from 'node:assert/strict';
import { Game, playMove, presets, startGame, toArrays, undoMove } from 'kinarow';
import { expect, test } from 'vitest';
import { seeded } from '../support/boards.js';

const SCALE = Number(process.env.FUZZ ?? 1);

const STARTS = [
  [presets.ticTacToe],
  [{ shape: [4, 4], k: 3, gravity: true, misere: true }],
  [{ shape: [2, 2, 3], k: 3, gravity: true }],
  // Its games get long enough to have a position of their own.
  [{ shape: [4, 5], k: 5 }],
  [{ shape: [7], k: 2, exact: true }],
  [{ shape: [3, 4], k: 3, wrap: [false, true], stones: [1, 2] }, 'X.../O.../....'],
  [{ renju: true, toMove: 'X' }, '...X../...X../.XX.../....../......', { setUp: true }],
];

function byReplay(state, change) {
  const game = Game.fromJSON(state);
  const result = change(game);
  const { board, verdict, toMove, winner, lines } = game;
  return [result, { ...game.toJSON(), board: toArrays(board), verdict, toMove, winner, lines }];
}

function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    if (error.name !== 'KinarowError') throw error;
    return error.message;
  }
}

function listsIn(value) {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(listsIn)] : [];
}

/** Changes one thing anywhere in a state, in place, and gives a way to change it back. */
function tamper(state, random) {
  const pick = (items) => items[random(items.length)];
  const holder = pick([state, state.rules, state.moves, ...listsIn(state)]);
  const before = Object.entries(holder);
  const keys = [...Object.keys(holder), ...(Array.isArray(holder) ? [holder.length] : ['misere', 'k'])];
  const key = pick(keys);
  const value = pick([0, 1, 2, 3, -1, 0.5, '1', 'X', 'O', 'a1', null, undefined, true, [0, 0], [1, 2], []]);
  const way = random(6);
  if (way === 0 && Array.isArray(holder)) holder.pop();
  else if (way === 1 && Array.isArray(holder)) holder.reverse();
  else if (way === 2) delete holder[key];
  else if (way === 3 && !(key in holder) && !Array.isArray(holder))
    Object.defineProperty(holder, key, { value, configurable: true });
  else holder[key] = value;
  return () => {
    if (Array.isArray(holder)) holder.length = 0;
    else for (const own of Object.getOwnPropertyNames(holder)) delete holder[own];
    Object.assign(holder, Object.fromEntries(before));
  };
}

test.each(STARTS)('no change to a state of %j gives a false one', (rules, ...start) => {
  const random = seeded(7);
  const states = [startGame(rules, ...start)];
  const size = states[0].board.flat(2).length;
  let shared = 0;
  for (let step = 0; step < 500 * SCALE; step++) {
    // Mostly a recent state, so that games get long, and sometimes an old one, as a search or a history would take.
    const original = states.at(-1 - random(Math.min(states.length, random(8) ? 2 : 200)));
    const state = random(3) ? original : { ...original, moves: [...original.moves] };
    const restore = random(2) ? tamper(state, random) : undefined;
    const move = random(6) ? random(rules.gravity ? 4 : size) : undefined;
    const expected = outcomeOf(() =>
      byReplay(state, (game) => (move === undefined ? void game.undo() : game.play(move))),
    );
    const actual = outcomeOf(() => {
      if (move === undefined) return [undefined, undoMove(state)];
      const { state: next, ...result } = playMove(state, move);
      return [result, next];
    });
    // A state that is handed back may have fields of the app's own.
    const isHandedBack = actual[1] === state;
    if (isHandedBack) expect(actual).toMatchObject(expected);
    else assert.deepEqual(actual, expected);
    restore?.();
    if (typeof actual === 'string' || isHandedBack) continue;
    if (actual[1].rules === original.rules) shared++;
    if (!restore) states.push(actual[1]);
  }
  expect(shared).toBeGreaterThan(50);
});

test('a move and its undoing keep all that they do not change', () => {
  const first = startGame(presets.qubic);
  const second = playMove(first, [1, 2, 3]).state;
  const third = playMove(second, [0, 0, 0]).state;
  const changedRows = (a, b) => a.board.flat().flatMap((row, at) => (row === b.board.flat()[at] ? [] : [at]));
  expect([
    changedRows(first, second),
    changedRows(second, third),
    changedRows(third, undoMove(third)),
  ]).toEqual([[6], [0], [0]]);
  expect(changedRows(first, playMove(first, 63).state)).toEqual([15]);
  expect(third.board[1]).toBe(second.board[1]);
  expect(third.moves[0]).toBe(second.moves[0]);
  for (const key of ['rules', 'lines']) expect(third[key]).toBe(first[key]);
});

test('games from one start can be played in turns, and taken back to it', () => {
  const start = startGame({ shape: [6, 6], k: 6 });
  const random = seeded(3);
  const games = Array.from({ length: 4 }, () => start);
  for (let ply = 0; ply < 100; ply++) {
    const place = random(games.length);
    const move = random(36);
    const [, expected] = byReplay(games[place], (game) => game.play(move));
    games[place] = playMove(games[place], move).state;
    assert.deepEqual(games[place], expected);
  }
  for (let state of games) {
    expect(state.moves.length).toBeGreaterThan(10);
    while (state.moves.length > 0) state = undoMove(state);
    assert.deepEqual(state, start);
    expect(state.rules).toBe(start.rules);
  }
});

test('a copy shares nothing with what is played from it', () => {
  const { state } = playMove(startGame(presets.ticTacToe), 4);
  const copy = structuredClone(state);
  const parts = new Set([...listsIn(state), ...listsIn(copy)]);
  expect(listsIn(playMove(copy, 0).state).filter((part) => parts.has(part))).toEqual([]);
});

test('a getter that plays on in the same game does not disturb a move', () => {
  const state = [0, 3, 1].reduce((last, move) => playMove(last, move).state, startGame(presets.ticTacToe));
  const meddling = (cell) =>
    new Proxy(cell, {
      get(target, key) {
        undoMove(undoMove(state));
        return target[key];
      },
    });
  const expected = playMove(structuredClone(state), [1, 1]);
  expect(playMove(state, meddling([1, 1]))).toEqual(expected);
  expect(playMove({ ...state, moves: state.moves.with(2, meddling([0, 1])) }, [1, 1])).toEqual(expected);
});

import { forbiddenMoves, Game, linesToSvg, playMove, presets, startGame, toSvg } from 'kinarow';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusal';

const count = (svg, pattern) => svg.match(pattern)?.length ?? 0;

test('draws each mark, and frames a win', () => {
  const svg = toSvg('XXX/OO./...');
  expect(
    [/<path[^>]*stroke-blue/g, /<circle[^>]*stroke-orange/g, /<rect[^>]*stroke-green/g].map((part) =>
      count(svg, part),
    ),
  ).toEqual([3, 2, 3]);
  expect(svg).toContain('<title>X has won');
  expect(svg).toContain('prefers-color-scheme:dark');
});

test('frames the marks to blame with dashes, which need no colour', () => {
  const svg = toSvg('XXX/OOO/...');
  expect([count(svg, /<rect[^>]*dasharray/g), count(svg, /<rect[^>]*stroke-green/g)]).toEqual([6, 0]);
});

test('draws a game as its board, and a set-up game by its own verdict', () => {
  const game = new Game(presets.ticTacToe, 'XX./OO./...');
  game.play('c3');
  for (const form of [game, game.toJSON()]) expect(toSvg(form)).toBe(toSvg('XXX/OO./...'));
  expect(toSvg(new Game({}, 'XXX/.../...', { setUp: true }))).toContain('<title>X has won');
  expectRefusal(() => toSvg(game, presets.ticTacToe, {}), 'bad-rules', /its own rules/);
});

test('numbers the moves of a game, and names its cells as points', () => {
  const state = ['a1', 'b1', 'a2'].reduce(
    (last, point) => playMove(last, point).state,
    startGame({ shape: [2, 3], k: 2 }),
  );
  const svg = toSvg(state, { numbers: true, points: true });
  const texts = Array.from(svg.matchAll(/>([^<]*)<\/text>/g), ([, text]) => text);
  expect(texts.join(' ')).toBe('a b c 2 1 1 2 3 X has won with a line from a2 to a1.');
  expect(toSvg(state, undefined, { numbers: true, points: true })).toBe(svg);
  expectRefusal(() => toSvg(state.board, {}, { numbers: true }), 'bad-rules', /unknown key "numbers"/);
  expectRefusal(() => toSvg(new Game(presets.qubic), { points: true }), 'bad-rules', /flat board/);
});

test('the fouls in a set-up game are listed and drawn', () => {
  const board = '......./...X.../...X.../.XX..../......./......./.......';
  const state = startGame({ renju: true, toMove: 'X' }, board, { setUp: true });
  for (const form of [state, Game.fromJSON(state)])
    expect(forbiddenMoves(form)).toEqual([{ cell: [3, 3], foul: 'double-three' }]);
  expect(toSvg(state)).toContain('Bars mark the cells forbidden to X.');
  expect(forbiddenMoves(new Game({ toMove: 'X' }, board, { setUp: true }))).toEqual([]);
  expectRefusal(() => forbiddenMoves(state, presets.renju), 'bad-rules', /its own rules/);
});

test('draws a solid board as layers', () => {
  expect(count(toSvg(new Uint8Array(64), presets.qubic), />layer \d</g)).toBe(4);
});

test.each([
  [presets.ticTacToe, {}, [6, 2, 9]],
  [presets.ticTacToe, { upToSymmetry: true }, [2, 1, 2]],
  [presets.qubic, {}, [48, 28, 64]],
  [{ shape: [3, 3, 3] }, { faces: true }, [36, 12, 54]],
  [{ shape: [2, 2], k: 1 }, {}, [4, 0, 0]],
])('draws the straight lines, diagonals and crossings of %j %j', (rules, options, expected) => {
  const svg = linesToSvg(rules, options);
  const inLegend = 1;
  expect(
    ['blue', 'orange', 'purple'].map(
      (colour) => count(svg, new RegExp(`class="[^"]*stroke-${colour}`, 'g')) - inLegend,
    ),
  ).toEqual(expected);
  expect(svg).not.toMatch(/NaN|undefined/);
});

test('a title stays text', () => {
  const title = '</title><script>"&\'\0\uffff';
  for (const svg of [toSvg('X', {}, { title }), linesToSvg(presets.ticTacToe, { title })]) {
    expect(svg).toContain('&#60;/title&#62;&#60;script&#62;&#34;&#38;&#39;\\u{0}');
    expect(svg).not.toMatch(/<script|\0|\uffff/);
  }
});

test('refuses a drawing that nothing could show', () => {
  expectRefusal(() => toSvg(new Uint8Array(1e6)), 'limit', /too large to draw/);
  expectRefusal(() => linesToSvg({ shape: [200, 200] }), 'limit', /too many to draw/);
});

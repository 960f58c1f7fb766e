import { formatBoard, Game, playMove, presets, startGame, threats, undoMove } from 'kinarow';
import { describe, expect, test } from 'vitest';
import { positionToSearch } from '../../src/play/game-input';
import { onBothBackends } from '../support/backends';
import { seeded } from '../support/boards.js';
import { referee } from '../support/oracle.js';
import { refusal } from '../support/refusal';

const SET_UP = { setUp: true };
const { ticTacToe, connectFour } = presets;

/** Marks in any numbers, none of them floating. */
function scatter(oracle, random) {
  const cells = new Uint8Array(oracle.size);
  const shareOfX = 1 + random(4);
  for (let tries = random(oracle.size * 2); tries > 0; tries--) {
    const index = random(oracle.size);
    if (oracle.canPlay(cells, index)) cells[index] = random(5) < shareOfX ? 1 : 2;
  }
  return cells;
}

onBothBackends('a set-up game', () => {
  test.each([
    ticTacToe,
    { shape: [3, 3], k: 3, misere: true },
    { shape: [4, 5], k: 4, gravity: true },
    { shape: [4, 4], k: 3, exact: true, caro: true, first: 'O' },
    { shape: [4, 4], k: 4, wrap: true, stones: [1, 2] },
    { shape: [2, 3, 3], k: 3, gravity: true, stones: [2, 3] },
    { shape: [6, 7], k: 5, renju: true },
    { shape: [6, 7], k: 5, renju: true, first: 'O' },
  ])('of %j is played as the rule book says', (rules) => {
    const oracle = referee(rules);
    const random = seeded(5);
    const [opening, later] = rules.stones ?? [1, 1];
    for (let round = 0; round < 25; round++) {
      const cells = scatter(oracle, random);
      const first = 1 + random(2);
      const start = () => new Game({ ...rules, toMove: '.XO'[first] }, cells, SET_UP);
      const owners = new Set(cells.filter((mark, index) => mark && oracle.linesThrough(cells, index).length));
      if (owners.size === 2) {
        expect(refusal(start).message).toContain('Both players have a line');
        continue;
      }
      const game = start();
      const before = game.toJSON();
      const turns = Array.from({ length: oracle.size + 5 }, (_, turn) =>
        Array(turn === 0 && !cells.some(Boolean) ? opening : later).fill(turn % 2 ? 3 - first : first),
      );
      const movers = turns.flat();
      let verdict = owners.size ? oracle.won[[...owners][0]] : cells.includes(0) ? 'ongoing' : 'draw';
      expect(game.verdict).toBe(verdict);
      while (verdict === 'ongoing') {
        const mover = movers.shift();
        const legal = [...cells.keys()].filter(
          (index) => oracle.canPlay(cells, index) && !oracle.foul(cells, index, mover),
        );
        expect(game.toMove).toBe('.XO'[mover]);
        expect(game.legalMoves().map(oracle.indexOf).sort()).toEqual(legal.sort());
        const position = positionToSearch(game);
        const { plies } = position;
        const next = [mover, ...movers.slice(0, 4)];
        expect(next.map((_, n) => position.moverAt(plies + 1 + n))).toEqual(next);
        expect(position.marksOf(2, plies, plies + 5)).toBe(next.filter((mark) => mark === 2).length);
        if (legal.length === 0) break;
        const index = legal[random(legal.length)];
        cells[index] = mover;
        verdict = oracle.verdictAfter(cells, index);
        expect(game.play(oracle.coordinates(index))).toMatchObject({ ok: true, verdict });
      }
      expect(game.lines.length > 0).toBe(verdict.endsWith('won'));
      for (const copy of [game.clone(), Game.fromJSON(JSON.parse(JSON.stringify(game)))]) {
        expect([copy.toJSON(), copy.verdict]).toEqual([game.toJSON(), verdict]);
        while (copy.undo());
        expect(copy.toJSON()).toEqual(before);
      }
    }
  });

  test.each([
    [connectFour, '......./......./......./......./X....../.......', /X at \[4, 0\] has an empty cell under/],
    [ticTacToe, 'XXX/OOO/...', /Both players have a line, X from \[0, 0\] to \[0, 2\] and O from/],
  ])('refuses what no game could go on from', (rules, board, message) => {
    const error = refusal(() => startGame({ ...rules, toMove: 'X' }, board, SET_UP));
    expect(error).toMatchObject({ code: 'bad-board', message: expect.stringMatching(message) });
    expect(refusal(() => new Game(rules, board)).message).not.toContain('setUp');
  });
});

describe('the mover on a set-up board', () => {
  const sixes = { shape: [1, 9], k: 6, stones: [1, 2] };

  function moversFrom(rules, board) {
    const game = Game.fromJSON(new Game(rules, board, SET_UP).toJSON());
    return [8, 7, 6, 5].map((cell) => game.play(cell).player).join('');
  }

  test.each([
    [sixes, 'X........', 'OOXX'],
    [sixes, 'XO.......', 'OXXO'],
    [{ ...sixes, toMove: 'O' }, 'XO.......', 'OOXX'],
    [{ ...sixes, toMove: 'O' }, undefined, 'OXXO'],
    [{ ...sixes, first: 'either' }, 'XO.......', 'XOOX'],
    [{ shape: [1, 9], first: 'either' }, 'O........', 'XOXO'],
    [{ shape: [1, 9], first: 'X', toMove: 'O' }, undefined, 'OXOX'],
  ])('under %j on %s is %s', (rules, board, movers) => {
    expect(moversFrom(rules, board)).toBe(movers);
  });

  test('must be named if the counts do not fit, unless the game is over', () => {
    expect(refusal(() => new Game(ticTacToe, 'XX./.../...', SET_UP))).toMatchObject({
      reason: 'mover-open',
      option: 'toMove',
      summary: 'X has 2 marks and O has 0, which does not say whose turn it is',
    });
    expect(startGame(ticTacToe, 'XXX/.../...', SET_UP)).toMatchObject({ winner: 'X', toMove: null });
    expect(startGame(ticTacToe, 'OOX/XXO/OOX', SET_UP).verdict).toBe('draw');
  });

  test("does not change who is Renju's Black", () => {
    const board = '......./...X.../...X.../.XX..../......./......./.......';
    const foulOf = (rules) => new Game({ renju: true, ...rules }, board, SET_UP).play([3, 3]).foul;
    expect([foulOf({ toMove: 'X' }), foulOf({ toMove: 'X', first: 'O' })]).toEqual([
      'double-three',
      undefined,
    ]);
  });
});

test('the saved form of version 2', () => {
  const saved = {
    version: 2,
    rules: { shape: [3, 3], k: 3, first: 'X', toMove: 'O' },
    start: 'XX./.../...',
    moves: [[0, 2]],
    setUp: true,
  };
  const start = startGame({ toMove: 'O' }, 'XX./.../...', SET_UP);
  const { state } = playMove(start, 2);
  expect(state).toMatchObject({ ...saved, toMove: 'X' });
  expect(undoMove(state)).toStrictEqual(start);
  expect(formatBoard(Game.fromJSON(saved).board)).toBe('XXO/.../...');
  expect(refusal(() => Game.fromJSON({ ...saved, version: 1 })).reason).toBe('unreachable');
  expect(refusal(() => Game.fromJSON({ ...saved, version: 3 })).message).toContain('version 3');
  expect(Object.keys(new Game(ticTacToe, undefined, { setUp: false }).toJSON())).not.toContain('setUp');
  for (const options of [{ setup: true }, { setUp: 1 }, null, true])
    expect(refusal(() => new Game(ticTacToe, undefined, options)).code).toBe('bad-rules');
});

test('a board that no game reaches gets its counts, and the options that would help', () => {
  const messageOf = (board) => refusal(() => new Game({}, board)).message;
  expect(messageOf('O../.../...')).toMatch(/X has 0 marks and O has 1.*set first to "O".*setUp: true/);
  expect(messageOf('XX./.../...')).toMatch(/X has 2 marks and O has 0.*setUp: true/);
  expect(messageOf('XX./.../...')).not.toContain('set first');
  expect(messageOf('XXX/OO./O..')).toMatch(/moved-after-win.*setUp: true/);
});

describe('the rules of a game', () => {
  test("are frozen, and equal to a state's", () => {
    for (const rules of [...Object.values(presets), { shape: [4, 4], wrap: [true, false], toMove: 'O' }]) {
      const game = new Game(rules);
      expect(game.rules).toStrictEqual(startGame(rules).rules);
      expect([game.rules, ...Object.values(game.rules)].every(Object.isFrozen)).toBe(true);
      expect(game.clone().rules).toBe(game.rules);
    }
  });

  test('have a budget only if one was given', () => {
    const budgetOf = (budget) => Game.fromJSON(startGame({ ...ticTacToe, budget })).rules.budget;
    expect([undefined, 5_000_000, Infinity].map(budgetOf)).toEqual([undefined, 5_000_000, 2 ** 53 - 1]);
  });
});

describe('threats in a game', () => {
  const game = new Game({ toMove: 'O' }, 'XX./.../...', SET_UP);

  test('are the same for every form of it', () => {
    const expected = { wins: [], blocks: [[0, 2]], forks: [], opponentForks: expect.any(Array) };
    const foreign = { legalMoves() {}, toJSON: () => game.toJSON() };
    const state = Object.freeze(undoMove(game.toJSON()));
    for (const form of [game, new Proxy(game, {}), game.toJSON(), state, foreign])
      expect(threats(form)).toEqual(expected);
    expect(threats(new Game({}, 'X../.O./..X'))).toEqual(threats('X../.O./..X'));
  });

  test('look at the whole turn, which a set-up board begins', () => {
    const rules = { k: 6, stones: [1, 2], toMove: 'O' };
    const turn = new Game(rules, '.XXXX.O/......./.OOOO.X', SET_UP);
    expect(threats(turn)).toMatchObject({
      wins: [
        [2, 0],
        [2, 5],
      ],
      blocks: [
        [0, 0],
        [0, 5],
      ],
    });
    turn.play([1, 0]);
    expect(threats(turn)).toMatchObject({
      wins: [],
      blocks: [
        [0, 0],
        [0, 5],
      ],
    });
  });

  test('take no other rules', () => {
    expect(refusal(() => threats(game, ticTacToe)).message).toContain('its own rules');
    expect(refusal(() => threats(playMove(game.toJSON(), 2))).message).toContain('pass its state');
    expect(refusal(() => threats(new Game({ ...ticTacToe, misere: true }))).option).toBe('misere');
  });
});

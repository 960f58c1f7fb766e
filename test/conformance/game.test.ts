import { checkMove, Game, inspect, presets, replay } from 'kinarow';
import { expect, test } from 'vitest';
import { seeded } from '../support/boards.js';
import { referee } from '../support/oracle.js';
import { expectRefusal } from '../support/refusal';

const stateOf = (game) => {
  const { verdict, toMove, winner, lines, board, moves } = game;
  return { verdict, toMove, winner, lines, board, moves };
};

function gameAfter(rules, moves) {
  const game = new Game(rules);
  for (const move of moves) expect(game.play(move).ok).toBe(true);
  return game;
}

test.each([
  presets.ticTacToe,
  presets.connectFour,
  { shape: [7, 7], k: 5, renju: true, first: 'O' },
  { shape: [5, 5], k: 3, caro: true, exact: true, stones: [1, 2] },
  { shape: [4, 5], k: 4, wrap: true, gravity: true, misere: true },
  { shape: [3, 3, 3], k: 3, gravity: true },
  { shape: [1, 90], k: 34, exact: true, stones: [80, 1] },
  { shape: [40], k: 39, wrap: true, exact: true, stones: [40, 1] },
])('a random walk of moves and undos follows the oracle in %j', (rules) => {
  const [oracle, random] = [referee(rules), seeded(5)];
  const [schedule] = oracle.schedules;
  let game = new Game(rules);
  const played = [];
  const cells = new Uint8Array(oracle.size);
  for (let step = 0; step < 400; step++) {
    const verdict = played.length > 0 ? oracle.verdictAfter(cells, played.at(-1)) : 'ongoing';
    const mover = schedule[played.length];
    const legal = [...cells.keys()].filter(
      (i) => verdict === 'ongoing' && oracle.canPlay(cells, i) && !oracle.foul(cells, i, mover),
    );
    const { toMove, winner, lines, shape } = inspect(cells, rules);
    expect(stateOf(game)).toEqual({
      verdict,
      toMove,
      winner,
      lines,
      board: { shape, cells },
      moves: played.map(oracle.coordinates),
    });
    expect(
      game
        .legalMoves()
        .map(oracle.indexOf)
        .sort((a, b) => a - b),
    ).toEqual(legal);
    if (step % 50 === 49)
      game = step % 100 === 49 ? game.clone() : Game.fromJSON(JSON.parse(JSON.stringify(game)));
    if (legal.length === 0 || (played.length > 0 && random(6) === 0)) {
      for (let undos = 1 + random(Math.min(3, played.length)); undos > 0; undos--) {
        cells[played.at(-1)] = 0;
        expect(game.undo()).toEqual(oracle.coordinates(played.pop()));
      }
      continue;
    }
    const index = legal[random(legal.length)];
    played.push(index);
    cells[index] = mover;
    const cell = oracle.coordinates(index);
    expect(game.play(cell)).toEqual({
      ok: true,
      cell,
      player: '.XO'[mover],
      verdict: oracle.verdictAfter(cells, index),
    });
  }
});

const OPEN_TWOS = [
  [7, 5],
  [0, 0],
  [7, 6],
  [0, 2],
  [5, 7],
  [0, 4],
  [6, 7],
  [0, 6],
];

test.each([
  ['off-board', presets.ticTacToe, [], 9],
  ['off-board', presets.ticTacToe, [], -1],
  ['off-board', presets.ticTacToe, [], [0, 3]],
  ['off-board', presets.connectFour, [], 7],
  ['occupied', presets.ticTacToe, [4], [1, 1]],
  ['floating', presets.connectFour, [], [0, 0]],
  ['column-full', presets.connectFour, [0, 0, 0, 0, 0, 0], 0],
  ['game-over', presets.ticTacToe, [0, 3, 1, 4, 2], 8],
  ['forbidden', presets.renju, OPEN_TWOS, [7, 7]],
])('a move that is %s changes nothing', (problem, rules, moves, move) => {
  const game = gameAfter(rules, moves);
  const before = stateOf(game);
  expect(game.play(move)).toMatchObject({ ok: false, problem });
  expect(stateOf(game)).toEqual(before);
  expect(replay([...moves, move], rules)).toMatchObject({ ok: false, index: moves.length, problem });
});

test('a foul is named, by every function that takes a move', () => {
  const game = gameAfter(presets.renju, OPEN_TWOS);
  const refusal = {
    ok: false,
    problem: 'forbidden',
    foul: 'double-three',
    message: expect.stringMatching(/Black has lost/),
  };
  expect(game.play([7, 7])).toEqual(refusal);
  expect(replay([...OPEN_TWOS, [7, 7]], presets.renju)).toEqual({ ...refusal, index: 8 });
  expect(checkMove(game.board, game.board.cells.with(112, 1), presets.renju)).toEqual(refusal);
});

test('a number is a flat index, or under gravity a column', () => {
  expect(new Game(presets.qubic).play(27).cell).toEqual([1, 2, 3]);
  const drops = new Game({ shape: [2, 3, 4], gravity: true });
  expect([drops.play(5).cell, drops.play([1, 1]).cell]).toEqual([
    [1, 2, 1],
    [1, 1, 1],
  ]);
  for (const move of ['4', 0.5, [1], [1, 1, 1], null, [1, '1']])
    expectRefusal(() => new Game(presets.ticTacToe).play(move), 'bad-board', /the move is/);
});

test('starts from a reachable board, and undoes only its own moves', () => {
  const game = new Game({}, 'XX./OO./...');
  expect([game.toMove, game.undo(), game.play(2).verdict, game.moves]).toEqual([
    'X',
    null,
    'x-won',
    [[0, 2]],
  ]);
  expect(new Game({}, 'XXX/OO./...').lines).toEqual(game.lines);
  expectRefusal(() => new Game({}, 'XX./.../...'), 'bad-board', /bad-counts/);
  expectRefusal(() => new Game({ k: 3 }), 'bad-rules', /needs rules.shape/);
});

test('an open mover is X, unless toMove says otherwise', () => {
  const shape = [3, 3];
  expect(new Game({ first: 'either' }, 'XO./.../...').toMove).toBe('X');
  expect(new Game({ first: 'either' }, 'X../.../...').toMove).toBe('O');
  expect(new Game({ toMove: 'O' }, 'XO./.../...').toMove).toBe('O');
  const game = gameAfter({ shape, toMove: 'O' }, [0]);
  expect([game.toMove, game.board.cells[0], Game.fromJSON(game.toJSON()).toMove]).toEqual(['X', 2, 'X']);
  expect(replay([0], { shape, toMove: 'O' }).board.cells[0]).toBe(2);
  expectRefusal(() => new Game({ shape, first: 'X', toMove: 'O' }), 'bad-board', /bad-counts/);
});

test('a low budget does not keep a game from being shown or saved', () => {
  const game = gameAfter({ ...presets.ticTacToe, budget: 1 }, [0, 3, 1, 4]);
  expect([game.legalMoves().length, game.play(2).verdict, game.lines.length]).toEqual([5, 'x-won', 1]);
  expect(Game.fromJSON(game.toJSON()).moves).toEqual(game.moves);
});

test('what a game hands out, and its clones, are copies', () => {
  const game = gameAfter(presets.ticTacToe, [4]);
  const before = structuredClone(stateOf(game));
  game.board.cells.fill(2);
  game.board.shape.fill(9);
  game.moves[0].fill(0);
  game.toJSON().rules.shape.fill(9);
  game.clone().play(0);
  expect(stateOf(game)).toEqual(before);
});

test.each([0, 1])('a game and its clone each see their own lines, when number %i moves first', (first) => {
  const game = gameAfter(presets.connectFour, [0, 1, 0, 1, 0, 1]);
  const games = [game, game.clone()];
  games[first].undo();
  games[first].undo();
  expect(games[1 - first].play(0).verdict).toBe('x-won');
  expect([0, 1, 0].map((column) => games[first].play(column).verdict)).toEqual([
    'ongoing',
    'ongoing',
    'x-won',
  ]);
});

test.each(['XXX/OO./...', 'XXX/OOO/...'])(
  'changing what inspect says of %s changes no later answer',
  (board) => {
    const spoil = (value) => {
      for (const key of Object.keys(value)) {
        if (value[key] instanceof Object) spoil(value[key]);
        value[key] = 9;
      }
    };
    const before = structuredClone(inspect(board));
    spoil(inspect(board));
    expect(inspect(board)).toEqual(before);
  },
);

// Users store this, so it must keep its meaning.
const SAVED = {
  version: 1,
  rules: { shape: [3, 4], k: 3, first: 'O', gravity: true, wrap: [false, true] },
  start: '..../..../O..X',
  moves: [[1, 0]],
};

test('the saved form of version 1', () => {
  const game = new Game({ ...SAVED.rules, first: undefined, toMove: 'O' }, SAVED.start);
  game.play(0);
  expect(game.toJSON()).toEqual(SAVED);
  expect(stateOf(Game.fromJSON(SAVED))).toEqual(stateOf(game));
  const unbounded = JSON.stringify(new Game({ shape: [5], budget: Infinity }, 'X....'));
  expect(Game.fromJSON(JSON.parse(unbounded)).toMove).toBe('O');
});

test.each([
  [{ version: 2 }, 'bad-board', /version 2/],
  [{ moves: [[2, 0]] }, 'bad-board', /move 0 of the saved game is illegal/],
  [{ moves: ['1a'] }, 'bad-board', /move 0 is "1a"/],
  [{ moves: undefined }, 'bad-board', /list of moves/],
  [{ start: '..../..../X..X' }, 'bad-board', /bad-counts/],
  [{ rules: { shape: [3, 4], K: 3 } }, 'bad-rules', /unknown key/],
])('a saved game with %j is refused', (damage, code, message) => {
  expectRefusal(() => Game.fromJSON({ ...SAVED, ...damage }), code, message);
});

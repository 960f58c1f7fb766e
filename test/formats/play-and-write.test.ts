// From a record to a game, and from a game back to a file.
import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { formatCell, Game, inspect, parseMoves, presets, startGame } from 'kinarow';
import { formatGame, playRecord } from 'kinarow/formats';
import { expect, test } from 'vitest';
import { recordsOf, runs } from '../support/records';
import { expectRefusal } from '../support/refusal';

async function recordOf(text, options?) {
  const records = await recordsOf(text, options);
  expect(records).toHaveLength(1);
  return records[0];
}

function gameOf(rules, text, start?, options?) {
  const game = new Game(rules, start, options);
  for (const cell of parseMoves(text, rules)) expect(game.play(cell).ok).toBe(true);
  return game;
}

test('playRecord names the first illegal move, and gives the game before it', async () => {
  const { game, ...fault } = playRecord(await recordOf('h8 i9 h8'));
  expect(fault).toEqual({ ok: false, index: 2, problem: 'occupied', message: '[7, 7] already holds an X' });
  expect(game.moves).toHaveLength(2);
  expect(playRecord(await recordOf('(;B[hh];B[aa])'))).toMatchObject({ index: 1, problem: 'wrong-player' });
  expectRefusal(() => playRecord({ line: 1, error: 'no' }), 'bad-rules', 'moves or a board');
});

test("a message may have the caller's own names for cells and for numbered moves", async () => {
  const names = {
    cell: (cell) => formatCell(cell, [15, 15]),
    number: (column) => `column ${'abcdefg'[column]}`,
  };
  expect(playRecord(await recordOf('h8 i9 h8'), {}, names).message).toBe('h8 already holds an X');
  expect(playRecord(await recordOf('4444444'), {}, names).message).toBe('column d is full');
  expect(inspect('XXX/OO./...', {}, names).message).toBe('X has won with a line from a15 to c15.');
});

test('the rules that are given win, and the players say who starts where that is open', async () => {
  const record = await recordOf('(;RU[Standard];W[hh];B[aa])');
  const { game } = playRecord(record, { first: 'either', k: 4, exact: undefined });
  expect(game.rules).toEqual({ shape: [15, 15], k: 4, exact: true, first: 'O' });
  expect(playRecord(await recordOf('XO./.X./...')).game.toMove).toBe('O');
});

test('after a pass the other player moves, and Black is still held to the fouls', async () => {
  const record = await recordOf('(;RU[Renju];B[hh];W[];B[ih];W[tt];B[jf];W[];B[jg];W[];B[jh];W[])');
  const played = playRecord(record);
  expect(played).toMatchObject({ index: 8, problem: 'forbidden', foul: 'double-three' });
  expect([played.game.toMove, played.game.moves]).toEqual(['X', []]);
  expect(playRecord({ ...record, moves: [[7, 7], 'pass'] }).game.toMove).toBe('O');
});

test('a spare mark must belong to the winning turn, and be free', () => {
  const rules = { shape: [3, 3], k: 2, stones: [1, 2] };
  const problemOf = (...moves) => playRecord({ moves, rules }).problem;
  expect(problemOf(0, 2, 6, 1, 8)).toBeUndefined();
  expect([problemOf(0, 2, 6, 1, 1), problemOf(0, 2, 6, 1, 2)]).toEqual(['game-over', 'game-over']);
  expect([problemOf(0, 2, 6, 1, 8, 7), problemOf(0, 2, 6, 8, 1, 7)]).toEqual(['game-over', 'game-over']);
});

test.each([
  ['h8 i9', []],
  ['(;B[hh])', []],
  ['(;SZ[9]PL[W];W[hh])', ['shape', 'first']],
  ['(;RU[Renju];B[hh])', ['k', 'renju']],
  ['(;RU[Gomoku];B[hh])', ['k']],
  ['Piskvorky 20x20, 11:11, 0\n3,3,0\n1,Standard', ['shape', 'k', 'exact']],
  ['{"moves":"4453","k":3}', ['k']],
  ['{"board":"XO./.../...","rules":{"misere":true}}', ['misere']],
])('%j states %j', async (text, stated) => {
  expect((await recordOf(text)).stated).toEqual(stated);
});

test.each([
  '(;PB[Ann]PW[B\\\no]RE[B+];B[hh])',
  '{"black":"Ann","white":"Bo","result":"B+","moves":"h8"}',
  'Black,White,moves,Result\nAnn,Bo,h8 i9,B+',
])('%j names its players', async (text) => {
  expect((await recordOf(text)).info).toEqual({ black: 'Ann', white: 'Bo', result: 'B+' });
});

test.each([
  ['Gomoku RIF', { exact: true }, undefined],
  ['RIF', { renju: true }, 'rif'],
  ['Soosõrv-8', { renju: true }, 'soosyrv-8'],
  ['Tara\\\nguchi–10', { renju: true }, 'taraguchi-10'],
  ['Soosyrv-5', { renju: true }, undefined],
  ['Gomoku - Swap 2', { exact: true }, 'swap2'],
  ['Freestyle swap', {}, 'swap'],
  ['Gomoku Long Pro', { exact: true }, 'long-pro'],
])('RU[%j] is %j with the opening %s', async (name, rules, opening) => {
  const record = await recordOf(`(;RU[${name}];B[hh])`);
  expect([record.rules, record.opening]).toEqual([
    { shape: [15, 15], k: 5, exact: false, ...rules },
    opening,
  ]);
});

const FIVES = [
  gameOf(presets.gomoku, ''),
  gameOf(presets.renju, 'h8 i9 a1'),
  gameOf(presets.caro, 'h8 i9'),
  gameOf({ ...presets.caro, exact: false }, 'h8'),
  gameOf({ shape: [9, 20], exact: true }, 'a1 t9 t1'),
];

test.each([
  ...FIVES.flatMap((game) => [
    ['sgf', game],
    ['psq', game],
  ]),
  ['sgf', gameOf(presets.connect6, 'j10 a1 a2 s19')],
  ['sgf', gameOf(presets.connectFour, '4455667')],
  ['sgf', gameOf({ ...presets.ticTacToe, first: 'O' }, 'b2 a1')],
  ['sgf', gameOf({ ...presets.ticTacToe, first: 'O' }, 'b2', 'O../.../...')],
  ['sgf', gameOf({ ...presets.ticTacToe, toMove: 'X' }, 'b2', 'XX./.../...', { setUp: true })],
  ['sgf', gameOf({ ...presets.ticTacToe, toMove: 'O' }, '', 'XX./.../...', { setUp: true })],
  ['sgf', Game.fromJSON({ ...startGame({ shape: [52, 30] }), moves: [[51, 29]] })],
])('%s reads back as the same game (%#)', async (format, game) => {
  const record = await recordOf(formatGame(game.toJSON(), { format }));
  expect(playRecord(record).game.toJSON()).toEqual(game.toJSON());
});

test('names and comments stay text in SGF, for our reader and for another', async () => {
  const pieces = fc.constantFrom(...']\\[();: \né碁', 'B[aa]', 'Connect6', 'Piskvorky 15x15', 'CA[gbk', '# ');
  const text = fc.string({ unit: pieces, minLength: 1 });
  await fc.assert(
    fc.asyncProperty(text, text, text, async (black, event, comment) => {
      const [info, comments] = [{ black, event }, [null, comment, null]];
      const sgf = formatGame(FIVES[1], { format: 'sgf', info, comments });
      expect(await recordOf(sgf)).toMatchObject({ info, comments, rules: { renju: true } });
      const [root] = sabaki.parse(sgf);
      expect(root.data).toMatchObject({ PB: [black], EV: [event], SZ: ['15'] });
      expect(root.children[0].children[0].data).toEqual({ W: ['ig'], C: [comment] });
    }),
    { numRuns: runs(60) },
  );
});

test.each([{ black: '007', white: '-1', result: '2' }, { white: 'Ann, Bo, 3' }, { black: '1,Caro' }, {}])(
  'psq keeps %j',
  async (info) => {
    const record = await recordOf(formatGame(FIVES[1], { format: 'psq', info }));
    expect([record.info, record.moves.length, record.rules.renju]).toEqual([info, 3, true]);
  },
);

test.each([
  [new Game(presets.qubic), { format: 'sgf' }, 'flat boards'],
  [new Game({ shape: [53, 53] }), { format: 'sgf' }, 'up to 52'],
  [new Game({ ...presets.gomoku, misere: true }), { format: 'sgf' }, 'no name'],
  [new Game({ ...presets.renju, first: 'O' }), { format: 'sgf' }, 'X must start'],
  [new Game(presets.connect6), { format: 'psq' }, 'only freestyle'],
  [new Game({ ...presets.gomoku, first: 'O' }), { format: 'psq' }, 'X starts'],
  [FIVES[1], { format: 'psq', comments: ['good'] }, 'comments'],
  [FIVES[1], { format: 'psq', info: { black: '7,7,0' } }, 'cannot hold the names'],
  [FIVES[1], { format: 'psq', info: { black: 'Ann\nBo' } }, 'cannot hold the names'],
  [FIVES[0], { format: 'sgf', comments: ['good'] }, 'one for each move'],
  [FIVES[0], { format: 'pgn' }, '"sgf" or "psq"'],
])('what cannot be written is refused (%#)', (game, options, message) => {
  expectRefusal(() => formatGame(game, options), 'bad-rules', message);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kinarow } from '../support/command';
import { empty, SAMPLE, soon, visit } from './playground';

const RENJU_FOUL = 'g8 a1 h8 a3 i9 a5 i10 a7 i8';

test('text that is no board gets a message, and the board is kept', async () => {
  const { page, type, marks, hash } = await visit();
  await type('#text', 'oops');
  await soon(() => page.innerText('#text-note')).toMatch(/no board.*XO\.\/\.X\.\/\.\.O/i);
  expect(await page.innerText('#text-note')).not.toContain('--');
  expect([await marks(), await hash(), await page.getAttribute('#text', 'aria-invalid')]).toEqual([
    SAMPLE,
    '',
    'true',
  ]);
});

test('typing changes the board only on Use', async () => {
  const { page, type, marks, isEnabled } = await visit('#board=XXX/OO./...');
  await type('#text', 'X wins');
  await soon(() => page.getAttribute('#text', 'aria-invalid')).toBe('true');
  await type('#text', 'X..\n.O.\n...');
  await soon(() => page.innerText('#text-note')).toContain('reads as a 3×3 board');
  expect([await marks(), await isEnabled('undo')]).toEqual(['XXXOO....', false]);
  await page.keyboard.press('Control+Enter');
  await soon(marks).toBe('X...O....');
  await type('#text', 'X./..');
  await page.click('#use-text');
  await soon(marks).toBe('X...');
});

test('a paste into a part of the text waits for Use', async () => {
  const { page, marks } = await visit();
  await page.evaluate(() => navigator.clipboard.writeText('/X..'));
  await page.click('#text');
  for (const key of ['ControlOrMeta+End', 'ControlOrMeta+v']) await page.keyboard.press(key);
  await soon(() => page.innerText('#text-note')).toContain('reads as a 4×3 board');
  expect(await marks()).toBe(SAMPLE);
});

test('text that waits for Use outlasts other changes, and is read by the rules then in force', async () => {
  const { page, type, click, press, markCount } = await visit();
  await type('#text', 'k10 p16');
  await page.selectOption('#game', 'Gomoku');
  await soon(() => page.innerText('#text-note')).toContain(
    'Move 2 is illegal in Gomoku. It is off the 15x15 board.',
  );
  await click(0);
  await page.click('#undo');
  await page.selectOption('#game', 'Connect6');
  await press('Use');
  await soon(markCount).toBe(2);
  await type('#text', 'oops');
  await press('Discard');
  expect(await page.inputValue('#text')).toBe('k10 p16');
});

test('a foul is refused under Renju, and Gomoku is only offered', async () => {
  const { page, type, press, markCount } = await visit();
  await page.selectOption('#game', 'Renju');
  await type('#text', RENJU_FOUL);
  await press('Use');
  await soon(() => page.innerText('#text-note')).toContain(
    'Move 9 is illegal in Renju. i8 makes a double three',
  );
  expect([await markCount(), await page.inputValue('#game')]).toEqual([0, 'Renju']);
  await press('Read as 9 moves of Gomoku');
  expect([await markCount(), await page.inputValue('#game')]).toEqual([9, 'Gomoku']);
});

const THREE_ON_15 = `${empty(7, 15)}/.....XXX.OO..../${empty(7, 15)}`;

// With no game chosen, the command has no flags.
test('a pasted record stays through its replay, and goes with the next move', async () => {
  const { page, paste, click, markCount } = await visit('#board=.../.../...');
  await paste('b2 a1 c3');
  await soon(markCount).toBe(3);
  await page.press('#ply', 'ArrowLeft');
  expect([await markCount(), await page.inputValue('#text')]).toEqual([2, 'b2 a1 c3']);
  await click(0);
  expect(await page.inputValue('#text')).toBe('X../.X./O..');
});

test('flat text that needs a shape takes the one in force, and says so', async () => {
  const { page, paste, marks } = await visit('#board=.../...');
  await paste('XO...X');
  await soon(marks).toBe('XO...X');
  expect(await page.innerText('#text-note')).toContain('Read as a 2×3 board');
});

/** Pastes the text on a fresh board of this game, or on the sample. */
async function pasteUnder({ page, go, paste }, game, pasted) {
  await go('#level=2');
  if (game) await page.selectOption('#game', game);
  await paste(pasted);
}

test('a paste is read by the rules that it states, or else by those of its board', async () => {
  const visitor = await visit();
  for (const [game, pasted, verdict, count] of [
    ['Connect Four', '1212121', /^X wins.*Connect Four:/s, 7],
    ['Connect Four', '{"moves": [4, 4, 5, 5, 6], "k": 3}', /^X wins.*3 in a row, gravity/s, 5],
    ['Tic-tac-toe', '{"board": "XX./O../...", "k": 2}', /^X wins.*2 in a row/s, 3],
    [null, 'h8 i9', /Gomoku:/, 2],
    [null, '5 1 9', /Tic-tac-toe:/, 3],
    [null, 'b2 a1', /Tic-tac-toe:/, 2],
    [null, '121212121', /^X wins.*Tic-tac-toe:/s, 9],
    ['Connect Four', '1122', /X to move.*Connect Four:/s, 4],
    ['Connect Four', '4 4', /X to move.*Connect Four:/s, 2],
    ['Connect Four', 'd1 d2', /Connect Four:/, 2],
    ['Connect Four', 'XO \n X \n   ', /Tic-tac-toe:/, 3],
    ['Caro', '{"moves": ["h8", "i9"]}', /Caro:/, 2],
    ['Caro', '{"moves": ["h8", "i9"], "rules": "renju"}', /Renju:/, 2],
    ['Renju', '(;GM[4]SZ[15];B[hh];W[ii])', /Renju:/, 2],
    ['Renju', '(;GM[4]SZ[15]RU[Freestyle];B[hh];W[ii])', /Gomoku:/, 2],
    ['Gomoku', '(;GM[4]SZ[15];B[hh];W[];B[ii])', /^Set up: O to move.*Gomoku:/s, 2],
    ['Connect6', 'k10 p16 a1', /X to move.*Connect6:/s, 3],
    ['Qubic', 'XO'.padEnd(64, '.'), /Qubic:/, 2],
    ['Qubic', '1 22 64', /Qubic:/, 3],
  ]) {
    await pasteUnder(visitor, game, pasted);
    const seen = [await visitor.text('verdict'), await visitor.markCount()];
    expect
      .soft(seen, `${pasted}: ${await visitor.text('text-note')}`)
      .toEqual([expect.stringMatching(verdict), count]);
  }
});

// With no game chosen, the command has no flags.
test('the text box and the command read alike', async () => {
  const visitor = await visit();
  for (const [game, pasted] of [
    [null, '["XOX","O O","XOX"]'],
    [null, '[1,1,1,2,2,0,0,0,0]'],
    [null, 'X X X\nO O O\n. . .'],
    [null, 'x,o,b,b,b,b,b,b,x,win'],
    [null, '{"board": "XX./O../...", "rules": {"k": 2}}'],
    [null, '{"version":1,"rules":{"shape":[3,3],"first":"X"},"start":"X../.../...","moves":[[1,1]]}'],
    [
      null,
      '{"version":2,"setUp":true,"rules":{"shape":[3,3],"first":"X","toMove":"O"},"start":"XX./.../...","moves":[[1,1]]}',
    ],
    [null, '4455667'],
    [null, '7422341735647741166133573473242566 1'],
    [null, '7,8 6,9 5,10'],
    [null, '(;GM[4]SZ[5];B[aa];W[ba])'],
    [null, THREE_ON_15],
    [null, 'XXX./OO../..../....'],
    ['Gomoku', '1. h8 i9 2. g7'],
    ['Connect Four', '445566 7'],
    ['Connect6', 'a1 a3 b3 b1 c1 c3 d3 d1 e1 a5 b5 f1 g9'],
    ['Qubic', '1 22 64'],
  ]) {
    await pasteUnder(visitor, game, pasted);
    const flags = game ? ` --game ${game.toLowerCase().replace(' ', '-')}` : '';
    const { board, verdict } = JSON.parse(
      (await kinarow(`explain - --json${flags}`, { input: pasted })).stdout,
    );
    expect
      .soft([await visitor.marks(), await visitor.text('verdict-name')], pasted)
      .toEqual([board.replaceAll('/', ''), verdict]);
  }
});

test('what is refused or left out is explained', async () => {
  const visitor = await visit();
  for (const [pasted, message, expected] of [
    ['X../.../...\nXO./.../...', /first of 2 records/, 'X........'],
    ['(;GM[4]SZ[5];B[aa];W[aa])', /Move 2 is illegal.* a5 already holds an X/, SAMPLE],
    ['(;GM[4]SZ[5];B[aa];B[ba])', /Move 2 is illegal.* It is O's turn/, SAMPLE],
    ['X../.../... mine', /Read in part.*column 2 ignored/, 'X........'],
    ['XO./.Q./...', /"Q"/, SAMPLE],
    [empty(60, 60), /at most 2500 cells/, SAMPLE],
  ]) {
    await pasteUnder(visitor, null, pasted);
    expect
      .soft([await visitor.text('text-note'), await visitor.marks()])
      .toEqual([expect.stringMatching(message), expected]);
  }
});

test('the verdict offers the game that fits the shape', async () => {
  const { press, title, text } = await visit(`#board=${empty(4, 7)}/OOO..../XXXX...`);
  expect([await title(), await text('verdict-rules')]).toEqual([
    'Reachable: O to move',
    expect.stringMatching(/^Custom rules: 6×7, 5 in a row/),
  ]);
  await press('Judge as Connect Four');
  expect(await title()).toBe('X wins');
});

test('a game is saved as SGF that reads back whole, and one that SGF cannot hold is refused', async () => {
  const { page, click, press, paste, hash, text } = await visit();
  await page.selectOption('#game', 'Renju');
  await click('h8', 'i9', 'a1');
  const played = await hash();
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save as SGF')]);
  await page.selectOption('#game', 'Qubic');
  await press('Save as SGF');
  expect(await page.innerText('#text-note .bad')).toMatch(/SGF/i);
  await paste(readFileSync(await download.path(), 'utf8'));
  expect([download.suggestedFilename(), await hash(), await text('text-note')]).toEqual([
    'game.sgf',
    played,
    expect.stringMatching(/^Read as 3 moves of Renju/),
  ]);
});

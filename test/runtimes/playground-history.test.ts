import { expect, test } from 'vitest';
import { empty, soon, visit } from './playground';

const EDITS = [
  ({ click }) => click(2),
  ({ page }) => page.check('[name=misere]'),
  ({ type }) => type('[name=shape]', '4x4\n'),
  ({ page }) => page.selectOption('#game', 'Connect Four'),
  ({ paste }) => paste('../XX'),
  ({ page }) => page.locator('.repairs button').first().click(),
  ({ page }) => page.click('#clear'),
  ({ page }) => page.locator('#gallery a').first().click(),
];

test.each([
  ['the buttons', (page) => page.click('#undo'), (page) => page.click('#redo')],
  ['the keys', (page) => page.keyboard.press('Control+z'), (page) => page.keyboard.press('Control+Shift+z')],
  ['Back and Forward', (page) => page.goBack(), (page) => page.goForward()],
])('every kind of edit is undone and redone by %s', async (_, undo, redo) => {
  const visitor = await visit();
  const { page, hash, marks, isEnabled } = visitor;
  const state = () => Promise.all([page.innerText('#verdict'), marks(), hash()]);
  const states = [await state()];
  for (const edit of EDITS) {
    const before = (await page.innerText('#verdict-rules')) + (await marks());
    await edit(visitor);
    await soon(async () => (await page.innerText('#verdict-rules')) + (await marks())).not.toBe(before);
    await soon(hash).not.toBe(states.at(-1)[2]);
    states.push(await state());
  }
  for (const expected of states.slice(0, -1).reverse()) {
    await undo(page);
    await soon(state).toEqual(expected);
  }
  expect([await isEnabled('undo'), await hash()]).toEqual([false, '']);
  for (const expected of states.slice(1)) {
    await redo(page);
    await soon(state).toEqual(expected);
  }
  expect(await isEnabled('redo')).toBe(false);
});

test('Undo and Back walk one history', async () => {
  const { page, click, marks, hash } = await visit('#board=.../.../...');
  await click(0, 1, 2);
  await page.click('#undo');
  await soon(hash).toContain('XO./');
  await page.goBack();
  await soon(marks).toBe('X........');
  await click(8);
  await page.goBack();
  await soon(marks).toBe('X........');
});

test('after every move is undone, Forward redoes one and Back leaves the page', async () => {
  const { page, click, marks, hash } = await visit('#board=.../.../...');
  await click(0, 1, 2);
  for (const _ of [1, 2, 3]) await page.click('#undo');
  await soon(hash).toBe('#board=.../.../...');
  await page.goForward();
  await soon(marks).toBe('X........');
  await page.click('#undo');
  await soon(hash).toBe('#board=.../.../...');
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a move made before the browser has followed an Undo is kept', async () => {
  const { page, click, marks, hash } = await visit('#board=.../.../...');
  await click(0, 1, 2);
  await page.evaluate(() => {
    for (const id of ['undo', 'undo']) document.getElementById(id).click();
    document.getElementById('board').shadowRoot.querySelector('[aria-label^=c1]').click();
  });
  await soon(hash).toBe('#board=X../.../..O&k=3&moves=0,8');
  await page.goBack();
  await soon(marks).toBe('X........');
});

test('a link copied during a replay opens that board, with the rest of the game to come', async () => {
  const player = await visit('#board=.../.../...');
  await player.click(8, 4, 0, 1);
  for (const _ of [1, 2]) await player.page.press('#ply', 'ArrowLeft');
  const { page, marks, hash } = await visit(await player.hash());
  expect([await marks(), await page.innerText('#ply-label')]).toEqual(['....O...X', '2 / 4']);
  await page.press('#ply', 'End');
  expect([await marks(), await hash()]).toEqual(['XO..O...X', '#board=XO./.O./..X&k=3&moves=8,4,0,1']);
});

test('a copied link replays the moves in their order', async () => {
  const player = await visit('#board=.../.../...');
  await player.click(8, 4, 0, 1);
  const { page, marks } = await visit(await player.hash());
  const boards = [];
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight']) {
    await page.press('#ply', key);
    boards.push(await marks());
  }
  expect(boards).toEqual(['.........', '........X', '....O...X', 'X...O...X']);
  expect(await page.innerText('#graph-note')).not.toContain('guesses');
});

test('the replay says how much of the order is a guess', async () => {
  const { page, click, hash } = await visit('#board=XO./.X./..O&k=3');
  expect(await page.innerText('#graph-note')).toContain('The replay guesses the order of the moves.');
  await click(6, 2);
  expect([await page.innerText('#graph-note'), await hash()]).toEqual([
    expect.stringContaining('The replay guesses the order of the first 4 moves.'),
    '#board=XOO/.X./X.O&k=3&moves=6,2',
  ]);
  await page.goto(page.url().replace('6,2', '2,6'));
  await soon(() => page.innerText('#graph-note')).toContain('The replay guesses the order of the moves.');
});

test('Undo goes further back than the 50 entries that the browser keeps', async () => {
  const { page, cells, marks, hash } = await visit(`#board=${empty(8, 8)}&k=9`);
  await cells.evaluateAll((all) => all.slice(0, 60).map((cell) => cell.click()));
  expect(await marks()).toBe(`${'XO'.repeat(30)}....`);
  for (let n = 0; n < 60; n++) await page.keyboard.press('Control+z');
  expect(await marks()).toBe('.'.repeat(64));
  await soon(hash).toBe(`#board=${empty(8, 8)}&k=9`);
  await page.click('#redo');
  await soon(hash).toMatch(/&moves=0$/);
});

test('Back and Forward still work after a reload', async () => {
  const { page, click, marks } = await visit('#board=.../.../...');
  await click(0, 1);
  await page.reload();
  await page.goBack();
  await soon(marks).toBe('X........');
  await page.goForward();
  await soon(marks).toBe('XO.......');
});

test('after Back, a focused text box shows the board', async () => {
  const { page, paste, marks } = await visit();
  await paste('XO/..');
  await soon(marks).toBe('XO..');
  await page.focus('#text');
  await page.goBack();
  await soon(() => page.inputValue('#text:focus')).toBe('XO./.X./..O');
});

test('Ctrl+Z in half-typed text undoes the typing, not the board', async () => {
  const { page, click, type, marks } = await visit('#board=../..');
  await click(0);
  await type('#text', 'q');
  await page.keyboard.press('ControlOrMeta+z');
  expect([await page.inputValue('#text'), await marks()]).toEqual(['X./..', 'X...']);
});

test('play goes on from where the slider stands, and the rest can be had back', async () => {
  const { page, click, marks } = await visit('#board=.../.../...');
  await click(0, 1, 2, 3);
  for (const _ of [1, 2, 3]) await page.press('#ply', 'ArrowLeft');
  await click(2);
  expect(await marks()).toBe('X.O......');
  await page.click('#undo');
  expect(await marks()).toBe('XOXO.....');
});

test('a taller board keeps its discs on the floor', async () => {
  const { type, hash } = await visit(`#board=${empty(5, 7)}/..XO...&k=4&gravity=1`);
  await type('[name=shape]', '7x7\n');
  expect(await hash()).toBe(`#board=${empty(6, 7)}/..XO...&k=4&gravity=1`);
});

test('an earlier board can be edited where the order in the link is no legal one', async () => {
  const { cells, title, markCount } = await visit('#board=O../.X./..X&moves=0,8,4&ply=2');
  await cells.nth(2).press('x');
  expect([await title(), await markCount()]).toEqual(['Reachable: O to move', 3]);
});

import { presets, startGame } from 'kinarow';
import { chooseMove } from 'kinarow/solve';
import { expect, test, vi } from 'vitest';
import { empty, soon, visit } from './playground';

const EMPTY = '#board=.../.../...';

test.each(['Connect Four', 'Renju', 'Connect6', 'Qubic'])(
  'the computer plays either side of %s',
  async (game) => {
    const { page, click, marks, markCount, title } = await visit();
    await page.selectOption('#game', game);
    await page.fill('#level', '2');
    await page.selectOption('#computer', 'X vs computer');
    await click(0);
    await soon(markCount).toBe(game === 'Connect6' ? 3 : 2);
    expect(await title()).toBe('Reachable: X to move');
    expect(await page.innerText('#board-note')).toMatch(/^O played/);
    await page.click('#undo');
    await page.selectOption('#computer', 'O vs computer');
    await soon(async () => (await marks()).replaceAll('.', '')).toBe('X');
    expect(await title()).toBe('Reachable: O to move');
  },
);

test('at its best, the computer beats careless play', async () => {
  const { page, click, marks, title, press, saying } = await visit();
  await page.fill('#level', '5');
  await page.selectOption('#computer', 'X vs computer');
  while ((await title()).startsWith('Reachable')) {
    expect(await saying('wins')).toEqual([]);
    await click((await marks()).indexOf('.'));
    await soon(() => page.innerText('#board-note')).not.toContain('thinking');
  }
  expect(await page.innerText('#board-note')).toContain('The computer wins.');
  await press('Start a new game');
  expect(await marks()).toBe('.........');
});

test('a level between the whole ones reaches the search', async () => {
  const levels = [1, 1.5, 2];
  const random = vi.spyOn(Math, 'random');
  const movesAt = (chance) => {
    random.mockReturnValue(chance);
    return levels.map((level) => `${chooseMove(startGame(presets.gomoku, board), { level })}`);
  };
  const board = `${empty(7, 15)}/......XO.X...../${empty(7, 15)}`;
  const chances = Array.from({ length: 100 }, (_, n) => n / 100);
  const chance = chances.find((chance) => new Set(movesAt(chance)).size === levels.length);
  const [row, column] = movesAt(chance)[1].split(',').map(Number);
  random.mockRestore();
  expect(chance).toBeDefined();

  const { page, marks, markCount } = await visit(`#board=${board}&k=5`);
  await page.evaluate(`Math.random = () => ${chance}`);
  await page.fill('#level', '1.5');
  await page.selectOption('#computer', 'X vs computer');
  await soon(markCount).toBe(4);
  expect([(await marks())[15 * row + column], await page.innerText('#level-label')]).toEqual(['O', '1.5']);
});

test('a change of sides after a game does not change who won', async () => {
  const { page, click, title } = await visit('#board=XX./OO./...&computer=O');
  await click(2);
  expect(await page.innerText('#board-note')).toContain('You win.');
  await page.selectOption('#computer', 'O vs computer');
  expect([await title(), await page.innerText('#board-note')]).toEqual([
    'X wins',
    expect.stringMatching(/^The game is over/),
  ]);
});

test('the computer and its level outlast a reload and an Undo', async () => {
  const { page, click, hash, markCount } = await visit(EMPTY);
  await page.selectOption('#computer', 'X vs computer');
  await page.fill('#level', '4.2');
  expect(await hash()).toBe(`${EMPTY}&computer=O&level=4.2`);
  await page.reload();
  await click(0);
  await soon(markCount).toBe(2);
  await page.fill('#level', '1.3');
  await page.click('#undo');
  await soon(hash).toBe(`${EMPTY}&computer=O&level=1.3`);
});

test('Undo takes back a move with its reply, and Redo brings back both', async () => {
  const { page, click, marks, markCount } = await visit(EMPTY);
  await page.selectOption('#computer', 'X vs computer');
  await click(0);
  await soon(markCount).toBe(2);
  const played = await marks();
  await page.goBack();
  await soon(markCount).toBe(0);
  await page.click('#redo');
  expect(await marks()).toBe(played);
});

test.each([
  ['Undo', ({ page }) => page.click('#undo'), '.........'],
  ['Back', ({ page }) => page.goBack(), '.........'],
  ['New game', ({ page }) => page.click('#clear'), '.........'],
  ['an edit', ({ page }) => page.locator('#board [role=gridcell]').nth(8).press('o'), 'X.......O'],
  ['a rule', ({ page }) => page.click('[name=misere]'), 'X........'],
  ['a paste', ({ paste }) => paste('..X/.../...'), '..X......'],
  ['the slider', ({ page }) => page.press('#ply', 'Home'), '.........'],
  ['a change of sides', ({ page }) => page.selectOption('#computer', 'Both sides'), 'X........'],
])('%s drops a reply that is under way', async (_, interrupt, expected) => {
  const visitor = await visit(EMPTY);
  const { page, click, marks, stopClock } = visitor;
  await stopClock();
  await page.selectOption('#computer', 'X vs computer');
  await click(0, 1);
  expect([await marks(), await page.innerText('#board-note')]).toEqual([
    'X........',
    expect.stringContaining('The computer is thinking…'),
  ]);
  await interrupt(visitor);
  await soon(marks).toBe(expected);
  await page.clock.runFor(5000);
  expect(await marks()).toBe(expected);
  expect(await page.innerText('#board-note')).not.toContain('thinking');
});

test('on a board from elsewhere, the computer waits until it is let move', async () => {
  const { page, paste, press, click, marks } = await visit(EMPTY);
  await page.selectOption('#computer', 'X vs computer');
  await paste('XX./.O./...');
  await soon(marks).toBe('XX..O....');
  await click(8);
  await press('Let it move');
  await soon(marks).toBe('XXO.O....');
  await page.click('#undo');
  expect(await marks()).toBe('XX..O....');
});

test('a reply leaves half-typed text and messages alone', async () => {
  const { page, type, markCount, stopClock } = await visit('#board=X../.O./...');
  const release = await stopClock();
  await page.selectOption('#computer', 'O vs computer');
  await page.selectOption('#game', 'Connect Four');
  await type('#text', '44');
  await type('[name=shape]', '5x');
  await release();
  await soon(markCount).toBe(1);
  expect([await page.inputValue('#text'), await page.inputValue('[name=shape]')]).toEqual(['44', '5x']);
  expect(await page.innerText('#board-note')).toContain('Bring my marks over');
});

test('a hint marks a move, for this board alone', async () => {
  const { page, press, click, saying } = await visit('#board=X../.../...');
  await press('Hint');
  await soon(() => page.innerText('#advice-note')).toContain('The computer would play b2.');
  expect(await saying('the hint')).toEqual(['b2']);
  await click(1);
  expect(await saying('the hint')).toEqual([]);
  expect(await page.innerText('#advice-note')).not.toContain('b2');
});

import { expect, test } from 'vitest';
import { empty, GAMES, soon, visit } from './playground';

const EMPTY = '#board=.../.../...';

/** Keeps the worker from loading, so that a search is under way until the test lets it go. */
async function holdWorker(page) {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page
    .context()
    .route('**/solver-worker*', (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

test.each(GAMES)('the computer plays either side of %s', async (game) => {
  const { page, click, marks, markCount, title, errors } = await visit();
  await page.selectOption('#game', game);
  await page.selectOption('#level', '2');
  await page.selectOption('#computer', 'X vs computer');
  await click(0);
  await soon(markCount).toBe(game === 'Connect6' ? 3 : 2);
  expect(await title()).toBe('Reachable: X to move');
  expect(await page.innerText('#board-note')).toMatch(/^O played/);
  await page.click('#undo');
  await page.selectOption('#computer', 'O vs computer');
  await soon(async () => (await marks()).replaceAll('.', '')).toBe('X');
  expect([await title(), errors]).toEqual(['Reachable: O to move', []]);
});

test('at its best, the computer beats careless play, and the level reaches the search', async () => {
  const { page, click, marks, title, press, roleCount } = await visit();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      window.level = question.level;
      postMessage.call(this, question);
    };
  });
  await page.selectOption('#level', '5');
  await page.selectOption('#computer', 'X vs computer');
  while ((await title()).startsWith('Reachable')) {
    expect(await roleCount('win')).toBe(0);
    await click((await marks()).indexOf('.'));
    await soon(() => page.innerText('#board-note')).not.toContain('thinking');
  }
  expect(await page.innerText('#board-note')).toContain('The computer wins.');
  expect(await page.evaluate('window.level')).toBe(5);
  await press('Start a new game');
  expect(await marks()).toBe('.........');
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
  ['an edit', ({ page }) => page.locator('#board .cell').nth(8).press('o'), 'X.......O'],
  ['a rule', ({ page }) => page.click('[name=misere]'), 'X........'],
  ['a paste', ({ paste }) => paste('..X/.../...'), '..X......'],
  ['the slider', ({ page }) => page.press('#ply', 'Home'), '.........'],
  ['a change of sides', ({ page }) => page.selectOption('#computer', 'Both sides'), 'X........'],
])('%s drops a reply that is under way', async (_, interrupt, expected) => {
  const visitor = await visit(EMPTY);
  const { page, click, marks, errors } = visitor;
  const release = await holdWorker(page);
  await page.selectOption('#computer', 'X vs computer');
  await click(0, 1);
  expect([await marks(), await page.innerText('#board-note')]).toEqual([
    'X........',
    'The computer is thinking…',
  ]);
  await interrupt(visitor);
  await soon(marks).toBe(expected);
  release();
  await page.waitForTimeout(800);
  expect([await marks(), page.workers(), errors]).toEqual([expected, [], []]);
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
  const { page, type, markCount } = await visit('#board=X../.O./...');
  const release = await holdWorker(page);
  await page.selectOption('#computer', 'O vs computer');
  await page.selectOption('#game', 'Connect Four');
  await type('#text', '44');
  await type('[name=shape]', '5x');
  release();
  await soon(markCount).toBe(1);
  expect([await page.inputValue('#text'), await page.inputValue('[name=shape]')]).toEqual(['44', '5x']);
  expect(await page.innerText('#board-note')).toContain('Bring my marks over');
});

test('a worker that does not load is reported, and the next move tries again', async () => {
  const { page, click, press, markCount } = await visit(EMPTY);
  await page.context().route('**/solver-worker*', (route) => route.abort(), { times: 1 });
  await page.selectOption('#computer', 'X vs computer');
  await click(0);
  await soon(() => page.innerText('#board-note')).toContain('its worker did not load');
  await click(1);
  await press('Let it move');
  await soon(markCount).toBe(2);
});

test('a hint marks a move, for this board alone', async () => {
  const { page, press, click, roleCount } = await visit('#board=X../.../...');
  await press('Hint');
  await soon(() => page.innerText('#advice-note')).toBe('The computer would play b2.');
  expect(await page.getAttribute('#board [data-role=hint]', 'aria-label')).toBe('b2 empty, the hint');
  await click(1);
  expect(await roleCount('hint')).toBe(0);
  expect(await page.innerText('#advice-note')).not.toContain('b2');
});

test('move values follow the board until they are turned off', async () => {
  const { page, click, roleCount } = await visit('#board=XX./OO./...');
  const labels = () =>
    page
      .locator('#board [data-role$=ing]')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.replace(' empty,', '')));
  await page.check('#values');
  await soon(labels).toEqual(['c3 wins in 1', 'c2 draws', 'a1 loses in 2', 'b1 loses in 2', 'c1 loses in 2']);
  expect(await page.innerText('#advice-note')).toContain('X wins in 1 move.');
  await click(8);
  await soon(labels).toContain('c2 wins in 1');
  await page.uncheck('#values');
  expect([await labels(), await roleCount('win')]).toEqual([[], 1]);
});

test('a board too open to solve says so, and the page is usable meanwhile', async () => {
  const { page, click, markCount } = await visit(`#board=${empty(15, 15)}&k=5`);
  await page.check('#values');
  await click(112);
  expect([await markCount(), await page.innerText('#advice-note')]).toEqual([1, 'Solving…']);
  await page.getByText('too open to solve').waitFor({ timeout: 100_000 });
});

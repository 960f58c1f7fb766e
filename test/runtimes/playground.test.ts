import { formatBoard } from 'kinarow';
import { expect, test } from 'vitest';
import { badInTheMiddle } from '../support/hard-boards.js';
import { empty, soon, visit } from './playground';

test('clicks play by turns, and the verdict, threats and URL follow', async () => {
  const { page, errors, click, roleCount, hash } = await visit();
  await page.click('#clear');
  await click(0, 3, 1, 4);
  expect(await Promise.all(['win', 'block', 'fork'].map(roleCount))).toEqual([1, 1, 0]);
  await click(2);
  expect(await page.innerText('#verdict')).toMatch(/^X wins.*x-won.*Tic-tac-toe: 3×3, 3 in a row, X first/s);
  expect(await page.innerText('#details')).toMatch(/Move orders\s+12\s.*8, or 3 up to symmetry/s);
  await click(8);
  expect(await page.innerText('#board-note')).toContain('X has already won');
  expect([await roleCount('line'), await hash(), errors]).toEqual([3, '#board=XXX/OO./...&k=3', []]);
});

test('forks show only while no win is on', async () => {
  const { click, roleCount } = await visit('#board=XO./.X./..O');
  expect(await roleCount('fork')).toBe(2);
  await click(3, 2);
  expect([await roleCount('win'), await roleCount('fork')]).toEqual([2, 0]);
});

test('the keyboard moves about and places marks', async () => {
  const { page, marks } = await visit('#board=.../.../...');
  await page.locator('#board .cell').first().focus();
  for (const key of ['x', 'ArrowDown', 'Enter', 'ArrowRight', 'o', 'ArrowRight', 'o', 'Delete'])
    await page.keyboard.press(key);
  expect(await marks()).toBe('X..OO....');
});

test('the tools place and erase marks, whatever the rules say', async () => {
  const { page, click, marks } = await visit('#board=../..&gravity=1');
  await page.getByRole('radio', { name: 'O', exact: true }).check();
  await click(0, 1);
  await page.getByRole('radio', { name: 'Erase' }).check();
  await click(0);
  expect([await marks(), await page.innerText('#verdict-name')]).toEqual(['.O..', 'floating-mark']);
});

test('under gravity a click anywhere in a column drops a disc', async () => {
  const { page, click, marks } = await visit('#board=.../.../...&gravity=1');
  await click(1, 7, 4, 1);
  expect([await marks(), await page.innerText('#board-note')]).toEqual(['.X..O..X.', 'Column 1 is full.']);
});

test('when either may start, turns alternate after O does, also across a reload', async () => {
  const { page, click, marks } = await visit('#board=.../.../...&first=either');
  await page.locator('#board .cell').first().press('o');
  await click(1);
  await page.reload();
  await click(2, 3);
  expect(await marks()).toBe('OXOX.....');
});

test('"To move" follows the game', async () => {
  const { click, hash } = await visit('#board=XO./.../...&toMove=O');
  await click(4);
  expect(await hash()).toBe('#board=XO./.O./...&k=3&toMove=X');
});

test('rows, columns and layers are labelled', async () => {
  const { page } = await visit('#board=.../...//.../...');
  expect((await page.locator('.layer').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '))).toEqual([
    'Layer 0 0 1 2 0 1',
    'Layer 1 0 1 2 0 1',
  ]);
});

test('the replay shows the moves as they were played, and can pause', async () => {
  const { page, click, marks } = await visit('#board=.../.../...');
  await click(8, 4, 0, 1);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.getByRole('button', { name: 'Replay' }).click();
  await page.clock.runFor(500);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.clock.runFor(5000);
  expect(await marks()).toBe('........X');
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.clock.runFor(5000);
  expect([await marks(), await page.innerText('#play')]).toEqual(['XO..O...X', 'Replay']);
});

test('every board in the gallery is impossible for a reason that counting misses', async () => {
  const { page, hash } = await visit();
  const verdicts = [];
  for (const link of await page.locator('#gallery a').all()) {
    await link.click();
    await soon(() => page.inputValue('#text')).toBe(/board=([^&]*)/.exec(await link.getAttribute('href'))[1]);
    verdicts.push(await page.innerText('#verdict-name'));
  }
  expect(verdicts).toEqual(['no-last-move', 'no-last-move', ...Array(3).fill('no-move-order')]);
  expect(await hash()).toContain('renju=1');
});

test.each([
  ['Caro', 'Reachable: O to move', '[name=caro]'],
  ['Wrap', 'X wins', '[name=wrap]'],
  ['Misère', 'O wins', '[name=misere]'],
])('the exhibit of %s turns on that rule', async (name, expected, control) => {
  const { page, title, errors } = await visit('#board=X./..');
  await page.locator('#variants a', { hasText: name }).click();
  await soon(title).toBe(expected);
  await (name === 'Wrap' ? page.selectOption(control, 'none') : page.uncheck(control));
  expect([await title(), errors]).toEqual([name === 'Wrap' ? 'Reachable: O to move' : 'X wins', []]);
});

test('Renju marks the forbidden points, and refuses a foul', async () => {
  const { page, click, marks, roleCount } = await visit();
  await page.locator('#variants a', { hasText: 'Renju' }).click();
  await soon(() => Promise.all(['double-three', 'overline'].map(roleCount))).toEqual([1, 1]);
  await click(4);
  const before = await marks();
  await page.click('#board [data-role=double-three]');
  expect(await page.innerText('#board-note')).toContain('[3, 3] makes a double three');
  expect(await marks()).toBe(before);
});

test('each of the nearest legal boards is a click away', async () => {
  const { page, marks } = await visit('#board=XX./.../...');
  const found = new Set();
  for (const choice of await page.locator('.repairs button').all()) {
    await choice.click();
    expect(await page.innerText('#verdict-name')).toBe('ongoing');
    found.add(await marks());
    await page.click('#undo');
  }
  expect(found.size).toBe(4);
});

test('a board beyond the budget is undecided, and can still be edited', async () => {
  const { cells, rules } = badInTheMiddle(6, 40);
  const { page, title, errors } = await visit(
    `#board=${formatBoard({ shape: rules.shape, cells })}&k=41&gravity=1`,
  );
  expect(await title()).toBe('Undecided');
  await page.click('#clear');
  expect([await page.inputValue('#text'), errors]).toEqual([empty(6, 40), []]);
});

test('the race runs in a worker and charts three scanners on three boards', async () => {
  const { page, errors } = await visit();
  await Promise.all([page.waitForEvent('worker'), page.click('#race')]);
  await page.getByText('All gave the same answers').waitFor({ timeout: 60_000 });
  expect([(await page.innerText('#chart')).match(/ ns /g).length, errors]).toEqual([9, []]);
});

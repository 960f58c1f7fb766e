import { formatBoard } from 'kinarow';
import { expect, test } from 'vitest';
import { badInTheMiddle } from '../support/hard-boards.js';
import { empty, soon, visit } from './playground';

test('clicks play by turns, and the verdict, threats and URL follow', async () => {
  const { page, click, saying, text, hash } = await visit();
  expect(await saying('fork')).toEqual(['a2', 'a1']);
  await page.click('#clear');
  await click(0, 3, 1, 4);
  expect(await Promise.all(['wins', 'blocked', 'fork'].map(saying))).toEqual([['c3'], ['c2'], []]);
  await click(2, 8);
  expect(await text('verdict')).toMatch(
    /^X wins.*x-won.*Tic-tac-toe: 3×3.*X has won with a line from a3 to c3\./s,
  );
  expect(await text('details')).toMatch(/Move orders\s+12\s.*8, or 3 up to symmetry/s);
  expect([await text('board-note'), await hash()]).toEqual([
    expect.stringContaining('X has already won'),
    '#board=XXX/OO./...&k=3&moves=0,3,1,4,2',
  ]);
});

test('whatever starts play puts the edit tool away', async () => {
  const { page, press, go } = await visit('#board=XX./.../...&misere=1');
  for (const act of [
    () => press('Play from here'),
    () => page.selectOption('#game', 'Tic-tac-toe'),
    () => press('New game'),
    () => page.selectOption('#game', 'Qubic'),
    () => go('#board=X./..'),
    () => page.selectOption('#computer', 'O vs computer'),
  ]) {
    await page.getByRole('radio', { name: 'O', exact: true }).check();
    await act();
    expect(await page.inputValue('#tool :checked')).toBe('turn');
  }
});

test('in Connect6, cells that win within the turn are wins, and never forks', async () => {
  const { click, saying, text } = await visit('#board=OXXXX..O/......../OOOO..../X.......&k=6&stones=1,2');
  const signs = () => Promise.all(['wins', 'blocked', 'fork'].map(saying));
  expect(await signs()).toEqual([['f4', 'g4'], ['e2', 'f2'], []]);
  expect(await text('details')).not.toMatch(/fork/i);
  await click(31);
  expect(await signs()).toEqual([[], ['e2', 'f2'], []]);
});

test('Renju marks the forbidden points, and refuses a foul', async () => {
  const { page, click, marks, saying, text } = await visit();
  await page.locator('#variants a', { hasText: 'Renju' }).click();
  await soon(() => saying('forbidden')).toEqual(['d6', 'e2']);
  const before = await marks();
  await click('d6');
  expect([await text('board-note'), await marks()]).toEqual([
    expect.stringContaining('d6 makes a double three'),
    before,
  ]);
});

test('the keyboard moves about and places marks', async () => {
  const { page, marks } = await visit('#board=.../.../...');
  await page.locator('#board [role=gridcell]').first().focus();
  for (const key of ['x', 'ArrowDown', 'Enter', 'ArrowRight', 'o', 'ArrowRight', 'o', 'Delete'])
    await page.keyboard.press(key);
  expect(await marks()).toBe('X..OO....');
});

test('an impossible board can be played from, by either side, and its link keeps that', async () => {
  const { page, press, click, title, hash, marks } = await visit('#board=XX./.../...');
  await press('Play from here');
  expect(await title()).toBe('Set up: O to move');
  await page.selectOption('[name=toMove]', 'X');
  await click(4, 8);
  expect(await hash()).toBe('#board=XX./.X./..O&k=3&first=X&toMove=X&setUp=1&moves=4,8');
  await page.reload();
  await click(2);
  expect(await title()).toBe('X wins');
  await page.press('#ply', 'Home');
  expect([await title(), await marks()]).toEqual(['Set up: X to move', 'XX.......']);
});

test.each(['X./..&gravity=1', 'XXX/OOO/...', 'XXX/.../...'])('%s offers no play', async (link) => {
  const { page, title } = await visit(`#board=${link}`);
  expect(await title()).toBe('Impossible');
  expect(await page.locator('#board-note button, #verdict button').allInnerTexts()).toEqual([
    'Start a new game',
  ]);
});

test('the tools place and erase marks, whatever the rules say', async () => {
  const { page, click, marks } = await visit('#board=../..&gravity=1');
  await page.getByRole('radio', { name: 'O', exact: true }).check();
  expect(await page.innerText('#board-note')).toContain('place or remove an O');
  await click(0, 1);
  await page.getByRole('radio', { name: 'Erase' }).check();
  await click(0);
  expect([await marks(), await page.innerText('#verdict-name')]).toEqual(['.O..', 'floating-mark']);
});

test('under gravity a click anywhere in a column drops a disc', async () => {
  const { text, click, marks } = await visit('#board=.../.../...&gravity=1');
  await click(1, 7, 4, 1);
  expect([await marks(), await text('board-note')]).toEqual(['.X..O..X.', 'That column is full.']);
});

test('when either may start, turns alternate after O does, also across a reload', async () => {
  const { page, click, marks } = await visit('#board=.../.../...&first=either');
  await page.locator('#board [role=gridcell]').first().press('o');
  await click(1);
  await page.reload();
  await click(2, 3);
  expect(await marks()).toBe('OXOX.....');
});

test('"To move" follows the game', async () => {
  const { click, hash } = await visit('#board=XO./.../...&toMove=O');
  await click(4);
  expect(await hash()).toBe('#board=XO./.O./...&k=3&toMove=X&moves=4');
});

test('by turn, a tap on a mark is refused', async () => {
  const { page, click, marks } = await visit('#board=.../.../...');
  await click(4, 4);
  expect([await marks(), await page.innerText('#board-note')]).toEqual([
    '....X....',
    expect.stringMatching(/^b2 already holds an X\./),
  ]);
});

test.each([
  ['OXXXXXO/O.O.O..&k=5&caro=1', "X's run of 5 from b2 to f2 does not win: it is blocked at both ends.", 5],
  [
    'XXXXXX./OO.OO.O&k=5&exact=1',
    "X's run of 6 from a2 to f2 does not win: a line must be exactly 5 long.",
    6,
  ],
  [
    'OOOOOO./XX.XX.X&k=5&exact=1&first=O',
    "O's run of 6 from a2 to f2 does not win: a line must be exactly 5 long.",
    6,
  ],
  ['XXXXX../OO.OO..&k=5&exact=1', 'X has won with a line from a2 to e2.', 0],
])('the verdict on %s says what a long run is worth', async (link, ending, cells) => {
  const { page, saying } = await visit(`#board=${link}`);
  expect((await page.innerText('#verdict-message')).slice(-ending.length)).toBe(ending);
  expect(await saying('does not count')).toHaveLength(cells);
});

test('during a replay, the verdict and the text are those of the board shown', async () => {
  const { page, click, title, saying } = await visit('#board=.../.../...');
  await click(0, 3, 1, 4, 2);
  await page.press('#ply', 'ArrowLeft');
  expect([await title(), await page.inputValue('#text'), await saying('winning line')]).toEqual([
    'Reachable: X to move',
    'XX./OO./...',
    [],
  ]);
  await page.press('#ply', 'End');
  expect(await title()).toBe('X wins');
});

test('the replay shows the moves as they were played, and can pause', async () => {
  const { page, click, marks, stopClock } = await visit('#board=.../.../...');
  await click(8, 4, 0, 1);
  const release = await stopClock();
  await page.getByRole('button', { name: 'Replay' }).click();
  await page.clock.runFor(500);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.clock.runFor(5000);
  expect(await marks()).toBe('........X');
  await page.getByRole('button', { name: 'Resume' }).click();
  await release();
  await soon(() => page.innerText('#play')).toBe('Replay');
  expect(await marks()).toBe('XO..O...X');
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
  const { page, title } = await visit('#board=X./..');
  await page.locator('#variants a', { hasText: name }).click();
  await soon(title).toBe(expected);
  await (name === 'Wrap' ? page.selectOption(control, 'none') : page.uncheck(control));
  expect(await title()).toBe(name === 'Wrap' ? 'Reachable: O to move' : 'X wins');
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
  const { page, title } = await visit(`#board=${formatBoard({ shape: rules.shape, cells })}&k=41&gravity=1`);
  expect(await title()).toBe('Undecided');
  await page.click('#clear');
  expect(await page.inputValue('#text')).toBe(empty(6, 40));
});

test('the race runs in a worker and charts three scanners on three boards, with no shift', async () => {
  const { page } = await visit();
  const height = () => page.evaluate(() => document.body.scrollHeight);
  const before = await height();
  await Promise.all([page.waitForEvent('worker'), page.click('#race')]);
  await page.getByText('All gave the same answers').waitFor({ timeout: 60_000 });
  expect([(await page.innerText('#chart')).match(/ ns /g).length, await height()]).toEqual([9, before]);
});

test('the second half of a double click on a card does not land on the board', async () => {
  const { page, hash } = await visit('', { viewport: { width: 1280, height: 800 } });
  const card = page.locator('#variants a', { hasText: 'Caro' });
  await card.evaluate((link) => link.scrollIntoView({ block: 'center' }));
  await card.dblclick({ delay: 100 });
  expect(await page.locator('#board [role=gridcell]:hover').count()).toBe(1);
  expect([await hash(), await page.locator('#board-note .bad').count()]).toEqual([
    await card.getAttribute('href'),
    0,
  ]);
});

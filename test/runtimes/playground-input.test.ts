import { expect, test } from 'vitest';
import { RULE_KEYS } from '../../src/rules/rules.js';
import { empty, GAMES, PHONE, SAMPLE, soon, visit } from './playground';

const formOf = (page) => page.locator('#rules').evaluate((form) => Object.fromEntries(new FormData(form)));
const PLAIN = { shape: '3x3', k: '3', first: 'X', stones: '1,1', toMove: '', wrap: '' };

test('rules that do not go together are refused, and the form shows those in force', async () => {
  const { page, type } = await visit();
  await page.click('[name=renju]');
  expect(await page.innerText('#rules-note')).toContain('k cannot be 3');
  expect(await formOf(page)).toEqual(PLAIN);
  await type('[name=k]', '5\n');
  await page.check('[name=renju]');
  expect(await page.locator('#rules [aria-invalid=true]').count()).toBe(0);
});

test('Enter in a field does not take up an offer', async () => {
  const { page, type, marks } = await visit('#board=X../.../..O');
  await type('[name=shape]', '1x3\n');
  await type('[name=k]', '2\n');
  expect([await marks(), await page.innerText('#rules-note')]).toEqual([
    'X..',
    expect.stringContaining('Bring them back'),
  ]);
});

test('a sample that a change of rule cleared can be brought back', async () => {
  const { page, press, marks } = await visit();
  await page.click('[name=misere]');
  await press('Bring it back');
  expect([await marks(), await page.isChecked('[name=misere]')]).toEqual([SAMPLE, true]);
});

test('a change of rule does not carry the sample over, and says so', async () => {
  const { page, click, marks } = await visit();
  await page.click('[name=gravity]');
  expect(await page.innerText('#rules-note')).toContain('sample was cleared');
  await click(1);
  expect(await marks()).toBe('.......X.');
});

test('a game on the same board keeps the marks, and another takes those that fit when asked', async () => {
  const { page, click, press, marks, markCount } = await visit(`#board=${empty(15, 15)}&k=5&exact=1`, PHONE);
  await click(16, 112);
  const before = await marks();
  await page.selectOption('#game', 'Gomoku');
  expect(await marks()).toBe(before);
  await page.selectOption('#game', 'Qubic');
  expect(await markCount()).toBe(0);
  await press('Bring over the 1 of 2 marks that fit');
  expect(await marks()).toBe('.....X'.padEnd(64, '.'));
});

test('bad text stays in its field with an error, also through the click that leaves it', async () => {
  const { page, type, click, text, hash } = await visit('#board=..../....');
  for (const [name, typed, message] of [
    ['k', '4e', /^In a row takes .* such as 4; not “4e”/],
    ['k', '0', /^In a row takes/],
    ['stones', '2', /Marks a turn takes .* such as 1,2; not “2”/],
    ['shape', '6x', /Shape takes .* such as 6x7/],
    ['shape', '900x900', /at most 2500 cells, such as/],
  ]) {
    await type(`[name=${name}]`, typed);
    await click(0);
    expect(await text('rules-note')).toMatch(message);
    expect(await page.inputValue(`[name=${name}][aria-invalid=true]`)).toBe(typed);
  }
  expect(await hash()).toBe('#board=X.../....&k=4&moves=0');
});

test('every rule has a field', async () => {
  const { page } = await visit();
  const names = await page.locator('#rules [name]').evaluateAll((all) => all.map(({ name }) => name));
  expect(names.sort()).toEqual(RULE_KEYS.filter((key) => key !== 'budget').sort());
});

test('each game starts when it is chosen', async () => {
  const { page, go, click, title, text, markCount } = await visit();
  for (const game of GAMES) {
    await go('#level=2');
    await page.selectOption('#game', game);
    expect(await markCount()).toBe(0);
    await click(0, 1, 2);
    expect([await markCount(), await text('verdict-rules')]).toEqual([3, expect.stringMatching(`^${game}:`)]);
    expect(await title()).toBe(`Reachable: ${game === 'Connect6' ? 'X' : 'O'} to move`);
  }
});

test('where a rule makes the board impossible, a new game is offered', async () => {
  const { page, press, title, click, markCount } = await visit('#board=X../.../...');
  await page.check('[name=gravity]');
  expect(await title()).toBe('Impossible');
  await press('Start a new game');
  await click(3);
  expect([await title(), await markCount()]).toEqual(['Reachable: O to move', 1]);
});

test('a damaged link gets a reason as text, and no verdict', async () => {
  const { page, go, title, text, click } = await visit();
  for (const [link, message] of [
    ['board=X&first=<img src=x onerror=alert(1)>', '<img src=x'],
    [`board=${'.'.repeat(10_000)}`, 'at most 2500 cells'],
    ['board=X&k=-1', 'In a row takes'],
    ['board=XO./.X./.', '1 cell'],
    ['board=X&gravity=yes', 'Gravity takes'],
    ['board=X./..&moves=1', 'cells that hold a mark'],
    ['board=X./..&moves=0,0', 'at most once'],
    ['board=X./..&moves=a2', 'numbers of cells'],
    ['board=X&level=9', 'level must be a number from 1 to 5'],
    ['board=X&computer=both', 'computer must be X or O'],
    ['board=X&ply=-1', 'ply must be a whole number'],
    ['board=X../.../...&opening=rif', 'opening must be swap2 or taraguchi-10'],
    ['board=X../.../...&opening=swap2&actions=x', 'actions must be'],
    ['board=X../.../...&opening=swap2&actions=1', 'do not make its board'],
    ['boa', 'no board'],
  ]) {
    await go(`#${link}`);
    expect(await text('verdict-message')).toContain(message);
    expect([await page.locator('img').count(), await title()]).toEqual([0, 'Damaged link']);
  }
  await click(0);
  expect(await title()).toBe('Reachable: O to move');
  await page.click('#undo');
  await soon(() => page.url()).toMatch(/#boa$/);
  expect(await title()).toBe('Damaged link');
});

// People keep these links, so each must go on meaning the same.
test.each([
  [
    '..../O.../XXO.&k=2&first=either&gravity=1&exact=1&stones=1,2',
    { shape: '3x4', k: '2', first: 'either', stones: '1,2', gravity: 'on', exact: 'on' },
  ],
  ['O../.../...&k=3&first=O', { first: 'O' }],
  ['X./..//../.O&k=2', { shape: '2x2x2', k: '2' }],
  ['X./..//../..///../..//../.O&k=2', { shape: '2x2x2x2', k: '2' }],
  ['XO.../&k=5', { shape: '1x5', k: '5' }],
  ['XO..X...O', {}],
  ['.../.../X..&k=&gravity=on&exact=0', { gravity: 'on' }],
  [
    'O../.../...&k=3&toMove=X&caro=1&wrap=0,1&misere=1',
    { first: 'either', toMove: 'X', caro: 'on', wrap: '0,1', misere: 'on' },
  ],
])('the link %s opens whole', async (link, rules) => {
  const { page, marks, hash } = await visit(`#board=${link}`);
  const expected = [{ ...PLAIN, ...rules }, link.split('&')[0].replaceAll('/', '')];
  expect([await formOf(page), await marks(), await hash()]).toEqual([...expected, `#board=${link}`]);
  await page.click('#clear');
  expect(await formOf(page)).toEqual(expected[0]);
});

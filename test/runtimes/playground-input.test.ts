import { expect, test } from 'vitest';
import { kinarow } from '../support/command';
import { empty, soon, visit } from './playground';

const SAMPLE = 'XO..X...O';
const formOf = (page) => page.locator('#rules').evaluate((form) => Object.fromEntries(new FormData(form)));
const PLAIN = { shape: '3x3', k: '3', first: 'X', stones: '1,1', toMove: '', wrap: '' };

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

test('a typed board of this shape shows at once, and one of another shape when asked', async () => {
  const { page, type, marks } = await visit();
  await type('#text', 'X..\n.O.\n...');
  await soon(marks).toBe('X...O....');
  await type('#text', 'XO../....');
  await soon(() => page.innerText('#text-note')).toContain('2×4');
  expect(await marks()).toBe('X...O....');
  await page.keyboard.press('Control+Enter');
  await soon(marks).toBe('XO......');
  await type('#text', 'X./..');
  await page.click('#use-text');
  await soon(marks).toBe('X...');
});

test.each([
  ['["XOX","O O","XOX"]', 'XOXO.OXOX'],
  ['[[1,0,0],[0,2,0],[0,0,0]]', 'X...O....'],
  ['[1,1,1,2,2,0,0,0,0]', 'XXXOO....'],
  ['X X X\nO O O\n. . .', 'XXXOOO...'],
  ['x,o,b,b,b,b,b,b,x,win', 'XO......X'],
  ['{"board": "XX./O../...", "rules": {"k": 2}}', 'XX.O.....'],
  ['4455667', `${'.'.repeat(31)}OOO....XXXX`],
  ['(;GM[4]SZ[5];B[aa];W[ba])', 'XO'.padEnd(25, '.')],
])('pasted %j gets the verdict that the command gives', async (text, expected) => {
  const { page, paste, marks } = await visit();
  await paste(text);
  await soon(marks).toBe(expected);
  const { stdout } = await kinarow('check -', { input: text });
  expect(stdout).toContain(`: 1 ${await page.innerText('#verdict-name')}`);
});

test.each([
  ['X../.../...\nXO./.../...', /first of 2 records/, 'X........'],
  ['(;GM[4]SZ[5];B[aa];W[aa])', /Move 2 is illegal/, SAMPLE],
  ['(;GM[4]SZ[5];B[aa];B[ba])', /Move 2 is illegal: it is O's turn/, SAMPLE],
  [empty(60, 60), /at most 2500 cells/, SAMPLE],
])('paste %# is explained', async (text, message, expected) => {
  const { page, paste, marks } = await visit();
  await paste(text);
  await soon(() => page.innerText('#text-note')).toMatch(message);
  expect(await marks()).toBe(expected);
});

test('flat text that needs a shape takes the one in force, and says so', async () => {
  const { page, paste, marks } = await visit('#board=.../...');
  await paste('XO...X');
  await soon(marks).toBe('XO...X');
  expect(await page.innerText('#text-note')).toContain('Read as 2×3');
});

test('the verdict names the rules, and offers the game that fits the shape', async () => {
  const { page, paste, title } = await visit();
  await paste(`${empty(4, 7)}/OO...../XXX....`);
  await soon(() => page.innerText('#verdict-rules')).toBe('Custom rules: 6×7, 3 in a row, X first');
  expect(await title()).toBe('X wins');
  await page.getByRole('button', { name: 'Connect Four' }).click();
  expect([await title(), await page.innerText('#verdict-rules')]).toEqual([
    'Reachable: O to move',
    'Connect Four: 6×7, 4 in a row, gravity, X first',
  ]);
});

test.each([
  ['k', '4e', /^In a row takes .* such as 4; not “4e”/],
  ['k', '0', /^In a row takes/],
  ['stones', 'two', /^Marks a turn takes .* such as 1,2; not “two”/],
  ['stones', '2', /^Marks a turn takes/],
  ['shape', '6x', /^Shape takes .* such as 6x7/],
  ['shape', '900x900', /at most 2500 cells, such as/],
])('%s of %j is refused at its field', async (name, text, message) => {
  const { page, type, hash } = await visit();
  await type(`[name=${name}]`, text);
  await page.keyboard.press('Tab');
  expect(await page.innerText('#rules-note')).toMatch(message);
  expect(await page.getAttribute('#rules [aria-invalid]', 'name')).toBe(name);
  expect([await formOf(page), await hash()]).toEqual([PLAIN, '']);
});

test('rules that do not go together are refused, and the form shows those in force', async () => {
  const { page, type } = await visit();
  await page.click('[name=renju]');
  expect(await page.innerText('#rules-note')).toContain('“In a row” cannot be 3');
  expect(await formOf(page)).toEqual(PLAIN);
  await type('[name=k]', '5\n');
  await page.check('[name=renju]');
  expect(await page.locator('#rules [aria-invalid]').count()).toBe(0);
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

test.each([
  ['board=X&first=<img src=x onerror=alert(1)>', '<img src=x'],
  [`board=${'.'.repeat(10_000)}`, 'at most 2500 cells'],
  ['board=X&k=-1', 'In a row takes'],
  ['board=XO./.X./.', '1 cell'],
  ['board=X&gravity=yes', 'Gravity takes'],
  ['boa', 'no board'],
])('damaged link %# gets a reason as text, and no verdict', async (link, message) => {
  const { page, errors, title, click } = await visit(`#${link}`);
  expect(await page.innerText('#verdict-message')).toContain(message);
  expect([await page.locator('img').count(), await title(), errors]).toEqual([0, 'Damaged link', []]);
  await click(0);
  expect(await title()).toBe('Reachable: O to move');
  await page.click('#undo');
  expect([await title(), decodeURI(page.url()).split('#')[1]]).toEqual(['Damaged link', link]);
});

import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { open, serve } from './chromium';
import { project } from './project';

const outDir = join(project, 'playground');
await build({
  root: 'examples/playground',
  configFile: false,
  logLevel: 'warn',
  build: { outDir, emptyOutDir: true },
});
const { url, stop } = await serve(outDir);
afterAll(stop);

const marksOf = (page) =>
  page
    .locator('#board .cell')
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.mark[0].replace('e', '.')).join(''));
const roleCount = (page, role) => page.locator(`#board [data-role=${role}]`).count();

test('clicks play by turns, and the verdict, threats and URL follow', async () => {
  const { page, errors } = await open(url);
  await page.click('#clear');
  for (const index of [0, 3, 1, 4]) await page.locator('#board .cell').nth(index).click();
  expect([await roleCount(page, 'win'), await roleCount(page, 'block')]).toEqual([1, 1]);
  await page.locator('#board .cell').nth(2).click();
  expect(await page.innerText('#verdict')).toMatch(
    /x-won.*Reachable.*Move orders\s+12\s.*8, or 3 up to symmetry/s,
  );
  expect([await roleCount(page, 'line'), page.url(), errors]).toEqual([
    3,
    `${url}#board=XXX/OO./...&k=3`,
    [],
  ]);
});

test('the keyboard moves about and places marks', async () => {
  const { page } = await open(`${url}#board=.../.../...`);
  await page.locator('#board .cell').first().focus();
  for (const key of ['o', 'ArrowDown', 'x', 'ArrowRight', 'Enter', 'ArrowRight', 'o', 'Delete'])
    await page.keyboard.press(key);
  expect(await marksOf(page)).toBe('O..XX....');
});

test('games, rules and pasted boards', async () => {
  const { page } = await open(url);
  await page.selectOption('#game', 'Connect Four');
  await page.locator('#board .cell').nth(3).click();
  expect((await marksOf(page)).indexOf('X')).toBe(38);
  await page.selectOption('[name=first]', 'O');
  expect([await page.innerText('#verdict-name'), await page.inputValue('#game')]).toEqual([
    'bad-counts',
    'Custom',
  ]);
  await page.selectOption('#game', 'Qubic');
  expect(await page.locator('#board .layer').count()).toBe(4);
  await page.fill('#text', 'XXXX\nOOOO\n....\n....');
  expect([await page.innerText('#verdict-name'), await roleCount(page, 'culprit')]).toEqual(['both-won', 8]);
});

test('the replay shows a game move by move', async () => {
  const { page } = await open(`${url}#board=XO./.X./..O`);
  await page.fill('#ply', '1');
  expect((await marksOf(page)).replaceAll('.', '')).toBe('X');
  await page.click('#play');
  await expect.poll(() => marksOf(page), { timeout: 20_000 }).toBe('XO..X...O');
});

// People keep these links, so each must go on meaning the same.
test('a link holds the whole position', async () => {
  const hash = '#board=..../O.../XXO.&k=2&first=either&gravity=1&exact=1&stones=1,2';
  const { page } = await open(url + hash);
  const form = await page.locator('#rules').evaluate((element) => Object.fromEntries(new FormData(element)));
  expect(form).toEqual({ shape: '3x4', k: '2', first: 'either', stones: '1,2', gravity: 'on', exact: 'on' });
  expect([await marksOf(page), page.url()]).toEqual(['....O...XXO.', url + hash]);
});

test.each([
  ['board=X&first=<img src=x onerror=alert(1)>', '<img src=x'],
  [`board=${'.'.repeat(10_000)}`, 'at most 2500 cells'],
  ['board=X&k=-1', 'k must be'],
])('bad link %# is explained as text', async (hash, message) => {
  const { page, errors } = await open(`${url}#${hash}`);
  expect(await page.innerText('#problem')).toContain(message);
  expect([await page.locator('img').count(), await page.innerText('#verdict-title'), errors]).toEqual([
    0,
    'Reachable',
    [],
  ]);
});

test('every board in the gallery is impossible for a reason that counting misses', async () => {
  const { page } = await open(url);
  const verdicts = [];
  for (const link of await page.locator('#gallery a').all()) {
    await link.click();
    await expect
      .poll(() => page.inputValue('#text'))
      .toBe(/board=([^&]*)/.exec(await link.getAttribute('href'))[1]);
    verdicts.push(await page.innerText('#verdict-name'));
  }
  expect(verdicts).toEqual(['no-last-move', 'no-last-move', 'no-move-order', 'no-move-order']);
});

test('the race runs in a worker and charts three scanners on three boards', async () => {
  const { page, errors } = await open(url);
  await Promise.all([page.waitForEvent('worker'), page.click('#race')]);
  await page.getByText('All gave the same answers').waitFor({ timeout: 60_000 });
  expect([(await page.innerText('#chart')).match(/ ns /g).length, errors]).toEqual([9, []]);
});

test('fits a phone, and follows dark mode', async () => {
  const { page } = await open(url, { viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
  for (const game of ['Connect6', 'Qubic']) {
    await page.selectOption('#game', game);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(16, 19, 24)');
});

// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
import puppeteer from 'puppeteer-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { APPS, clickPoint, playApp, playPlainPage, serveApp } from './board-guides';
import { findBrowser } from './find-browser';
import { passedOn, project, SAMPLE } from './project';
import { buildApp, serve, serveBoard, serveGuidePage, servePlayground } from './sites';

const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
  // Puppeteer's profile turns off updates and telemetry. The tests need no host name at all.
  extraPrefsFirefox: { 'network.dns.disabled': true },
  defaultViewport: { width: 1280, height: 900 },
});
afterAll(() => browser.close());

async function open({ url, stop }, file = '') {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.setDefaultTimeout(100_000);
  onTestFinished(() => page.close().then(stop));
  await page.goto(url + file);
  const textOf = (selector) => page.$eval(selector, ({ textContent }) => textContent);
  return { page, errors, textOf };
}

async function resultOf(site, file, reports = []) {
  const { page, errors, textOf } = await open(site, file);
  await page.waitForSelector('output');
  expect(errors).toEqual(reports);
  return JSON.parse(await textOf('output'));
}

test('Firefox runs the cases on WebAssembly, and the readers', async () => {
  expect(await resultOf(await serve(await buildApp()), 'index.html')).toEqual([
    await passedOn('wasm'),
    SAMPLE,
  ]);
});

test('Firefox runs the cases on the fallback where WebAssembly is forbidden', async () => {
  const site = await serve(project, { 'Content-Security-Policy': "script-src 'self'" });
  const violation = expect.stringContaining('blocked WebAssembly');
  expect(await resultOf(site, 'plain.html', [violation])).toEqual(await passedOn('js'));
});

test('the board is styled and plays by keyboard in Firefox, under a strict policy', async () => {
  const { page, errors } = await open(await serveBoard(), 'index.html');
  await page.$eval('main', (main) => {
    main.append(Object.assign(document.createElement('kinarow-board'), { game: 'gomoku' }));
    main.lastChild.focus();
  });
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  const stone = await page.$('kinarow-board >>> [aria-label="h9 black, last move"]');
  expect([await stone.boundingBox(), errors]).toMatchObject([{ width: 39, height: 39 }, []]);
});

test("the guide's page of plain HTML plays a whole game in Firefox", async () => {
  const { page, errors } = await open(await serveGuidePage(), 'index.html');
  await playPlainPage(page);
  expect(errors).toEqual([]);
});

test.each(Object.keys(APPS))("the guide's Connect Four plays in %s in Firefox", async (name) => {
  const { page, errors } = await open(await serveApp(name), 'index.html');
  await playApp(page);
  expect(errors).toEqual([]);
});

async function playground(hash = '') {
  const { page, errors, textOf } = await open(await servePlayground(), hash);
  return {
    page,
    errors,
    expectText: (selector, text) => expect.poll(() => textOf(selector), { timeout: 30_000 }).toContain(text),
    async pressWithControl(key) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    },
  };
}

test('the playground plays, reads and undoes in Firefox', async () => {
  const { page, errors, expectText, pressWithControl } = await playground('#board=XX./OO./...');
  await clickPoint(page, 'c3');
  await expectText('#verdict-title', 'X wins');
  await page.evaluate(() => history.back());
  await expectText('#verdict-title', 'Reachable: X to move');
  await page.click('#text');
  await pressWithControl('a');
  await page.keyboard.type('["XXX","OOO","   "]');
  await expectText('#text-note', 'Press Use');
  await expectText('#verdict-title', 'Reachable: X to move');
  for (const key of ['a', 'x', 'v']) await pressWithControl(key);
  await expectText('#verdict-title', 'Impossible');
  await page.click('#undo');
  await expectText('#verdict-title', 'Reachable: X to move');
  await page.click('[name=shape]');
  await page.keyboard.type('*7');
  await page.click('[name=gravity]');
  await expectText('#rules-note', 'Shape takes');
  const { width, height } = await (await page.$('#board >>> [role=gridcell]')).boundingBox();
  expect([width > 60, Math.abs(width - height) < 1, errors]).toEqual([true, true, []]);
});

test('the playground starts a game, replies, hints and solves in Firefox', async () => {
  const { page, errors, expectText } = await playground();
  await page.click('#values');
  await expectText('#advice-note', 'With perfect play X wins');
  await page.click('#values');
  await page.select('#game', 'Connect Four');
  await page.select('#computer', 'O');
  await clickPoint(page, 'a1');
  await expectText('#board-note', 'O played');
  await expectText('#ply-label', '2 / 2');
  await page.click('#hint');
  await expectText('#advice-note', 'The computer would play');
  await page.click('#undo');
  await expectText('#ply-label', '0 / 0');
  expect(errors).toEqual([]);
});

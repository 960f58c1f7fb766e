// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
import puppeteer from 'puppeteer-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { findBrowser } from './find-browser';
import { passedOn, project, SAMPLE } from './project';
import { buildApp, serve, servePlayground } from './sites';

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
  expect(await resultOf(await serve(await buildApp()), 'index.html')).toEqual([passedOn('wasm'), SAMPLE]);
});

test('Firefox runs the cases on the fallback where WebAssembly is forbidden', async () => {
  const site = await serve(project, { 'Content-Security-Policy': "script-src 'self'" });
  const violation = expect.stringContaining('blocked WebAssembly');
  expect(await resultOf(site, 'plain.html', [violation])).toEqual(passedOn('js'));
});

test('the playground plays, reads and undoes in Firefox', async () => {
  const { page, errors, textOf } = await open(await servePlayground(), '#board=XX./OO./...');
  const expectTitle = (title) => expect.poll(() => textOf('#verdict-title'), { timeout: 20_000 }).toBe(title);
  await page.click('#board [data-role=win]');
  await expectTitle('X wins');
  await page.evaluate(() => history.back());
  await expectTitle('Reachable: X to move');
  await page.$eval('#text', (box) => box.select());
  await page.type('#text', '["XXX","OOO","   "]');
  await expectTitle('Impossible');
  await page.click('#undo');
  await expectTitle('Reachable: X to move');
  const { width, height } = await (await page.$('#board .cell')).boundingBox();
  expect([width > 60, Math.abs(width - height) < 1, errors]).toEqual([true, true, []]);
});

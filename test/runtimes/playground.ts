// The playground in Chromium, used as a visitor would.
import type { Browser } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { drawn, soon } from './board-guides';
import { open } from './chromium';
import { servePlayground } from './sites';

export { soon };

const { url, stop } = await servePlayground();
afterAll(stop);

export const PHONE = { viewport: { width: 390, height: 720 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const SAMPLE = 'XO..X...O';

export const GAMES = [
  'Tic-tac-toe',
  'Connect Four',
  'Gomoku',
  'Standard Gomoku',
  'Renju',
  'Caro',
  'Connect6',
  'Qubic',
];

export const empty = (rows, columns) => Array(rows).fill('.'.repeat(columns)).join('/');

/** By their options. A tab is used again, since a new one costs as much as the rest of a test. */
const tabs = new Map();
let browser: Browser;

async function newTab(options) {
  browser ??= (await open('about:blank')).page.context().browser();
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await browser.newPage({ permissions, reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(60_000);
  return page;
}

/** Loads the page afresh. Any uncaught error on it fails the test. */
export async function visit(hash = '', options = DESKTOP) {
  const key = JSON.stringify(options);
  if (!tabs.has(key)) tabs.set(key, await newTab(options));
  const page = tabs.get(key);
  const errors = [];
  page.removeAllListeners('pageerror').on('pageerror', ({ message }) => errors.push(message));
  onTestFinished(async () => {
    // That ends any search that the page has left running.
    if (!page.isClosed()) await page.goto('about:blank');
    expect(errors).toEqual([]);
  });
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(url + hash);
  async function selectAllOf(selector) {
    await page.focus(selector);
    await page.keyboard.press('ControlOrMeta+a');
  }
  const cells = page.locator('#board [role=gridcell]');
  const marks = () => drawn(page);
  const text = (id) => page.innerText(`#${id}`).then((words) => words.trim());
  return {
    page,
    cells,
    text,
    marks,
    hash: () => page.evaluate(() => location.hash),
    title: () => text('verdict-title'),
    markCount: async () => (await marks()).replaceAll('.', '').length,
    /** The names of the cells that say these words, without them. */
    saying: (words) =>
      cells.evaluateAll(
        (all, part) =>
          all
            .filter(({ ariaLabel }) => ariaLabel.includes(part))
            .map(({ ariaLabel }) => ariaLabel.split(' ')[0]),
        words,
      ),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    isEnabled: async (id) => (await page.getAttribute(`#${id}`, 'aria-disabled')) === 'false',
    /** Opens another link in the same page. */
    go: (link) =>
      page.evaluate(
        (next) =>
          new Promise((resolve) => {
            addEventListener('popstate', () => resolve(null), { once: true });
            location.assign(next);
          }),
        link,
      ),
    /** Whether all of it is on the screen, with nothing to scroll. */
    isInView: (selector) =>
      page.locator(selector).evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && element.scrollHeight <= element.clientHeight;
      }),
    /** Each is an index or a point. */
    async click(...targets) {
      for (const target of targets)
        await (typeof target === 'number'
          ? cells.nth(target)
          : page.locator(`#board [aria-label^="${target} "]`)
        ).click();
    },
    /** Key by key, in place of what the field holds. */
    async type(selector, typed) {
      await selectAllOf(selector);
      await page.keyboard.type(typed);
    },
    /** Stops the page's timers, and so the computer's reply, until the function returned is called. */
    async stopClock() {
      // A tab keeps its false clock for good.
      tabs.delete(key);
      onTestFinished(() => page.close());
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      return () => page.clock.resume();
    },
    /** It waits until the text has been read. */
    async paste(pasted) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), pasted);
      await page.locator('#text').scrollIntoViewIfNeeded();
      await selectAllOf('#text');
      await page.keyboard.press('ControlOrMeta+v');
      await page.waitForSelector('#text-note[aria-busy=false]');
    },
  };
}

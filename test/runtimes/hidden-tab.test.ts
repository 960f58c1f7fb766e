// A real hidden tab. The usual launch turns Chromium's throttling off, and makes every page believe that it is visible.
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from './find-browser';
import { project, put } from './project';
import { page, serve } from './sites';

const UNTHROTTLING = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

put('hidden.html', page('hidden.js'));
put(
  'hidden.js',
  `import { Game, presets } from './node_modules/kinarow/dist/index.js';
  import { analyze, analyzeAsync } from './node_modules/kinarow/dist/solve.js';
  const game = new Game(presets.gomoku);
  for (const point of ['h8', 'i9', 'g9']) game.play(point);

  /** A search's turns, beside those of a chain of timers that runs as long. */
  globalThis.race = async () => {
    let timers = 0;
    const tick = () => setTimeout(() => tick(timers++));
    tick();
    // The first few timers of a chain are not held back.
    while (timers < 8) await new Promise((resolve) => setTimeout(resolve));
    const before = timers;
    let turns = 0;
    const signal = { get aborted() { return ++turns < 0; } };
    const isSame = JSON.stringify(await analyzeAsync(game, { budget: 600_000, signal })) === JSON.stringify(analyze(game, { budget: 600_000 }));
    return { visibility: document.visibilityState, isSame, turns, timers: timers - before };
  };`,
);

test("a search in a hidden tab does not wait for the tab's timers", async () => {
  const browser = await puppeteer.launch({
    executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    ignoreDefaultArgs: UNTHROTTLING,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-component-update',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
  onTestFinished(() => browser.close());
  const { url, stop } = await serve(project);
  onTestFinished(stop);
  const tab = await browser.newPage();
  await tab.goto(`${url}hidden.html`);
  await (await browser.newPage()).bringToFront();
  const { visibility, isSame, turns, timers } = await tab.evaluate('race()');
  expect([visibility, isSame]).toEqual(['hidden', true]);
  // In a visible tab, the timers get a turn whenever the search does.
  expect(turns).toBeGreaterThan(5 * (timers + 1));
});

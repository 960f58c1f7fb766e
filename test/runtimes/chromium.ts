import { chromium } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { findBrowser } from './find-browser';

const browser = await chromium.launch({
  executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
  args: ['--disable-gpu', '--disable-quic'],
});
afterAll(() => browser.close());

/** The page, and a list that gathers its uncaught errors. */
export async function open(url, options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(() => page.close());
  await page.goto(url);
  return { page, errors };
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, onTestFinished } from 'vitest';

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);
if (!executablePath) throw new Error('these tests need Chromium: put it on PATH, or name it in CHROMIUM');

const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
afterAll(() => browser.close());

/** Serves a folder on loopback. */
export async function serve(outDir, headers = {}) {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  return { url: server.resolvedUrls.local[0], stop: () => server.close() };
}

/** The page, and a list that gathers its uncaught errors. */
export async function open(url, options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(() => page.close());
  await page.goto(url);
  return { page, errors };
}

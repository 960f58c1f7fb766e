// A page in Chromium that has <kinarow-board>, and the main entry as the global `kinarow`.
import { chromium } from 'playwright-core';
import { build } from 'rolldown';

async function bundled() {
  const source = `import 'kinarow/board'; export * from 'kinarow';`;
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) => (id === 'entry' ? source : null),
  };
  const { output } = await build({
    input: 'entry',
    plugins: [entry],
    write: false,
    output: { format: 'iife', name: 'kinarow' },
  });
  return output[0].code;
}

/** The variable CHROMIUM names the browser, if it is not at Debian's path. */
export async function withBoardPage(html, options, use) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  try {
    const page = await browser.newPage(options);
    await page.setContent(`<!doctype html>${html}`);
    await page.addScriptTag({ content: await bundled() });
    return await use(page);
  } finally {
    await browser.close();
  }
}

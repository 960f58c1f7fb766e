// The pages of docs/guides.md, and how a visitor plays them. The steps suit both Playwright and Puppeteer.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'rolldown';
import { expect } from 'vitest';
import { guideFile, project, put, tool } from './project';
import { page, serve } from './sites';

const { compileScript, parse } = createRequire(tool())('vue/compiler-sfc');

export const APPS = {
  React: `import { createElement as h, StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import ConnectFour from './ConnectFour.jsx';
    createRoot(document.querySelector('div')).render(h(StrictMode, null, h(ConnectFour)));`,
  Vue: `import { createApp } from 'vue';
    import ConnectFour from './ConnectFour.js';
    createApp(ConnectFour).mount('div');`,
};

const templateParseOptions = { isCustomElement: (tag) => tag === 'kinarow-board' };

put('guide/ConnectFour.jsx', guideFile('ConnectFour.jsx'));
put(
  'guide/ConnectFour.js',
  compileScript(parse(guideFile('ConnectFour.vue'), { templateParseOptions }).descriptor, {
    id: 'guide',
    inlineTemplate: true,
  }).content,
);

/** With the development builds of React and Vue. A warning of theirs becomes an uncaught error. */
export async function serveApp(name, source = APPS[name]) {
  const outDir = join(project, 'guide', name);
  await build({
    input: put(`guide/${name}.js`, source),
    resolve: { modules: ['node_modules', tool()] },
    transform: {
      define: {
        'process.env.NODE_ENV': '"development"',
        __VUE_OPTIONS_API__: 'false',
        __VUE_PROD_DEVTOOLS__: 'false',
        __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
      },
    },
    output: {
      file: join(outDir, 'app.js'),
      banner: 'console.warn = console.error = (words) => reportError(new Error(words));',
    },
  });
  put(`guide/${name}/index.html`, `${page('app.js')}<meta charset="utf-8"><div style="width: 400px"></div>`);
  return serve(outDir);
}

export const soon = (read) => expect.poll(read, { timeout: 60_000 });

/** With the mouse, on the first board of the page. */
export async function clickPoint(page, point) {
  const locate = (name) => {
    const cell = document
      .querySelector('kinarow-board')
      ?.shadowRoot?.querySelector(`[aria-label^="${name} "]`);
    cell?.scrollIntoView({ block: 'nearest' });
    const box = cell?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
  };
  await soon(() => page.evaluate(locate, point)).not.toBeNull();
  await page.mouse.click(...(await page.evaluate(locate, point)));
}

/** The pieces as drawn on the first board, row by row. */
export function drawn(page) {
  return page.$eval('kinarow-board', ({ shadowRoot }) =>
    Array.from(
      shadowRoot.querySelectorAll('[role=gridcell]'),
      (cell) => cell.querySelector('[part~=piece]')?.part[1].toUpperCase() ?? '.',
    ).join(''),
  );
}

const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

export async function playApp(page) {
  async function expectAfter(columns, status, rows) {
    for (const column of columns) await clickPoint(page, `${column}6`);
    await soon(() => textOf(page, '[role=status]')).toBe(status);
    await soon(() => drawn(page)).toBe(rows.replaceAll('/', '').padStart(42, '.'));
  }
  await expectAfter('aabbccde', 'Red wins', 'OOO..../XXXX...');
  await page.click('button:first-of-type');
  await expectAfter('', 'Red to move', 'OOO..../XXX....');
  await page.click('button:last-of-type');
  await expectAfter('ggggggg', 'Red to move', '......O/......X/'.repeat(3));
}

/** Always takes the first column that has room, until the game is over. */
export async function playPlainPage(page) {
  const state = () => page.$eval('kinarow-board', ({ state, readonly }) => ({ ...state, readonly }));
  for (let game = await state(); game.toMove; game = await state()) {
    await clickPoint(page, `${'abcdefg'[game.board[0].indexOf(null)]}6`);
    await soon(async () => {
      const { moves, readonly } = await state();
      return !readonly && moves.length > game.moves.length;
    }).toBe(true);
    expect((await state()).toMove).not.toBe('O');
  }
  const result = { 'x-won': 'You win!', 'o-won': 'The computer wins.', draw: 'It is a draw.' };
  expect(await textOf(page, 'output')).toBe(result[(await state()).verdict]);
}

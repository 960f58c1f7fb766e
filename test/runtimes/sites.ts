// The pages that the browsers open. Those that run the cases put the result in an <output>.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { guideFile, project, put } from './project';

const IMPORTS = `
  import * as kinarow from './node_modules/kinarow/dist/index.js';
  import * as solver from './node_modules/kinarow/dist/solve.js';
  import { runCases } from './runtimes/cases.js';`;
export const page = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
export const report = (value) =>
  `document.body.append(Object.assign(document.createElement('output'), { textContent: JSON.stringify(${value}) }));`;

put('plain.html', page('plain.js'));
put('plain.js', IMPORTS + report('await runCases(kinarow, solver)'));
put('threaded.html', page('threaded.js'));
put(
  'threaded.js',
  `new Worker('thread.js', { type: 'module' }).onmessage = ({ data }) => { ${report('data')} };`,
);
put('thread.js', `${IMPORTS} postMessage(await runCases(kinarow, solver));`);

/** Returns the folder of a Vite build that runs the cases and the readers. */
export async function buildApp() {
  put('app/index.html', page('./app.js'));
  put(
    'app/app.js',
    `import * as kinarow from 'kinarow';
    import * as formats from 'kinarow/formats';
    import * as solver from 'kinarow/solve';
    import { readSample, runCases } from '../runtimes/cases.js';
    Promise.all([runCases(kinarow, solver), readSample(formats)]).then((results) => { ${report('results')} });`,
  );
  await build({ root: join(project, 'app'), configFile: false, logLevel: 'warn' });
  return join(project, 'app/dist');
}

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

/** Nothing inline, and no HTML from text. Firefox asks for the site's icon. */
const STRICT_POLICY =
  "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; require-trusted-types-for 'script'";

/** An empty page with the bare import of the board, through a bundler. It has the main entry as `kinarow`. */
export async function serveBoard() {
  put('board/board.css', 'main { max-width: 600px }');
  put(
    'board/board.js',
    `import 'kinarow/board'; import * as kinarow from 'kinarow'; window.kinarow = kinarow;`,
  );
  put(
    'board/index.html',
    `<!doctype html><html lang="en"><title>Board</title><meta name="viewport" content="width=device-width">
    <link rel="stylesheet" href="./board.css"><script type="module" src="./board.js"></script>
    <main><h1>Board</h1></main>`,
  );
  await build({ root: join(project, 'board'), configFile: false, logLevel: 'warn' });
  return serve(join(project, 'board/dist'), { 'Content-Security-Policy': STRICT_POLICY });
}

/** The page of plain HTML in the guides, beside the installed package. */
export function serveGuidePage() {
  put('index.html', guideFile('index.html'));
  return serve(project);
}

/** The packed copy, built as docs/playground.md says, in a project that has only the installed package. */
export async function servePlayground() {
  const root = join(project, 'playground');
  if (!existsSync(join(root, 'dist'))) {
    cpSync(join(project, 'node_modules/kinarow/examples/playground'), root, { recursive: true });
    await build({ root, configFile: false, logLevel: 'error' });
  }
  return serve(join(root, 'dist'));
}

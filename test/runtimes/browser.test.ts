import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { open, serve } from './chromium';
import { passedOn, project, put, SAMPLE } from './project';

const IMPORTS = `import * as kinarow from './node_modules/kinarow/dist/index.js'; import { runCases } from './runtimes/cases.js';`;
const page = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
const report = (value) =>
  `document.body.append(Object.assign(document.createElement('output'), { textContent: JSON.stringify(${value}) }));`;

put('plain.html', page('plain.js'));
put('plain.js', IMPORTS + report('runCases(kinarow)'));
put('threaded.html', page('threaded.js'));
put(
  'threaded.js',
  `new Worker('thread.js', { type: 'module' }).onmessage = ({ data }) => { ${report('data')} };`,
);
put('thread.js', `${IMPORTS} postMessage(runCases(kinarow));`);

async function resultOf(folder, file, headers?) {
  const { url, stop } = await serve(folder, headers);
  onTestFinished(stop);
  const { page, errors } = await open(url + file);
  const result = JSON.parse(await page.locator('output').textContent());
  expect(errors).toEqual([]);
  return result;
}

test('a module script with no bundler runs the cases on WebAssembly', async () => {
  expect(await resultOf(project, 'plain.html')).toEqual(passedOn('wasm'));
});

test('so does a Web Worker', async () => {
  expect(await resultOf(project, 'threaded.html')).toEqual(passedOn('wasm'));
});

test('so does a Vite build with no configuration', async () => {
  put('app/index.html', page('./app.js'));
  put(
    'app/app.js',
    `import * as kinarow from 'kinarow';
    import * as formats from 'kinarow/formats';
    import { readSample, runCases } from '../runtimes/cases.js';
    readSample(formats).then((sample) => { ${report('[runCases(kinarow), sample]')} });`,
  );
  await build({ root: join(project, 'app'), configFile: false, logLevel: 'warn' });
  expect(await resultOf(join(project, 'app/dist'), 'index.html')).toEqual([passedOn('wasm'), SAMPLE]);
});

test.each([
  ["script-src 'self'", 'js'],
  ["script-src 'self' 'wasm-unsafe-eval'", 'wasm'],
])('under %s they run on %s', async (policy, backend) => {
  expect(await resultOf(project, 'plain.html', { 'Content-Security-Policy': policy })).toEqual(
    passedOn(backend),
  );
});

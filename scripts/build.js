// Builds the kernels into build/, then the package into dist/.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { compileKernel, generateFallback } from './kernels.js';
import { publishTypes } from './types.js';
import * as webGlobals from './web-globals.js';

const KERNELS = {
  scanner: 'assembly/index.ts',
  solver: 'assembly/solver.ts',
  groups: 'assembly/groups.ts',
  tensor: 'assembly/tensor.ts',
  counter: 'assembly/counter.ts',
  diagram: 'assembly/diagram.ts',
  gomoku: 'assembly/gomoku.ts',
};

const LIGHT = '?light';

/** The first three are ES modules too, which `bundleCore` makes. */
const ENTRIES = {
  index: { input: 'src/index.ts', targets: ['commonjs', 'workerd', 'edge-light'] },
  solve: { input: 'src/solve/index.ts', targets: ['commonjs', 'workerd', 'edge-light'] },
  'solve-light': { input: `src/solve/index.ts${LIGHT}`, targets: ['commonjs', 'workerd', 'edge-light'] },
  formats: { input: 'src/formats/index.ts', targets: ['esm', 'commonjs'] },
  board: { input: 'src/element/index.ts', targets: ['esm', 'commonjs'] },
  cli: { input: 'src/cli/main.ts', targets: ['esm'] },
  pbrain: { input: 'src/cli/pbrain.ts', targets: ['esm'] },
};

const LOADER = '@assemblyscript/loader';
const ZIP = '@zip.js/zip.js';

/** `inside` lists the dependencies that are bundled. The others are imported. */
const TARGETS = {
  esm: { ending: '.js', inside: [LOADER] },
  // For Jest, and for any Node that cannot require an ES module.
  commonjs: {
    ending: '.cjs',
    // zip.js needs the injected classes too, and has no CommonJS file for the part that is used.
    inside: [LOADER, ZIP],
    inject: Object.fromEntries(
      Object.keys(webGlobals).map((name) => [name, [resolve('scripts/web-globals.js'), name]]),
    ),
    output: { format: 'cjs', strict: true, dynamicImportInCjs: false, codeSplitting: false },
  },
  workerd: { ending: '-workerd.js', inside: [], plugin: importsWasmFiles('') },
  // Vercel refuses even unreachable calls of WebAssembly.compile, so the loader's are shaken out here.
  'edge-light': { ending: '-edge-light.js', inside: [LOADER], plugin: importsWasmFiles('?module') },
};

/** For all code of others that some target bundles. */
const LICENCES = {
  // The loader's package has no licence text, and its compiler's has.
  [LOADER]: ['node_modules/assemblyscript/NOTICE', 'node_modules/assemblyscript/LICENSE'],
  [ZIP]: [`node_modules/${ZIP}/LICENSE`],
  // zip.js ships this without its licence.
  'zlib-streams-ts, the port of zlib inside zip.js': ['scripts/zlib-streams-licence.txt'],
};
const NOTICE = `/*! kinarow (MIT), with ${LOADER} (Apache-2.0, The AssemblyScript Authors) */`;
const LOADER_CHANGE = `The copy of ${LOADER} in this folder is changed: it makes no TextDecoder, and no helpers for managed objects.\n`;

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

async function compileKernels() {
  for (const [name, entry] of Object.entries(KERNELS)) {
    await compileKernel(name, entry);
    // Hex compresses better than base64 does.
    writeFileSync(`build/${name}.js`, `export default '${readFileSync(`build/${name}.wasm`, 'hex')}';\n`);
    copyFileSync(`build/${name}.wasm`, `dist/${name}.wasm`);
  }
}

/** Edge platforms forbid compiling bytes, and hand over a compiled module for an imported `.wasm` file. */
function importsWasmFiles(suffix) {
  return {
    name: 'imports-wasm-files',
    resolveId: (id) =>
      id.startsWith('#wasm/') ? { id: `./${id.slice('#wasm/'.length)}.wasm${suffix}`, external: true } : null,
  };
}

const SHARED_MODULES = new Map([
  [resolve('src/index.js'), 'kinarow'],
  [resolve('src/error.js'), 'kinarow'],
  // The command loads the solver only when it needs it.
  [resolve('src/solve/index.js'), 'kinarow/solve'],
]);

/** The other entries share the main one, so that there is one kernel and one KinarowError class. */
const sharesMainEntry = {
  name: 'shares-main-entry',
  resolveId(id, importer = '.') {
    const shared = SHARED_MODULES.get(resolve(importer, '..', id));
    return shared ? { id: shared, external: true } : null;
  },
};

/** The light entry is a second copy of the solver's modules, with another list of specialists. */
const copiesSolver = {
  name: 'copies-solver',
  async resolveId(id, importer) {
    if (!importer) return id.endsWith(LIGHT) ? resolve(id) : null;
    if (!importer.endsWith(LIGHT)) return null;
    const wanted = id === './specialists.js' ? './specialists-light.js' : id;
    const resolved = await this.resolve(wanted, importer.slice(0, -LIGHT.length));
    const isSolvers = !resolved.external && /src.solve.|build.solver/.test(resolved.id);
    return isSolvers ? resolved.id + LIGHT : resolved;
  },
  load: (id) =>
    id.endsWith(LIGHT)
      ? {
          code: readFileSync(id.slice(0, -LIGHT.length), 'utf8'),
          moduleType: id.includes('.ts?') ? 'ts' : 'js',
        }
      : null,
};

/**
 * Our kernels pass only numbers, so the loader needs nothing for strings or other managed objects. Its UTF-16
 * `TextDecoder` would throw on Hermes, and its helpers would add 1.5 KB to every bundle.
 */
const loaderForNumbers = {
  name: 'loader-for-numbers',
  transform: {
    filter: { id: /@assemblyscript.loader/ },
    handler: (code) => ({
      code: code
        .replace(/new TextDecoder\(.*?\)/, 'null')
        .replaceAll(/= postInstantiate\(extended, (.*?)\)/g, '= $1.exports'),
      map: null,
    }),
  },
};

const OPTIMIZATION = { inlineConst: { mode: 'all', pass: 2 } };
const LONGEST_SHORT_NAME = 2;

const noticeFor = ({ moduleIds }) => (moduleIds.some((id) => id.includes('assemblyscript')) ? NOTICE : '');

/**
 * Makes the ES modules of the main entry and the solvers together, so that a page gets what they share only once. That
 * lies in index.js, which exports it under short names. The package's entry is main.js, which has the public ones alone.
 */
async function bundleCore() {
  const names = ['index', 'solve', 'solve-light'];
  const { output } = await build({
    input: Object.fromEntries(names.map((name) => [name, ENTRIES[name].input])),
    preserveEntrySignatures: 'allow-extension',
    plugins: [copiesSolver, loaderForNumbers],
    optimization: OPTIMIZATION,
    // Node loads them in half the time when they are minified, and loading is most of a cold start.
    output: { dir: 'dist', minify: true, sourcemap: true, postBanner: noticeFor },
  });
  const chunks = output.filter(({ type }) => type === 'chunk');
  if (chunks.length > names.length) throw new Error('the solvers share a module that the main entry lacks');
  const { exports } = chunks.find(({ name }) => name === 'index');
  const exported = exports.filter((name) => name.length > LONGEST_SHORT_NAME);
  writeFileSync('dist/main.js', `export { ${exported.join(', ')} } from './index.js';\n`);
}

function bundle(entry, { ending, inside, inject, plugin, output }) {
  const fileOf = (name) => `${name}${ending}`.replace('index-', '');
  const file = `dist/${fileOf(entry)}`;
  const imported = Object.keys(dependencies).filter((name) => !inside.includes(name));
  return build({
    input: ENTRIES[entry].input,
    external: (id) => id.startsWith('node:') || imported.some((name) => `${id}/`.startsWith(`${name}/`)),
    plugins: [entry !== 'index' && sharesMainEntry, copiesSolver, loaderForNumbers, plugin],
    transform: { inject },
    optimization: OPTIMIZATION,
    output: {
      file,
      comments: { jsdoc: false },
      postBanner: noticeFor,
      paths: {
        // Papa Parse's browser build, since its default one requires Node's streams.
        papaparse: 'papaparse/papaparse.min.js',
        // These have a file beside each of the main entry's, and so need no import map, which a Web Worker lacks.
        kinarow: ['solve', 'solve-light', 'board'].includes(entry) ? `./${fileOf('index')}` : 'kinarow',
      },
      ...output,
    },
  });
}

function declareTypes() {
  const libraries = Object.entries(ENTRIES).filter(
    ([entry, { targets }]) => targets.includes('commonjs') && entry !== 'solve-light',
  );
  return publishTypes(libraries.map(([entry, { input }]) => ({ entry, input })));
}

function copyLicences() {
  const texts = Object.entries(LICENCES).flatMap(([name, files]) => [
    `Files in this folder include ${name}, under these terms.\n`,
    ...files.map((file) => readFileSync(file, 'utf8')),
  ]);
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', [LOADER_CHANGE, ...texts].join('\n'));
}

for (const folder of ['build', 'dist']) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
await compileKernels();
await generateFallback('solver', KERNELS.solver);
await bundleCore();
await Promise.all(
  Object.entries(ENTRIES).flatMap(([entry, { targets }]) =>
    targets.map((target) => bundle(entry, TARGETS[target])),
  ),
);
chmodSync('dist/cli.js', 0o755);
chmodSync('dist/pbrain.js', 0o755);
await declareTypes();
copyLicences();

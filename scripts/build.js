// Builds the kernels into build/, then the package into dist/.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import { build } from 'rolldown';
import * as webGlobals from './web-globals.js';

const KERNELS = {
  scanner: 'assembly/index.ts',
  solver: 'assembly/solver.ts',
  groups: 'assembly/groups.ts',
  tensor: 'assembly/tensor.ts',
  counter: 'assembly/counter.ts',
  diagram: 'assembly/diagram.ts',
};

const ENTRIES = {
  index: { input: 'src/index.ts', targets: ['esm', 'commonjs', 'workerd', 'edge-light'] },
  solve: { input: 'src/solve/index.ts', targets: ['esm', 'commonjs', 'workerd', 'edge-light'] },
  formats: { input: 'src/formats/index.ts', targets: ['esm', 'commonjs'] },
  cli: { input: 'src/cli/main.ts', targets: ['esm'] },
};

const LOADER = '@assemblyscript/loader';
const ZIP = '@zip.js/zip.js';

/** `inside` lists the dependencies that are bundled. The others are imported. */
const TARGETS = {
  // With the loader inside, the main entry needs no bundler or import map.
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

/** For each dependency that some target bundles. The loader's package has no licence text, and its compiler's has. */
const LICENCES = {
  [LOADER]: ['assemblyscript/NOTICE', 'assemblyscript/LICENSE'],
  [ZIP]: [`${ZIP}/LICENSE`],
};
const NOTICE = `/*! kinarow (MIT), with ${LOADER} (Apache-2.0, The AssemblyScript Authors) */`;

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

async function compileKernels() {
  for (const [name, entry] of Object.entries(KERNELS)) {
    const { error } = await asc.main([entry, '--target', name], { stderr: process.stderr });
    if (error) throw error;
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

/** The other entries share the main one, so that there is one kernel and one KinarowError class. */
const sharesMainEntry = {
  name: 'shares-main-entry',
  resolveId(id, importer = '.') {
    // The command loads the solver only when it needs it.
    if (id === '../solve/index.js') return { id: 'kinarow/solve', external: true };
    const isMain = ['src/index.js', 'src/error.js'].some(
      (file) => resolve(file) === resolve(importer, '..', id),
    );
    return isMain ? { id: 'kinarow', external: true } : null;
  },
};

function bundle(entry, { ending, inside, inject, plugin, output }) {
  const fileOf = (name) => `${name}${ending}`.replace('index-', '');
  const file = `dist/${fileOf(entry)}`;
  const imported = Object.keys(dependencies).filter((name) => !inside.includes(name));
  return build({
    input: ENTRIES[entry].input,
    external: (id) => id.startsWith('node:') || imported.some((name) => `${id}/`.startsWith(`${name}/`)),
    plugins: [entry !== 'index' && sharesMainEntry, plugin],
    transform: { inject },
    optimization: { inlineConst: { mode: 'all', pass: 2 } },
    output: {
      file,
      comments: { jsdoc: false },
      postBanner: ({ moduleIds }) => (moduleIds.some((id) => id.includes('assemblyscript')) ? NOTICE : ''),
      paths: {
        // Papa Parse's browser build, since its default one requires Node's streams.
        papaparse: 'papaparse/papaparse.min.js',
        // The solver has a file for every target, so it can do without an import map, which a Web Worker lacks.
        kinarow: entry === 'solve' ? `./${fileOf('index')}` : 'kinarow',
      },
      // Node loads it in half the time, and loading is most of a cold start.
      ...(file === 'dist/index.js' && { minify: true, sourcemap: true }),
      ...output,
    },
  });
}

/** One set of declarations, marked as CommonJS so that both kinds of module can import it and agree on each class. */
function declareTypes() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc], { stdio: 'inherit' });
  writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
  for (const [entry, { input, targets }] of Object.entries(ENTRIES))
    if (targets.includes('commonjs'))
      writeFileSync(
        `dist/${entry}.d.ts`,
        `export * from '${input.replace(/^src(.*)ts$/, './types$1js')}';\n`,
      );
}

function copyLicences() {
  const texts = Object.entries(LICENCES).flatMap(([name, files]) => [
    `Files in this folder include ${name}, under these terms.\n`,
    ...files.map((file) => readFileSync(`node_modules/${file}`, 'utf8')),
  ]);
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', texts.join('\n'));
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await compileKernels();
await Promise.all(
  Object.entries(ENTRIES).flatMap(([entry, { targets }]) =>
    targets.map((target) => bundle(entry, TARGETS[target])),
  ),
);
chmodSync('dist/cli.js', 0o755);
declareTypes();
copyLicences();

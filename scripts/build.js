// Builds the kernels into build/, then the package into dist/.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import { build } from 'rolldown';

const KERNELS = {
  scanner: 'assembly/index.ts',
  solver: 'assembly/solver.ts',
  groups: 'assembly/groups.ts',
  tensor: 'assembly/tensor.ts',
  counter: 'assembly/counter.ts',
  diagram: 'assembly/diagram.ts',
};
const LOADER = '@assemblyscript/loader';
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const NOTICE = `/*! kinarow (MIT), with ${LOADER} (Apache-2.0, The AssemblyScript Authors) */`;

async function compileKernels() {
  for (const [name, entry] of Object.entries(KERNELS)) {
    const { error } = await asc.main([entry, '--target', name], { stderr: process.stderr });
    if (error) throw error;
    // JSON.parse reads this several times faster than Node decodes base64, and it compresses better.
    writeFileSync(`build/${name}.js`, `export default '[${readFileSync(`build/${name}.wasm`).join()}]';\n`);
    copyFileSync(`build/${name}.wasm`, `dist/${name}.wasm`);
  }
}

function bundle(input, file, { output, ...options }) {
  return build({
    input,
    optimization: { inlineConst: { mode: 'all', pass: 2 } },
    ...options,
    output: { file: `dist/${file}`, comments: { jsdoc: false }, ...output },
  });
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
    const isMain = ['src/index.js', 'src/error.js'].some(
      (file) => resolve(file) === resolve(importer, '..', id),
    );
    return isMain ? { id: 'kinarow', external: true } : null;
  },
};

const besideMain = {
  plugins: [sharesMainEntry],
  external: (id) => id.startsWith('node:') || id.split('/')[0] in dependencies,
  // Papa Parse's browser build, since its default one requires Node's streams.
  output: { paths: { papaparse: 'papaparse/papaparse.min.js' } },
};

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await compileKernels();
await Promise.all([
  // One small file with the loader inside: it needs no bundler or import map, and Node loads it in half the time.
  bundle('src/index.ts', 'index.js', { output: { minify: true, sourcemap: true, postBanner: NOTICE } }),
  bundle('src/index.ts', 'workerd.js', { external: [LOADER], plugins: [importsWasmFiles('')] }),
  // Vercel refuses even unreachable calls of WebAssembly.compile, so the loader's are shaken out here.
  bundle('src/index.ts', 'edge-light.js', {
    output: { postBanner: NOTICE },
    plugins: [importsWasmFiles('?module')],
  }),
  bundle('src/solve/index.ts', 'solve.js', { plugins: [sharesMainEntry], output: { postBanner: NOTICE } }),
  bundle('src/solve/index.ts', 'solve-workerd.js', {
    external: [LOADER],
    plugins: [sharesMainEntry, importsWasmFiles('')],
  }),
  bundle('src/solve/index.ts', 'solve-edge-light.js', {
    output: { postBanner: NOTICE },
    plugins: [sharesMainEntry, importsWasmFiles('?module')],
  }),
  bundle('src/formats/index.ts', 'formats.js', besideMain),
  bundle('src/cli/main.ts', 'cli.js', besideMain),
]);
chmodSync('dist/cli.js', 0o755);

execFileSync(process.execPath, [createRequire(import.meta.url).resolve('typescript/bin/tsc')], {
  stdio: 'inherit',
});

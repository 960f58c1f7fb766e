// Builds the kernels into build/, then the package into dist/.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import asc from 'assemblyscript/asc';
import { build } from 'rolldown';

const KERNELS = { scanner: 'assembly/index.ts', counter: 'assembly/counter.ts' };

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');

for (const [name, entry] of Object.entries(KERNELS)) {
  const { error } = await asc.main([entry, '--target', name], { stderr: process.stderr });
  if (error) throw error;
  writeFileSync(`build/${name}.js`, `export default '${readFileSync(`build/${name}.wasm`, 'base64')}';\n`);
}

await build({
  input: 'src/index.ts',
  external: ['@assemblyscript/loader'],
  optimization: { inlineConst: { mode: 'all', pass: 2 } },
  output: { file: 'dist/index.js', comments: { jsdoc: false } },
});

execFileSync(process.execPath, [createRequire(import.meta.url).resolve('typescript/bin/tsc')], {
  stdio: 'inherit',
});

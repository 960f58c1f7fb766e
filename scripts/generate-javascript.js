// Turns a kernel into JavaScript, for runtimes that have no WebAssembly. The kernel may use no SIMD, and no 64-bit
// number may cross its boundary.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const fromCompiler = createRequire(import.meta.resolve('assemblyscript/asc'));
const WASM2JS = fromCompiler.resolve('binaryen/bin/wasm2js');
const FEATURES = ['--enable-bulk-memory', '--enable-sign-ext', '--enable-nontrapping-float-to-int'];

/** The source of a module whose default export makes an instance of the kernel in this `.wasm` file. */
export function generateJavaScript(file) {
  const source = execFileSync(process.execPath, [WASM2JS, file, '-Oz', ...FEATURES], { encoding: 'utf8' });
  // Binaryen's text ends by making one instance. Each search needs its own, so all before that goes into a function.
  const instance = source.indexOf('var retasmFunc');
  if (instance < 0) throw new Error('Binaryen has changed the form of the JavaScript that it writes');
  return `export default function start() {\n${source.slice(0, instance)}\nreturn asmFunc({});\n}\n`;
}

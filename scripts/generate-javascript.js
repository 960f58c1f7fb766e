// Turns a compiled kernel into JavaScript, for runtimes that have no WebAssembly. The kernel may use no SIMD, and no
// 64-bit number may cross its boundary.
import binaryen from 'assemblyscript/binaryen';

const { MutableGlobals, SignExt, BulkMemory, BulkMemoryOpt, NontrappingFPToInt } = binaryen.Features;

/** The source of a module whose default export makes an instance of the kernel. */
export function generateJavaScript(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(MutableGlobals | SignExt | BulkMemory | BulkMemoryOpt | NontrappingFPToInt);
  binaryen.setOptimizeLevel(3);
  const source = module.emitAsmjs();
  module.dispose();
  // Binaryen's text ends by making one instance. Each search needs its own, so all before that goes into a function.
  const instance = source.indexOf('var retasmFunc');
  if (instance < 0) throw new Error('Binaryen has changed the form of the JavaScript that it writes');
  return `export default function start() {\n${source.slice(0, instance)}\nreturn asmFunc({});\n}\n`;
}

/** A compiled kernel: its bytes in hex in the default build, a module on platforms that import `.wasm` files. */
declare const binary: string | WebAssembly.Module;
export default binary;

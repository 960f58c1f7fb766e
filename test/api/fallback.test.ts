import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from '../support/command';

const program = (module) => `
  const { Module } = WebAssembly;
  let refusals = 0;
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (bytes.length !== ${statSync(`dist/${module}.wasm`).size}) return new Module(bytes);
      refusals++;
      throw new RangeError('too large to compile on the main thread');
    },
  });
  const { census, countPositions, readTensor, setBackend, validateBatch } = await import('kinarow');
  const ask = () => [
    validateBatch(new Int8Array(16 * 100).fill(1, 0, 2), { shape: [4, 4] }).slice(0, 2).join(),
    readTensor(Float32Array.of(1, -1, 0, 0), { shape: [2, 2] }).join(),
    census({ shape: [3, 4], k: 3 }).positions,
    countPositions({ shape: [4, 4], k: 4, gravity: true }),
  ].join(' ');
  console.log(ask(), ask() === ask(), refusals);
  try {
    setBackend('wasm');
    ask();
  } catch (error) {
    console.log(error.code);
  }`;

test.each(['scanner', 'groups', 'tensor', 'counter', 'diagram'])(
  'auto falls back if only the %s module is refused, and a forced backend says so',
  async (module) => {
    const { stdout } = await run(process.execPath, ['--input-type=module', '--eval', program(module)]);
    expect(stdout).toBe('6,0 1,2,0,0 111973 161029 true 1\nno-wasm\n');
  },
);

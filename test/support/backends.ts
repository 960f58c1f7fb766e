import { getBackend, setBackend } from 'kinarow';
import { afterAll, afterEach, beforeEach, describe, expect } from 'vitest';

/** Runs a suite once on each kernel, and checks that each of its tests really ran there. */
export function onBothBackends(name, suite) {
  describe.each(['wasm', 'js'] as const)(`${name} on %s`, (backend) => {
    beforeEach(() => setBackend(backend));
    afterEach(() => expect(getBackend()).toBe(backend));
    afterAll(() => setBackend('auto'));
    suite(backend);
  });
}

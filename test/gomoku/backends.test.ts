// These run a bundle of the source, as Vitest's own modules make the JavaScript core fifty times slower.
import { afterEach, expect, test } from 'vitest';
import { GomokuEngine, Kernel, ProofSearch, setBackend } from '../../scripts/gomoku/source.js';
import { legalMoves, RULES } from './positions.js';
import { opening, run } from './support';

afterEach(() => setBackend('auto'));

function engineOn(position) {
  const engine = new GomokuEngine(Kernel.of(position));
  engine.assign({ moves: legalMoves(position), top: 2, depth: Infinity });
  return engine;
}

function opinionOf(position) {
  const engine = engineOn(position);
  const steps = run(engine, 60);
  engine.release();
  return { steps, estimates: engine.estimates };
}

test.each(Object.entries(RULES))('both backends search alike under %s', (_, rules) => {
  const position = opening(rules);
  const [wasm, js] = ['wasm', 'js'].map((backend) => {
    setBackend(backend);
    const kernel = Kernel.of(position);
    expect(String(kernel.core.search).includes('native code')).toBe(backend === 'wasm');
    const prover = new ProofSearch(kernel);
    prover.begin(position.mover);
    return [opinionOf(position), run(prover, 3), prover.win];
  });
  expect(js).toEqual(wasm);
});

test.each(['wasm', 'js'])(
  'engines do not disturb one another, or those that come later, on %s',
  (backend) => {
    setBackend(backend);
    const positions = [opening({}), opening({ renju: true })];
    const alone = positions.map((position) => opinionOf(position).estimates);
    const engines = positions.map(engineOn);
    for (let slice = 0; slice < 60; slice++) for (const engine of engines) engine.think();
    expect(engines.map(({ estimates }) => estimates)).toEqual(alone);
  },
);

import { expect, test } from 'vitest';
import { gomokuExpert } from '../../src/solve/gomoku';
import { Kernel } from '../../src/solve/gomoku/kernel';
import { readWeights, spellWeights } from '../../src/solve/gomoku/network';
import { WEIGHTS } from '../../src/solve/gomoku/weights';
import { legalMoves, RULES } from './positions.js';
import { crowdedPositions, opening, run, setUp, startOf } from './support';

function engineOn(position, { recalls = false, ...assignment } = {}) {
  const engine = gomokuExpert.engine(position, recalls);
  engine.assign({ moves: legalMoves(position), top: 1, depth: Infinity, ...assignment });
  return engine;
}

function opinionOf(position, slices, assignment?) {
  const engine = engineOn(position, assignment);
  const steps = run(engine, slices);
  const { estimates, isFinished } = engine;
  engine.release();
  return { steps, estimates, isFinished };
}

/** One search may change its mind and take longer for it, so a saving of steps is judged over several. */
function continuations() {
  return [68, 81, 83, 99, 110, 114, 127, 128].map((index) => {
    const position = opening({});
    position.place(index);
    return position;
  });
}

test('the weights fit the network', () => {
  expect(spellWeights([...readWeights(WEIGHTS)])).toBe(WEIGHTS);
});

test.each([
  { k: 4 },
  { gravity: true },
  { wrap: true },
  { misere: true },
  { stones: [1, 2] },
  { shape: [27, 9] },
  { shape: [5, 5, 5] },
])('other games have no engine and no prover: %j', (rules) => {
  expect(gomokuExpert.knows(startOf(rules).ruleset)).toBe(false);
});

test.each(Object.entries(RULES))('every move gets a score and a legal variation under %s', (_, rules) => {
  for (const position of crowdedPositions(rules, 6, 6)) {
    const { estimates, isFinished } = opinionOf(position, Infinity, { top: Infinity, depth: 2 });
    const scores = estimates.map(({ score }) => score);
    expect(isFinished).toBe(true);
    expect(estimates.map(({ move }) => move).sort()).toEqual(legalMoves(position).sort());
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(Math.max(...scores.map(Math.abs))).toBeLessThan(1);
    for (const { variation } of estimates) {
      const game = position.clone();
      for (const index of variation) {
        expect([game.code, game.faultAt(index)]).toEqual([0, undefined]);
        game.place(index);
      }
    }
  }
});

test('it opens near the centre, of the largest board too', () => {
  for (const side of [15, 26]) {
    const [{ move }] = opinionOf(startOf({}, [side, side]), 280).estimates;
    for (const place of [Math.floor(move / side), move % side])
      expect(Math.abs(place - side / 2)).toBeLessThan(3);
  }
});

test('it makes its five, and when it is lost it still blocks', () => {
  const rows = [
    '.........',
    'OXXXX....',
    '.........',
    '.........',
    '.........',
    '.........',
    '..XXX....',
    '.........',
  ];
  const [won] = opinionOf(setUp({}, rows, 1), 1600).estimates;
  const [lost] = opinionOf(setUp({}, rows, 2), 1600).estimates;
  expect([won.move, lost.move]).toEqual([14, 14]);
  expect(won.score).toBeGreaterThan(0.99);
  expect(lost.score).toBeLessThan(-0.99);
  expect(opinionOf(setUp({}, ['.........', '..XXXX...'], 2), 1600).estimates[0].move).toBeOneOf([10, 15]);
});

test('it keeps to the moves that it is given, and can be assigned again in mid-search', () => {
  const engine = engineOn(opening({}));
  run(engine, 2);
  engine.assign({ moves: [0, 14], top: 1, depth: 3 });
  run(engine);
  expect(engine.estimates[0].move).toBeOneOf([0, 14]);
});

test('an engine that recalls builds on the last search, and any other starts afresh', () => {
  const shares = [opening({}), ...continuations()].map((position) => {
    const search = (recalls) => opinionOf(position, Infinity, { depth: 11, recalls });
    const fresh = search(false);
    const recalled = search(true);
    expect(search(false)).toEqual(fresh);
    return recalled.steps / fresh.steps;
  });
  const median = shares.sort((a, b) => a - b)[shares.length >> 1];
  expect(median).toBeLessThan(1 / 2);
});

test.each([{ exact: true }, { renju: true }, { shape: [16, 15] }])(
  'nothing is recalled from the same marks under %j',
  (rules) => {
    const fresh = opinionOf(opening({}), Infinity, { depth: 7 });
    opinionOf(opening(rules), Infinity, { depth: 7 });
    expect(opinionOf(opening({}), Infinity, { depth: 7, recalls: true })).toEqual(fresh);
  },
);

test('a fixed search takes the same steps, unless the search or the weights have changed', () => {
  expect(opinionOf(opening({}), Infinity, { depth: 9 }).steps).toMatchInlineSnapshot(`11827`);
});

test('the depth is that of the last whole iteration', () => {
  const engine = engineOn(opening({}), { depth: 6 });
  expect(engine.depth).toBe(0);
  run(engine);
  expect(engine.depth).toBe(6);
});

test('an engine that is moved back a ply builds on its table, in the same way each time', () => {
  const steps = { fresh: 0, movedBack: 0 };
  for (const earlier of continuations()) {
    const fresh = opinionOf(earlier, Infinity, { depth: 9 });
    const later = earlier.clone();
    later.place(fresh.estimates[0].move);
    const walkBack = () => {
      const engine = engineOn(later, { depth: 10 });
      run(engine);
      engine.moveTo(earlier);
      engine.assign({ moves: legalMoves(earlier), top: 1, depth: 9 });
      const opinion = { steps: run(engine), estimates: engine.estimates };
      engine.release();
      return opinion;
    };
    const first = walkBack();
    expect(walkBack()).toEqual(first);
    steps.fresh += fresh.steps;
    steps.movedBack += first.steps;
  }
  expect(steps.movedBack).toBeLessThan(0.9 * steps.fresh);
});

test('eight kernels that are released are all taken again', () => {
  const takeEight = () => Array.from({ length: 8 }, () => Kernel.of(opening({})));
  const first = takeEight();
  for (const kernel of first) kernel.release();
  expect(takeEight().filter((kernel) => first.includes(kernel)).length).toBe(8);
});

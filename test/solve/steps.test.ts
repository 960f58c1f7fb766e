// The steps of a few fixed searches. A change that is not meant to alter a search must leave them as they are.
import { expect, test } from 'vitest';
import { Position } from '../../src/play/position';
import { rulesetFromRules } from '../../src/rules/ruleset';
import { Lookahead } from '../../src/solve/judgement/lookahead';
import { everyLegalMove } from '../../src/solve/moves/legal';
import { Bitboards } from '../../src/solve/proof/bitboards';
import { GeneralSearch } from '../../src/solve/proof/search';
import { Value } from '../../src/solve/proof/value';
import { WindowSearch } from '../../src/solve/proof/window-search';
import { thinking } from '../../src/solve/roles/thinker';
import { Meter } from '../../src/solve/tasks/meter';
import { runToEnd } from '../../src/solve/tasks/task';

function positionAfter(rules, moves) {
  const position = new Position(rulesetFromRules(rules, 'a test'));
  for (const move of moves) position.place(position.plainCell(move));
  return position;
}

function stepsToProve(makeProver, position, plies) {
  const prover = makeProver(position, new Meter());
  runToEnd(new Value(prover).deepen(position.plies + plies));
  prover.release();
  return prover.meter.spent;
}

const CONNECT_FOUR = { shape: [6, 7], k: 4, gravity: true };

test('the bitboards, by columns', () => {
  const position = positionAfter(CONNECT_FOUR, [6, 5, 3, 1, 4, 5, 1, 2, 4, 4]);
  expect(stepsToProve((...given) => new Bitboards(...given), position, 30)).toMatchInlineSnapshot(`592669`);
});

test('the bitboards, by windows', () => {
  expect(
    stepsToProve((...given) => new Bitboards(...given), positionAfter({ shape: [5, 5], k: 4 }, [12, 6]), 13),
  ).toMatchInlineSnapshot(`41176`);
});

test('the search by windows', () => {
  const position = positionAfter({ shape: [15, 15], k: 5, exact: true }, [112, 113, 98, 96, 128, 97]);
  expect(stepsToProve((...given) => new WindowSearch(...given), position, 7)).toMatchInlineSnapshot(`3177`);
});

test('the general search', () => {
  const position = positionAfter({ shape: [3, 4], k: 3, misere: true }, [0, 5]);
  expect(stepsToProve((...given) => new GeneralSearch(...given), position, 10)).toMatchInlineSnapshot(`9397`);
});

test('the engine for any game', () => {
  const position = positionAfter(CONNECT_FOUR, [3, 3, 2, 4]);
  const [engine, meter] = [new Lookahead(position), new Meter()];
  engine.assign({ moves: everyLegalMove(position), top: 1, depth: 4 });
  runToEnd(thinking(engine, meter));
  expect(meter.spent).toMatchInlineSnapshot(`3322`);
});

import { expect, test } from 'vitest';
import { fitWeights, lossesOf, predictionOf } from '../../scripts/gomoku/fit.js';
import { Player, positionOf } from '../../scripts/gomoku/games.js';
import { randomWeights } from '../../scripts/gomoku/random-weights.js';
import { sampleOf, samplesOf } from '../../scripts/gomoku/samples.js';
import { playGames } from '../../scripts/gomoku/self-play.js';
import { Kernel, layout, network, Random, WEIGHTS } from '../../scripts/gomoku/source.js';
import { DECISIVE_RATIO, logLikelihoodRatio, summaryOf } from '../../scripts/gomoku/statistics.js';

const FEW_GAMES = { name: 'freestyle', seed: 1, count: 4, steps: 200, weights: WEIGHTS };

test.each([
  ['freestyle', [97, 66]],
  ['renju', [97]],
])("the engine's integers say what the trainer's floats do, in %s", (name, played) => {
  const position = positionOf(name, [112, 113, 98, 126, 96]);
  const kernel = Kernel.of(position);
  for (const index of played) kernel.core.play(kernel.cells[index]);
  const doubts = kernel.doubts();
  const [best] = doubts.keys();
  const { sample, cells } = sampleOf(kernel, network.roleOf(position.ruleset, kernel.mover), best, 0.5);
  const { value, logits } = predictionOf(WEIGHTS, sample);
  expect(kernel.core.evaluate() / 256).toBeCloseTo(value, 1);
  expect(logits.length).toBe(doubts.size);
  for (const [place, logit] of logits.entries())
    expect(Math.abs(doubts.get(cells[place]) / 256 - (logits[0] - logit))).toBeLessThan(0.25);
  kernel.release();
});

test('self-play gives the same games each time, and a fit from random weights learns them', () => {
  const games = playGames(FEW_GAMES);
  expect(playGames(FEW_GAMES)).toEqual(games);
  const samples = games.flatMap(samplesOf);
  const random = new Random(1);
  const start = randomWeights(random);
  const fitted = fitWeights(start, samples, { count: 16_000, rate: 0.01, decay: 0 }, random);
  const [before, after] = [start, fitted].map((weights) => lossesOf(weights, samples));
  expect(after.valueError).toBeLessThan(0.8 * before.valueError);
  expect(after.policyLoss).toBeLessThan(0.8 * before.policyLoss);
});

test("a player's tuning reaches the search, and does not outlast the player", () => {
  const position = positionOf('freestyle', [112, 113, 98, 126, 96, 97]);
  const nodesWith = (tuning) => {
    const player = new Player(position, WEIGHTS, tuning);
    player.search(position, 1000);
    const nodes = player.kernel.words[layout.NODES];
    player.release();
    return nodes;
  };
  const usual = nodesWith({});
  expect(nodesWith({ LATE_MOVES: 0, LATE_MOVES_A_PLY: 0 })).not.toBe(usual);
  expect(nodesWith({})).toBe(usual);
});

test('weights of any size read as they were spelt', () => {
  const weights = [0, -1, 15, 16, -16, -17, 511, 512, 32767, -32768];
  expect([...network.readWeights(network.spellWeights(weights)).subarray(0, 10)]).toEqual(weights);
});

test('a share of three quarters is 191 Elo, and only enough games decide a test', () => {
  const pairs = (count) => Array.from({ length: count }, (_, pair) => (pair % 2 ? 1 : 0.5));
  expect(summaryOf(pairs(100))).toBe('75.0% of 200, Elo 191 (147 to 241)');
  expect(logLikelihoodRatio(pairs(4), 0, 20)).toBeLessThan(DECISIVE_RATIO);
  expect(logLikelihoodRatio(pairs(100), 0, 20)).toBeGreaterThan(DECISIVE_RATIO);
  expect(logLikelihoodRatio(pairs(200), 300, 320)).toBeLessThan(-DECISIVE_RATIO);
});

// Every public function and command, on inputs that nothing was tuned for, beside the plain rule or a user's own code.
import { setBackend } from 'kinarow';
import { duration, median, table } from './measure.js';
import { asyncPairs } from './sweep-async.js';
import { byHandPairs } from './sweep-by-hand.js';
import { commandPairs } from './sweep-commands.js';
import { rulePairs } from './sweep-rules.js';

const ROUNDS = 5;
const ROUND_MS = 3;
const SUSPECT = 4;
const SUSPECT_ROUND_MS = 20;
/** A task that takes this long needs no warming up, and its noise is small. */
const LONG_MS = 150;
const WORST_SHOWN = 40;

/** In milliseconds. */
async function timeOf(task, leastMs) {
  const start = performance.now();
  let runs = 0;
  do {
    globalThis.result = task();
    // To await a plain value would take longer than the quickest calls do.
    if (globalThis.result instanceof Promise) await globalThis.result;
    runs++;
  } while (performance.now() - start < leastMs);
  return (performance.now() - start) / runs;
}

/**
 * A pair has a `call`, an `input`, what it is held `against`, the tasks `ours` and `theirs`, and the `count` of calls in
 * each. One that looks bad is timed again for longer, since the compiler may not have been done with it.
 */
async function measure({ ours, theirs, count = 1, ...names }) {
  async function roundsOf(times, leastMs) {
    const rounds = [];
    while (rounds.length < times) rounds.push([await timeOf(ours, leastMs), await timeOf(theirs, leastMs)]);
    return rounds;
  }
  const ratioOf = (rounds) => median(rounds.map(([time, other]) => time / other));
  let rounds = await roundsOf(1, 2 * ROUND_MS);
  if (Math.max(...rounds[0]) < LONG_MS) {
    rounds = await roundsOf(ROUNDS, ROUND_MS);
    if (ratioOf(rounds) > SUSPECT) rounds = await roundsOf(ROUNDS, SUSPECT_ROUND_MS);
  }
  return {
    ...names,
    nanoseconds: (median(rounds.map(([time]) => time)) * 1e6) / count,
    ratio: ratioOf(rounds),
  };
}

function print(title, results) {
  const row = table(title, ['Call', 'Input', 'Backend', 'Time', 'Times slower', 'Than']);
  for (const { call, input, backend, nanoseconds, ratio, against } of results)
    row(`\`${call}\``, input, backend, duration(nanoseconds), ratio.toFixed(1), against);
}

/** `only` is a pattern for the call, the input and the backend of the pairs to time. */
export async function sweep({ only = /./ } = {}) {
  const results = [];
  for (const [backend, sources] of [
    ['auto', [byHandPairs, rulePairs, asyncPairs, commandPairs]],
    ['js', [byHandPairs, rulePairs, asyncPairs]],
  ]) {
    setBackend(backend);
    for (const source of sources) {
      for (const pair of source())
        if (only.test(`${pair.call} ${pair.input} ${backend}`))
          results.push(await measure({ ...pair, backend }));
    }
  }
  results.sort((a, b) => b.ratio - a.ratio);
  const worstOfEach = results.filter(
    ({ call }, place) => results.findIndex((other) => other.call === call) === place,
  );
  for (const backend of ['auto', 'js']) {
    const ofBackend = results.filter((result) => result.backend === backend);
    print(`The worst of ${ofBackend.length} gaps on the backend ${backend}`, ofBackend.slice(0, WORST_SHOWN));
  }
  print('The worst gap of each call', worstOfEach);
  return results;
}

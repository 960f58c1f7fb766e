// The async searches together, on a clock that stands still, so that only work and turns count.
import { Game, presets } from 'kinarow';
import { analyze, analyzeAsync, chooseMove, chooseMoveAsync } from 'kinarow/solve';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { now, WORK_A_MS } from '../../src/solve/tasks/clock';
import { Meter } from '../../src/solve/tasks/meter';
import { schedule } from '../../src/solve/tasks/scheduler';
import { Timer } from '../../src/solve/tasks/timer';
import { onBothBackends } from '../support/backends.js';
import { gameAfter } from '../support/games.js';

beforeEach(() => vi.spyOn(Date, 'now').mockReturnValue(0));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Searches that only count. Each gives the work that it got, and the moment of its answer. */
function crowd() {
  const tally = { alive: 0, mostAlive: 0, starts: 0 };
  function search({ timeMs, work = Infinity, signal, onTurn }) {
    const timer = new Timer(timeMs);
    function* count(meter) {
      for (;;) {
        meter.spend(100);
        yield* meter.pause();
      }
    }
    function* task() {
      const meter = new Meter().allow({ work, timer });
      tally.starts++;
      tally.mostAlive = Math.max(tally.mostAlive, ++tally.alive);
      try {
        yield* meter.until(1, count(meter));
        return { work: meter.work, at: now() };
      } finally {
        tally.alive--;
      }
    }
    return schedule(task, { timer, signal, onTurn });
  }
  return {
    tally,
    search,
    many: (count, options) => Promise.all(Array.from({ length: count }, () => search(options))),
  };
}

test.each([30, 300])(
  '%i timed searches end on time, share the work, and only a few hold memory',
  async (count) => {
    const { tally, many } = crowd();
    const [start, timeMs] = [now(), 10 * count];
    const results = await many(count, { timeMs });
    const works = results.map(({ work }) => work / (10 * WORK_A_MS));
    expect(Math.max(...results.map(({ at }) => at)) - start).toBeLessThan(timeMs + 10);
    expect(Math.min(...works)).toBeGreaterThan(0.5);
    expect(Math.max(...works)).toBeLessThan(1.6);
    expect(tally).toEqual({ alive: 0, mostAlive: 5, starts: count });
  },
);

test('endless searches hold up neither a timed one, nor a slow one, nor a quick one', async () => {
  const { tally, search, many } = crowd();
  const controller = new AbortController();
  const endless = many(6, { signal: controller.signal }).catch(({ name }) => name);
  const slow = search({ work: 100_000 });
  const start = now();
  const [timed, quick] = await Promise.all([search({ timeMs: 200 }), search({ work: 2000 })]);
  expect(timed.at - start).toBeLessThan(210);
  expect(timed.work).toBeGreaterThan((200 * WORK_A_MS) / 12);
  expect(quick.at - start).toBeLessThan(300);
  expect((await slow).work).toBe(100_000);
  controller.abort();
  expect(await endless).toBe('AbortError');
  expect([tally.alive, tally.mostAlive <= 8]).toEqual([0, true]);
});

test('a short time limit holds among long ones', async () => {
  const { search, many } = crowd();
  const long = many(10, { timeMs: 2000 });
  await search({ work: 1 });
  const start = now();
  const { at, work } = await search({ timeMs: 100 });
  expect([at - start < 110, work > 1000]).toEqual([true, true]);
  await long;
});

test('the event loop gets a turn about every 10 ms, however many searches there are', async () => {
  const { search, many } = crowd();
  const turns = [now()];
  await Promise.all([search({ timeMs: 300, onTurn: () => turns.push(now()) }), many(2, { timeMs: 300 })]);
  const gaps = turns.slice(1).map((at, place) => at - turns[place]);
  expect(gaps.length).toBeGreaterThan(20);
  expect(Math.max(...gaps)).toBeLessThan(20);
});

test('a search that is aborted while it waits never starts', async () => {
  const { tally, search, many } = crowd();
  const others = many(10, { timeMs: 200 });
  const signal = { aborted: false, reason: 'enough' };
  const waiting = search({ timeMs: 200, signal });
  signal.aborted = true;
  await expect(waiting).rejects.toBe('enough');
  await others;
  expect(tally.starts).toBe(10);
});

test('a search or a listener that throws ends only its own call', async () => {
  const { tally, search } = crowd();
  const fail = () => {
    throw new Error('fault');
  };
  function* failing() {
    yield fail();
  }
  const calls = [
    schedule(failing, { timer: new Timer() }),
    search({ onTurn: fail }),
    search({ work: 30_000 }),
  ];
  const outcomes = await Promise.allSettled(calls);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
  expect(tally.alive).toBe(0);
});

const QUIET = gameAfter('h8 i9 g9', presets.gomoku);

onBothBackends('with the clock frozen', () => {
  test('work ends a timed search', async () => {
    // The clock counts WORK_A_MS steps as a millisecond, and on the fallback as several.
    for (const { steps } of [analyze(QUIET, { timeMs: 50 }), await analyzeAsync(QUIET, { timeMs: 50 })]) {
      expect(steps).toBeGreaterThan(5 * WORK_A_MS);
      expect(steps).toBeLessThan(60 * WORK_A_MS);
    }
    expect(QUIET.clone().play(chooseMove(QUIET, { timeMs: 20 })).ok).toBe(true);
  });
});

test('fake timers stop no search', async () => {
  vi.useFakeTimers();
  expect(QUIET.clone().play(await chooseMoveAsync(QUIET, { timeMs: 40 })).ok).toBe(true);
});

test('searches that wait, and start again, give what they give alone', async () => {
  const seeds = [1, 2, 3, 4, 5, 6, 7];
  const options = (seed) => ({ seed, budget: 180_000 });
  const moves = await Promise.all(seeds.map((seed) => chooseMoveAsync(QUIET, options(seed))));
  expect(moves).toEqual(seeds.map((seed) => chooseMove(QUIET, options(seed))));
});

test('on a slow runtime, only a seed or a budget keeps a move thinking past three seconds', () => {
  let readings = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => 100 * readings++);
  const readingsOf = (options) => {
    const before = readings;
    chooseMove(new Game(presets.connect6), options);
    return readings - before;
  };
  expect(readingsOf({})).toBeLessThan(50);
  const game = gameAfter('h8 i9 g9', presets.gomoku);
  expect(chooseMove(game, { level: 3, seed: 1 })).toEqual(
    chooseMove(game, { level: 3, seed: 1, budget: 5e6 }),
  );
});

// The work that a state calls for. A job runs while its inputs stay the same, and reports back with actions.
import type { GameState } from 'kinarow';
import {
  type Analysis,
  analyzeAsync,
  chooseMoveAsync,
  chooseOpeningActionAsync,
  type Review,
  reviewGameAsync,
} from 'kinarow/solve';
import { movesOf } from './model/findings.js';
import { readText } from './model/paste.js';
import { explain } from './model/words.js';
import type { Times } from './race-worker.js';
import { type Action, advisedGame, isThinking, type Place, reviewedGame, type State } from './state.js';
import { HEATS } from './view/race.js';

type Send = (action: Action) => void;

interface Job {
  /** Undefined while there is nothing to do. */
  inputs(state: State): unknown[] | undefined;
  run(state: State, send: Send, signal: AbortSignal): Promise<void> | void;
  /** Where a refusal is shown. */
  place: Place;
}

/** Long enough to see one's own move land, and to let a double click pass. */
const SHORTEST_THOUGHT_MS = 350;
const LONGEST_ANALYSIS_MS = 20_000;
/** Figures that change faster than this cannot be read. */
const REFRESH_MS = 150;
/** With more moves than this, valuing them all would leave the search shallow. */
const MOST_MOVES_VALUED = 64;
const TOP_MOVES = 8;
const REPLAYED_MOVE_MS = 450;
const LONGEST_REPLAY_MS = 20_000;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Shows a search's progress at a pace that can be read, and then its result. */
async function follow<Result>(
  search: (onProgress: (result: Result) => void) => Promise<Result>,
  show: (progress: { result: Result; isFinal: boolean }) => void,
): Promise<void> {
  let latest: Result;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const result = await search((progress) => {
    latest = progress;
    timer ??= setTimeout(() => {
      timer = undefined;
      show({ result: latest, isFinal: false });
    }, REFRESH_MS);
  });
  clearTimeout(timer);
  show({ result, isFinal: true });
}

function topFor({ rules, board }: GameState): number {
  const emptyCells = board.flat(Infinity).filter((mark) => mark === null).length;
  return rules.gravity || emptyCells <= MOST_MOVES_VALUED ? Infinity : TOP_MOVES;
}

const JOBS: Job[] = [
  {
    place: 'board',
    inputs: (state) => (isThinking(state) ? [state.studied, state.level] : undefined),
    async run({ studied: { game, position }, level }, send, signal) {
      const thought = pause(SHORTEST_THOUGHT_MS);
      const action =
        position.opening?.actor && (await chooseOpeningActionAsync(position.opening, { level, signal }));
      const cell = action ? null : await chooseMoveAsync(game as GameState, { level, signal });
      await thought;
      send(action ? { type: 'act', action } : { type: 'reply', cell });
    },
  },
  {
    place: 'advice',
    inputs: (state) => (state.isAnalysisOn && advisedGame(state) ? [state.studied, state.ply] : undefined),
    run({ studied }, send, signal) {
      const game = studied.game as GameState;
      return follow<Analysis>(
        (onProgress) =>
          analyzeAsync(game, { top: topFor(game), timeMs: LONGEST_ANALYSIS_MS, signal, onProgress }),
        (analysis) => send({ type: 'set', change: { analysis } }),
      );
    },
  },
  {
    place: 'advice',
    inputs: (state) =>
      state.hint && !state.isAnalysisOn && advisedGame(state) ? [state.studied] : undefined,
    async run({ studied }, send, signal) {
      send({
        type: 'set',
        change: { hint: { cell: await chooseMoveAsync(studied.game as GameState, { signal }) } },
      });
    },
  },
  {
    place: 'graph',
    inputs: (state) => reviewedGame(state) && [state.latest],
    run: ({ latest }, send, signal) =>
      follow<Review>(
        (onProgress) => reviewGameAsync(latest.game as GameState, { signal, onProgress }),
        (review) => send({ type: 'set', change: { review } }),
      ),
  },
  {
    place: 'board',
    inputs: ({ isReplaying, ply }) => (isReplaying ? [ply] : undefined),
    async run({ latest, ply = 0 }, send) {
      await pause(Math.min(REPLAYED_MOVE_MS, LONGEST_REPLAY_MS / movesOf(latest).length));
      send({ type: 'show ply', ply: ply + 1, isReplaying: true });
    },
  },
  {
    place: 'text',
    inputs: ({ draft, latest }) => draft && [draft.text, draft.isMeant, latest],
    async run({ draft, latest }, send) {
      send({ type: 'read text', readings: await readText(draft?.text ?? '', latest.position.rules) });
    },
  },
  {
    place: 'race',
    inputs: ({ race }) => (race?.isRunning ? [] : undefined),
    run(_, send, signal) {
      const worker = new Worker(new URL('./race-worker.ts', import.meta.url), { type: 'module' });
      signal.addEventListener('abort', () => worker.terminate());
      worker.onmessage = ({ data: heats }: MessageEvent<Times[]>) =>
        send({ type: 'set', change: { race: { heats, isRunning: heats.length < HEATS.length } } });
      worker.onerror = ({ message = 'its worker did not load' }) => {
        send({ type: 'say', place: 'race', message: { text: `The race failed: ${message}`, isBad: true } });
        send({ type: 'set', change: { race: undefined } });
      };
      worker.postMessage(HEATS);
    },
  },
];

/** Returns the function that, after each action, stops the jobs that are out of date and starts those that are due. */
export function jobRunner(dispatch: Send): (state: State) => void {
  const running = new Map<Job, { inputs: unknown[]; controller: AbortController }>();

  async function start(job: Job, state: State, { signal }: AbortController): Promise<void> {
    const send: Send = (action) => signal.aborted || dispatch(action);
    try {
      await job.run(state, send, signal);
    } catch (error) {
      if (!signal.aborted)
        send({ type: 'say', place: job.place, message: { text: explain(error), isBad: true } });
    }
  }

  return (state) => {
    for (const job of JOBS) {
      const inputs = job.inputs(state);
      const old = running.get(job);
      if (old && inputs?.every((input, place) => input === old.inputs[place])) continue;
      old?.controller.abort();
      running.delete(job);
      if (!inputs) continue;
      const controller = new AbortController();
      running.set(job, { inputs, controller });
      // A job may report at once, and must not do so before this loop is through.
      queueMicrotask(() => start(job, state, controller));
    }
  };
}

// Starts the race and charts its heats.
import type { Preset } from 'kinarow';
import { byId, create } from './dom.js';
import type { Times } from './race-worker.js';

const HEATS: Preset[] = [
  { shape: [3, 3], k: 3 },
  { shape: [6, 7], k: 4 },
  { shape: [15, 15], k: 5 },
];

const RUNNERS = [
  ['wasm', 'WebAssembly'],
  ['js', 'Fallback'],
  ['textbook', 'Textbook'],
] as const;

/** A heat that has not run takes up the same room, so that the page does not shift. */
function chartOf({ shape, k }: Preset, times?: Times): HTMLElement {
  const rows = RUNNERS.flatMap(([key, label]) => {
    const time = times?.[key];
    const bar = create('div', `bar ${key}`);
    let figures = times ? 'not available' : '–';
    if (time) {
      bar.style.width = `${(100 * Math.min(times.textbook, times.js, times.wasm ?? Infinity)) / time}%`;
      figures = `${Number(time.toPrecision(3))} ns · ${Number((times.textbook / time).toPrecision(2))}×`;
    }
    return [create('p', 'result', create('span', '', label), create('span', '', figures)), bar];
  });
  return create('div', '', create('h3', '', `${shape.join('×')}, ${k} in a row`), ...rows);
}

function showChart(results: Times[]): void {
  byId('chart').replaceChildren(...HEATS.map((rules, heat) => chartOf(rules, results[heat])));
}

export function offerRace(): void {
  const [button, status] = [byId<HTMLButtonElement>('race'), byId('race-status')];
  showChart([]);
  button.addEventListener('click', () => {
    const worker = new Worker(new URL('./race-worker.ts', import.meta.url), { type: 'module' });
    const results: Times[] = [];
    const finish = (message: string): void => {
      worker.terminate();
      [button.disabled, status.textContent] = [false, message];
    };
    [button.disabled, status.textContent] = [true, 'Running…'];
    showChart(results);
    worker.onerror = ({ message }) => finish(`The race failed: ${message ?? 'its worker did not load'}`);
    worker.onmessage = ({ data }: MessageEvent<Times>) => {
      results.push(data);
      showChart(results);
      if (results.length === HEATS.length)
        finish('Time for one board in a batch; a longer bar is faster. All gave the same answers.');
    };
    worker.postMessage(HEATS);
  });
}

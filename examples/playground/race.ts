// Starts the race and charts its heats.
import { byId, create } from './dom.js';
import type { Heat } from './race-worker.js';

const RUNNERS = [
  ['wasm', 'WebAssembly'],
  ['js', 'Fallback'],
  ['textbook', 'Textbook'],
] as const;

function chartOf({ name, times }: Heat): HTMLElement {
  const best = Math.min(times.textbook, times.js, times.wasm ?? Infinity);
  const rows = RUNNERS.flatMap(([key, label]) => {
    const time = times[key];
    const bar = create('div', `bar ${key}`);
    bar.style.width = `${time ? (100 * best) / time : 0}%`;
    const figures = time
      ? `${Number(time.toPrecision(3))} ns · ${Number((times.textbook / time).toPrecision(2))}×`
      : 'not available';
    return [create('p', 'result', create('span', '', label), create('span', '', figures)), bar];
  });
  return create('div', '', create('h3', '', name), ...rows);
}

export function offerRace(): void {
  const [button, status, chart] = [byId<HTMLButtonElement>('race'), byId('race-status'), byId('chart')];
  button.addEventListener('click', () => {
    const worker = new Worker(new URL('./race-worker.ts', import.meta.url), { type: 'module' });
    const finish = (message: string): void => {
      worker.terminate();
      [button.disabled, status.textContent] = [false, message];
    };
    [button.disabled, status.textContent] = [true, 'Running…'];
    chart.replaceChildren();
    worker.onerror = ({ message }) => finish(`The race failed: ${message ?? 'its worker did not load'}`);
    worker.onmessage = ({ data }: MessageEvent<Heat>) => {
      chart.append(chartOf(data));
      if (data.isLast)
        finish('Time for one board in a batch; a longer bar is faster. All gave the same answers.');
    };
  });
}

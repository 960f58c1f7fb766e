// The chart of the race.
import type { Preset } from 'kinarow';
import type { Times } from '../race-worker.js';
import { create } from './dom.js';

export const HEATS: Preset[] = [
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
export function chartOf({ shape, k }: Preset, times: Times | undefined): HTMLElement {
  const rows = RUNNERS.flatMap(([key, label]) => {
    const time = times?.[key];
    const share = time ? Math.min(times.textbook, times.js, times.wasm ?? Infinity) / time : 0;
    const missing = times ? 'not available' : '–';
    const figures = time
      ? `${Number(time.toPrecision(3))} ns · ${Number((times.textbook / time).toPrecision(2))}×`
      : missing;
    return [
      create('p', { class: 'toolbar note' }, create('span', {}, label), create('span', {}, figures)),
      create('div', { class: `bar ${key}`, style: `width: ${100 * share}%` }),
    ];
  });
  return create('div', {}, create('h3', {}, `${shape.join('×')}, ${k} in a row`), ...rows);
}

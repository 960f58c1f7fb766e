// The searches' clock. It follows the runtime's, but never goes back. Where that one stands still, as on Cloudflare or
// under fake timers, it goes on by the work that is done.
import { getBackend } from '../../index.js';

/** On the slow side, since it is better to end early than late. */
export const WORK_A_MS = 600;
/** No machine does this much work within one tick of a clock that runs. */
const MOST_WORK_A_TICK = 5_000;
/** How many times as long the same work takes the kernels' fallbacks, at the most. */
const FALLBACK_SLOWDOWN = 6;

let lastReading = 0;
let msAtLastTick = 0;
let workSinceTick = 0;

export function countWork(work: number): void {
  workSinceTick += work;
}

/** In milliseconds, from no particular moment. */
export function now(): number {
  const reading = Date.now();
  const countedMs = workSinceTick > MOST_WORK_A_TICK ? msOfWork(workSinceTick) : 0;
  if (reading === lastReading) return msAtLastTick + countedMs;
  msAtLastTick += Math.max(reading - lastReading, countedMs);
  lastReading = reading;
  workSinceTick = 0;
  return msAtLastTick;
}

function msOfWork(work: number): number {
  return (work / WORK_A_MS) * (getBackend() === 'js' ? FALLBACK_SLOWDOWN : 1);
}

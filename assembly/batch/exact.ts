// Under exact k, a window wins only if neither of its neighbours along the line is a window too.
import { DIRECTION_BYTES, DIRECTIONS, HITS, PLANE_X, STARTS } from '../../src/kernel/layout';
import { directionsEnd, strideOf, windowCountOf } from '../rules';
import { none } from '../vectors';
import { setWindows } from './lines';

// The boards that have a run longer than k, and those that have two or more.
export let longRun: v128 = i64x2(0, 0);
export let severalLongRuns: v128 = i64x2(0, 0);

/** Takes the windows of longer runs out of HITS, and out of the findings of lines.ts. */
export function dropLongRuns(): void {
  let anyX = none();
  let any = none();
  let anyO = none();
  let several = none();
  let long = none();
  let severalLong = none();
  let window: u32 = 0;
  for (let direction: usize = DIRECTIONS; direction < directionsEnd; direction += DIRECTION_BYTES) {
    const gap = strideOf(direction) * 16;
    let joinsPrevious = none();
    for (const end = window + windowCountOf(direction) * 2; window < end; window += 2) {
      const start = <u32>load<u16>(window, STARTS);
      const hit = v128.load(window * 8, HITS);
      const hasNext = window + 2 < end && load<u16>(window, STARTS + 2) === start + gap;
      const joinsNext = hasNext ? v128.and(hit, v128.load(window * 8, HITS + 16)) : none();
      const opensLongRun = v128.andnot(joinsNext, joinsPrevious);
      const alone = v128.andnot(hit, v128.or(joinsPrevious, joinsNext));
      const isX = v128.load(start, PLANE_X);
      v128.store(window * 8, alone, HITS);
      severalLong = v128.or(severalLong, v128.and(long, opensLongRun));
      long = v128.or(long, opensLongRun);
      several = v128.or(several, v128.and(any, alone));
      any = v128.or(any, alone);
      anyX = v128.or(anyX, v128.and(alone, isX));
      anyO = v128.or(anyO, v128.andnot(alone, isX));
      joinsPrevious = joinsNext;
    }
  }
  setWindows(anyX, anyO, several);
  longRun = long;
  severalLongRuns = severalLong;
}

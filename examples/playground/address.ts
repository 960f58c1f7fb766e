// Keeps the browser's history in line with the steps, so that Back and Undo walk one path. Browsers keep only some 50
// entries, and move between them asynchronously. So the state leads, and the browser is brought after it.
import { type Action, addressOf, type State } from './state.js';

/** What each entry of the browser's history holds. */
interface Entry {
  /** Tells this list of steps from one that was lost in a reload. */
  visit: number;
  /** Its step. */
  at: number;
  /** How many entries of this visit lie before it. */
  depth: number;
}

/** A browser that is flooded with calls may ignore one. */
const LONGEST_TRAVERSAL_MS = 3000;

/** Returns the function to call after each action. */
export function addressBar(dispatch: (action: Action) => void): (state: State) => void {
  let entry: Entry = { visit: Math.random(), at: 0, depth: 0 };
  /** The browser has dropped the entries before this depth. */
  let oldest = 0;
  let wentBackAt = -Infinity;
  let latest: State;

  function write(method: 'pushState' | 'replaceState', next: Entry): void {
    const url = Object.assign(new URL(location.href), { hash: addressOf(latest) });
    if (url.href === location.href && JSON.stringify(next) === JSON.stringify(history.state)) return;
    try {
      history[method](next, '', url);
    } catch (error) {
      // Safari and Firefox refuse a flood of changes, as from a key held down. The next step mends the address.
      if (!(error instanceof DOMException && error.name === 'SecurityError')) throw error;
    }
    if (history.state?.depth === next.depth) entry = next;
    oldest = Math.max(oldest, entry.depth + 1 - history.length);
  }

  function align(state: State): void {
    latest = state;
    const { at } = state;
    if (performance.now() - wentBackAt < LONGEST_TRAVERSAL_MS) return;
    if (at > entry.at) write('pushState', { ...entry, at, depth: entry.depth + 1 });
    else if (at === entry.at || entry.depth <= oldest) write('replaceState', { ...entry, at });
    else {
      wentBackAt = performance.now();
      history.back();
    }
  }

  history.scrollRestoration = 'manual';
  addEventListener('popstate', ({ state: reached }: { state: Entry | null }) => {
    const wasAskedFor = performance.now() - wentBackAt < LONGEST_TRAVERSAL_MS;
    wentBackAt = -Infinity;
    if (reached?.visit === entry.visit) {
      entry = reached;
      if (wasAskedFor) align(latest);
      else dispatch({ type: 'travel', to: reached.at });
    } else if (reached) {
      entry = { visit: Math.random(), at: 0, depth: 0 };
      oldest = 0;
      dispatch({ type: 'open', link: location.hash, isNewVisit: true });
    } else {
      // A link that was clicked or typed has a new entry with nothing in it, unless it was the address already.
      if (location.hash !== addressOf(latest))
        entry = { ...entry, at: latest.at + 1, depth: entry.depth + 1 };
      dispatch({ type: 'open', link: location.hash });
    }
  });
  return align;
}

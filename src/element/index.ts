// `kinarow/board`. Importing it defines <kinarow-board> in a browser, and does nothing on a server.
import type { GameJson } from '../index.js';
import { KinarowBoard, type MoveEvent, type PickEvent } from './board-element.js';
import type { BoardMark } from './marks.js';
import type { Diagram, GameName } from './scene.js';

export type { BoardEventMap } from './board-element.js';
export { pointName } from './layout.js';
export { playerName } from './words.js';
export {
  type BoardMark,
  type BoardProps,
  type Diagram,
  type GameName,
  KinarowBoard,
  type MoveEvent,
  type PickEvent,
};

/** What `<kinarow-board>` takes in JSX. */
interface BoardProps {
  game?: GameName;
  moves?: string;
  readonly?: boolean;
  coordinates?: boolean;
  numbers?: boolean;
  state?: GameJson | Diagram;
  marks?: readonly BoardMark[];
  onpick?: (event: PickEvent) => void;
  onmove?: (event: MoveEvent) => void;
}

declare global {
  interface HTMLElementTagNameMap {
    'kinarow-board': KinarowBoard;
  }

  namespace JSX {
    interface IntrinsicElements {
      'kinarow-board': BoardProps;
    }
  }
}

// @ts-expect-error: React is no dependency. In the published declarations, its absence is no error.
declare module 'react' {
  // These merge with React's own, and stand in for them in a project without React.
  // biome-ignore-start lint/correctness/noUnusedVariables: to merge, they need React's parameter
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}
  // biome-ignore-end lint/correctness/noUnusedVariables: as above

  namespace JSX {
    interface IntrinsicElements {
      'kinarow-board': BoardProps & HTMLAttributes<KinarowBoard> & RefAttributes<KinarowBoard>;
    }
  }
}

// A page may load two copies of the package, and a name can be defined only once.
if (globalThis.customElements && !customElements.get('kinarow-board'))
  customElements.define('kinarow-board', KinarowBoard);

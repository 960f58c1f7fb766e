// How a search gives the event loop a turn, on each kind of runtime.

interface Port {
  onmessage: (() => void) | null;
  postMessage(message: unknown): void;
  close(): void;
}

/** What ES2022 lacks. Every runtime has the timer. */
interface Runtime {
  setTimeout(callback: () => void, ms: number): unknown;
  MessageChannel?: new () => { port1: Port; port2: Port };
}

const runtime = globalThis as unknown as Runtime;

/** Taken now, since fake timers may later put one in its place that never fires. */
const { setTimeout } = runtime;

/**
 * A hidden tab runs a timer once a second or less, but a message at once. An edge platform gets the timer: there a
 * message lets no other request run, and no request may wait for what another has started.
 */
const Channel = 'WebSocketPair' in runtime || 'EdgeRuntime' in runtime ? undefined : runtime.MessageChannel;

/** Whether several callers may wait for one and the same turn. */
export const CAN_SHARE_TURNS = Channel !== undefined;

export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (!Channel) return void setTimeout(resolve, 0);
    // A channel that stayed open would keep Node from exiting, and let its messages shut out the timers.
    const { port1, port2 } = new Channel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

// A place for messages. One stays until its cause is tried again, or until a later step if it could be read by then.
import { button, byId, create } from './dom.js';

export type Offer = [label: string, action: () => void];

export interface Message {
  text: string;
  isBad?: boolean;
  offers?: Offer[];
}

const MILLISECONDS_TO_READ = 8000;

export class Note {
  private readonly element: HTMLElement;
  private readonly messages = new Map<string, Message & { since: number }>();
  private resting: Message;

  constructor(id: string) {
    this.element = Object.assign(byId(id), { tabIndex: -1 });
    this.resting = { text: this.element.textContent };
  }

  /** Sets what is shown while there is no message. */
  rest(message: Message): void {
    this.resting = message;
    this.show();
  }

  say(message: Message, cause = ''): void {
    this.messages.set(cause, { ...message, since: performance.now() });
    this.show();
  }

  isAbout(cause: string): boolean {
    return this.messages.has(cause);
  }

  clear(cause = ''): void {
    if (this.messages.delete(cause)) this.show();
  }

  clearRead(): void {
    for (const [cause, { since }] of this.messages)
      if (performance.now() - since > MILLISECONDS_TO_READ) this.clear(cause);
  }

  private show(): void {
    const shown = this.messages.size > 0 ? [...this.messages.values()] : [this.resting];
    const lines = shown.map(({ text, isBad, offers = [] }) =>
      create('p', isBad ? 'bad' : '', `${text} `, ...offers.map((offer) => offerButton(offer, this.element))),
    );
    // A screen reader would read the same words out again.
    const isSame = lines.map((line) => line.outerHTML).join('') === this.element.innerHTML;
    if (!isSame || this.element.querySelector('button')) this.element.replaceChildren(...lines);
  }
}

/** Its own click removes the button, so the focus goes to `home`. */
export function offerButton([label, action]: Offer, home: HTMLElement): HTMLButtonElement {
  return button(() => {
    home.focus({ preventScroll: true });
    action();
  }, label);
}

// Builds and patches elements. Nothing on this page is made from HTML text.
import 'kinarow/board';
import type { BoardMark } from 'kinarow/board';
import { toHash } from '../model/link.js';
import type { Position } from '../model/position.js';
import type { Action, Message } from '../state.js';

type Child = Node | string;
/** An attribute whose value is undefined is left out. */
type Attributes = Record<string, string | undefined>;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

export function create(tag: string, attributes: Attributes, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** Without an action it is disabled, in a way that does not take the focus from it. */
export function doing(action: Action | undefined | false): Attributes {
  return { 'data-action': action ? JSON.stringify(action) : undefined, 'aria-disabled': `${!action}` };
}

export function button(action: Action, attributes: Attributes, ...children: Child[]): HTMLElement {
  // Enter in a form's field would press a button of the default type.
  return create('button', { type: 'button', ...doing(action), ...attributes }, ...children);
}

export function paragraph({ text, isBad, offers = [] }: Message): HTMLElement {
  const buttons = offers.flatMap(([label, action]) => [' ', button(action, {}, label)]);
  return create('p', { class: isBad ? 'bad' : undefined }, text, ...buttons);
}

export function thumbnail(position: Position, marks: BoardMark[] = []): HTMLElement {
  const element = create('kinarow-board', {
    inert: '',
    readonly: '',
    'data-shows': toHash(position) + JSON.stringify(marks),
  });
  return Object.assign(element, { state: position, marks });
}

/** Gives an element these children. It reuses those that it has, so that none loses the focus or a click. */
export function patch(parent: Element, ...children: Child[]): void {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  for (const [place, child] of children.entries()) {
    const node = typeof child === 'string' ? new Text(child) : child;
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    else if (old.isEqualNode(node)) continue;
    else if (
      old instanceof Element &&
      node instanceof Element &&
      old.tagName === node.tagName &&
      !old.shadowRoot
    ) {
      const names = [...old.getAttributeNames(), ...node.getAttributeNames()];
      setAttributes(
        old,
        Object.fromEntries(names.map((name) => [name, node.getAttribute(name) ?? undefined])),
      );
      patch(old, ...node.childNodes);
    } else old.replaceWith(node);
  }
}

/** A button or a link may move the page, or make way for another. The second half of a double click must not hit that. */
export function ignoreStrayClicks(): void {
  let pressed: Element | null = null;
  function screen(event: MouseEvent): void {
    const target = event.target as Element;
    if (event.detail <= 1) pressed = target.closest('a, button');
    else if (pressed && (!pressed.contains(target) || pressed.closest('.note, .repairs'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('mousedown', screen, { capture: true });
  addEventListener('click', screen, { capture: true });
}

// Nothing is built from HTML text, so labels stay text and a policy of Trusted Types is met.

type Attributes = Record<string, string>;

function filled<Kind extends Element>(
  element: Kind,
  attributes: Attributes,
  children: (Node | string)[],
): Kind {
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

export function div(attributes: Attributes, ...children: (Node | string)[]): HTMLElement {
  return filled(document.createElement('div'), attributes, children);
}

export function svg(tag: 'svg' | 'path', attributes: Attributes, ...children: Node[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Writing the value that is there already would still cost a pass over the styles. */
export function update(element: Element, name: string, value: string): void {
  if ((element.getAttribute(name) ?? '') === value) return;
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

export function updateText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A Content Security Policy forbids a `style` attribute, but not this. */
export function setNumbers(element: HTMLElement, numbers: Record<string, number>): void {
  for (const name in numbers) element.style.setProperty(`--_${name}`, `${numbers[name]}`);
}

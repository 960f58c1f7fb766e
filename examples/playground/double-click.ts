/**
 * A button or a link may move the page, or make way for another. The second half of a double click on it
 * must not then act on whatever has come under the pointer. Cells stay put, and may be played quickly.
 */
export function ignoreStrayClicks(): void {
  let pressed: Element | null = null;
  function screen(event: MouseEvent): void {
    const target = event.target as Element;
    if (event.detail <= 1) pressed = target.closest('a, button:not(.cell)');
    else if (pressed && !pressed.contains(target)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('mousedown', screen, { capture: true });
  addEventListener('click', screen, { capture: true });
}

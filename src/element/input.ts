// Turns the mouse, the finger and the keys into two things: a cell that is aimed at, and a cell that is picked.
import { indexAfterKey } from './layout.js';
import { landingOf, type Scene } from './scene.js';
import type { View } from './view.js';
import { pointAt } from './words.js';

export interface InputHost {
  scene(): Scene;
  isReadonly(): boolean;
  pick(index: number): void;
  announce(words: string): void;
}

/** In CSS pixels. A finger often misses a cell that is narrower. */
const NARROWEST_FOR_ONE_TAP = 32;

export class Input {
  /** The cell under the mouse, or the one that the keys are on. */
  private aimed?: number;
  /** The cell that a first tap chose, and that a second one would pick. */
  private tapped?: number;
  private isTouch = false;

  constructor(
    private readonly view: View,
    private readonly host: InputHost,
  ) {
    const { grid } = view.surface;
    grid.addEventListener('pointerdown', ({ pointerType }) => {
      this.isTouch = pointerType === 'touch';
    });
    grid.addEventListener('pointerover', (event) => {
      if (event.pointerType !== 'touch') this.aimAt(this.indexUnder(event));
    });
    grid.addEventListener('pointerleave', () => this.aimAt(undefined));
    grid.addEventListener('click', (event) => this.onClick(event));
    grid.addEventListener('keydown', (event) => this.onKey(event));
    grid.addEventListener('focusin', (event) => view.moveTabStop(this.indexUnder(event) ?? 0));
    grid.addEventListener('focusout', ({ relatedTarget }) => {
      if (grid.contains(relatedTarget as Node | null)) return;
      this.forgetTap();
      this.aimAt(undefined);
    });
  }

  /** A tap was meant for the board as it was then. */
  forgetTap(): void {
    this.tapped = undefined;
  }

  showPreview(): void {
    const { aimed, tapped, host, view } = this;
    if (host.isReadonly()) view.showPreview(undefined, false);
    else if (tapped !== undefined) view.showPreview(tapped, true);
    else view.showPreview(aimed === undefined ? undefined : this.legalLanding(aimed), false);
  }

  private legalLanding(index: number): number | undefined {
    const scene = this.host.scene();
    return scene.game?.toMove && !scene.fouls.has(index) ? landingOf(scene, index) : undefined;
  }

  private indexUnder({ target }: Event): number | undefined {
    const cell = (target as Element).closest('[role=gridcell]');
    return cell ? this.view.surface.cells.indexOf(cell as HTMLElement) : undefined;
  }

  private aimAt(index: number | undefined): void {
    this.aimed = index;
    this.showPreview();
  }

  private pick(index: number): void {
    this.forgetTap();
    this.showPreview();
    if (!this.host.isReadonly()) this.host.pick(index);
  }

  private onClick(event: MouseEvent): void {
    const index = this.indexUnder(event);
    if (index === undefined || this.host.isReadonly()) return;
    // A click that a script or a screen reader makes has no count, and cannot miss.
    const isTap = this.isTouch && event.detail > 0;
    const isTight =
      isTap && this.view.surface.cells[index].getBoundingClientRect().width < NARROWEST_FOR_ONE_TAP;
    const target = this.legalLanding(index) ?? index;
    if (isTight && target !== this.tapped) {
      this.tapped = target;
      this.showPreview();
      this.host.announce(`Tap ${pointAt(this.host.scene(), target)} again to choose it.`);
    } else this.pick(index);
  }

  private onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    const index = this.indexUnder(event);
    if (index === undefined || altKey || metaKey) return;
    if ((key === 'Enter' || key === ' ') && !ctrlKey) {
      event.preventDefault();
      // A key that is held down would fill a column.
      if (!repeat) this.pick(index);
      return;
    }
    const next = indexAfterKey(this.host.scene().layout, index, key, ctrlKey);
    if (next === undefined) return;
    event.preventDefault();
    this.forgetTap();
    this.view.moveTabStop(next);
    this.view.focus();
    this.aimAt(next);
  }
}

// The look of the board. Properties that start with --kinarow are the theme, and those with --_ are private.

/**
 * The board is as large as fits both ways, and its measures are counted in `--_unit`. A cell is that, rounded to whole
 * pixels so that stones are round and lines are even. The margin takes up the rest. Each row is contained, so that a
 * move repaints that row alone.
 */
const LAYOUT = `
:host {
  display: flex;
  flex-direction: column;
  position: relative;
  width: 100%;
  color-scheme: light dark;
}
:host([hidden]) { display: none }
*, ::before, ::after { box-sizing: border-box }
.fit {
  container-type: size;
  display: grid;
  place-content: center;
  flex: auto;
  width: 100%;
  min-height: 0;
  max-height: 100%;
  aspect-ratio: var(--_width) / var(--_height);
}
[role=grid] {
  --_unit: min(100cqw / var(--_width), 100cqh / var(--_height));
  --_cell: max(round(down, var(--_unit), 1px), var(--_unit) * .93);
  --_accent: var(--kinarow-accent, #1558d6);
  display: grid;
  grid-template-columns: repeat(var(--_across), auto);
  gap: calc(var(--_unit) * var(--_gap));
  direction: ltr;
  font: 600 calc(var(--_cell) * .4) / 1 var(--kinarow-font, system-ui, sans-serif);
  cursor: pointer;
  touch-action: manipulation;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
  forced-color-adjust: none;
  print-color-adjust: exact;
}
[aria-readonly] { cursor: default }
[part=layer] {
  display: grid;
  place-content: center;
  width: calc(var(--_unit) * (var(--_columns) + 2 * var(--_margin)));
  height: calc(var(--_unit) * (var(--_rows) + 2 * var(--_margin) + var(--_caption)));
  padding-top: calc(var(--_unit) * var(--_caption));
  border-radius: var(--kinarow-radius, 2.5cqmin);
  overflow: clip;
  background: var(--_surface);
}
.field {
  position: relative;
  isolation: isolate;
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  width: calc(var(--_cell) * var(--_columns));
  height: calc(var(--_cell) * var(--_rows));
}
[role=row] { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); contain: size layout }
[role=gridcell] { position: relative; outline: none }
svg, [role=gridcell] > *, [role=gridcell] ::before, [role=gridcell] ::after, [role=gridcell]::after {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
svg { z-index: -1; width: 100%; height: 100%; overflow: visible; fill: none }
[role=gridcell] > * { display: grid; place-content: center; border-radius: 50%; white-space: nowrap }
[role=gridcell]:focus-visible::after {
  content: '';
  z-index: 5;
  border: max(2px, var(--_cell) * .035) solid #111;
  border-radius: 18%;
  box-shadow: 0 0 0 2px #fff, inset 0 0 0 1px #fff;
}
[part~=coordinates], [part=caption] {
  position: absolute;
  z-index: 2;
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-auto-columns: minmax(0, 1fr);
  place-items: center;
  color: var(--kinarow-text, var(--_text));
  font-size: calc(var(--_cell) * var(--_type));
  font-weight: 500;
}
[part~=letters] { grid-auto-flow: column; inset: 100% 0 calc(var(--_cell) * var(--_margin) * -.85) }
[part~=numbers] { inset: 0 100% 0 calc(var(--_cell) * var(--_margin) * -.9) }
[part=caption] {
  inset: calc(var(--_cell) * (var(--_margin) + var(--_caption)) * -1) 0 100%;
  text-transform: capitalize;
}
[part=error]:not(:empty) {
  margin-top: .5em;
  padding: .5em .75em;
  border-radius: .4em;
  background: light-dark(#fdeceb, #4a1418);
  color: light-dark(#8f1019, #ffd9d6);
  overflow-wrap: anywhere;
}
.news { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
[part~=x] { --_piece: var(--kinarow-x, var(--_x)); color: var(--_on-x) }
[part~=o] { --_piece: var(--kinarow-o, var(--_o)); color: var(--_on-o) }`;

const CROSSES = `
[part~=crosses] {
  --_surface: var(--kinarow-board, light-dark(#f5f1e8, #232833));
  --_text: light-dark(#655e50, #a9b2c3);
  --_x: light-dark(#d8432f, #ff8570);
  --_o: light-dark(#17749c, #5cc6ea);
  --_on-x: var(--_text);
  --_on-o: var(--_text);
  --_win: light-dark(#ffe083, #1f5a4c);
  --_loss: var(--_text);
  [part=grid] { stroke: var(--kinarow-grid, light-dark(#cdc4b1, #485164)); stroke-width: .03; stroke-linecap: round }
  :is([part~=x], [part~=o]) {
    inset: 6%;
    place-content: start;
    padding: 3%;
    border-radius: 14%;
    font-size: .45em;
  }
  [part~=x]::before, [part~=x]::after {
    content: '';
    inset: 44% 11%;
    border-radius: 99em;
    background: var(--_piece);
    rotate: 45deg;
  }
  [part~=x]::after { rotate: -45deg }
  [part~=o]::before {
    content: '';
    inset: 18%;
    border: calc(var(--_cell) * .1) solid var(--_piece);
    border-radius: 50%;
  }
  [part~=last] { background: color-mix(in srgb, var(--_piece) 13%, transparent) }
  [part~=stroke] { stroke-width: .76 }
  &:has([part=caption]) [part~=piece][part~=winning] { background: var(--_line); outline: 2px solid var(--_piece) }
  [part~=piece][part~=winning] { background: none }
}`;

const STONES = `
[part~=stones] {
  --_surface:
    repeating-linear-gradient(90.6deg, #6b3c0000 0, #6b3c000d 1.3%, #6b3c0000 2.1%, #ffffff0d 3.7%, #6b3c0000 4.3%),
    repeating-linear-gradient(89.5deg, #6b3c0000 0, #6b3c000a .3%, #6b3c0000 .7%),
    linear-gradient(135deg, #ffffff24, #6b3c001a),
    var(--kinarow-board, light-dark(#e7bd75, #bd9155));
  --_text: light-dark(#5a3d16, #2e1d08);
  --_grid: var(--kinarow-grid, light-dark(#6a4a1f, #47300f));
  --_x: #17191d;
  --_o: #f3f1ec;
  --_on-x: #fff;
  --_on-o: #17191d;
  --_win: #12a35c;
  --_loss: #a30f20;
  &.o-is-black { --_x: #f3f1ec; --_o: #17191d; --_on-x: #17191d; --_on-o: #fff }
  [part=grid], [part=edge] { stroke: var(--_grid); vector-effect: non-scaling-stroke; shape-rendering: crispEdges }
  [part=edge] { stroke-width: 2 }
  [part=stars] { fill: var(--_grid) }
  :is([part~=x], [part~=o]) {
    inset: round(var(--_cell) * .03, 1px);
    background:
      radial-gradient(circle at 34% 28%, #ffffff59, #fff0 42%),
      radial-gradient(circle at 40% 35%, #0000 45%, #00000038),
      var(--_piece);
    box-shadow: .06em .12em .2em #2b170080;
  }
  [part~=last]::after { content: ''; inset: round(.7em, 1px); border: max(1.5px, .15em) solid; border-radius: 50% }
  [part~=last]:not(:empty)::after { inset: round(.14em, 1px); border-width: max(1px, .09em) }
  [part~=stroke] { stroke-width: 1.2 }
}`;

/**
 * The frame lies over the discs, so that they fall behind it. What must show above it needs a row that is not contained.
 * A star and a ring tell the discs apart without colour.
 */
const DISCS = `
[part~=discs] {
  --_surface: var(--kinarow-hole, light-dark(#eef3fb, #0d1526));
  --_text: #fff;
  --_x: #dc2430;
  --_o: #ffcb1f;
  --_on-x: #fff;
  --_on-o: #3d2c00;
  --_win: #fff;
  --_loss: #fff;
  svg { z-index: 1 }
  [role=row]:has([part~=mark], [part~=winning], [part~=losing], [part~=tapped], :focus-visible) { contain: none }
  [part~=stroke] { stroke-width: .3 }
  [part~=piece]:is([part~=winning], [part~=losing]) { z-index: 2 }
  [part~=piece][part~=winning] { outline: .2em solid var(--_line); outline-offset: -1px }
  [part=frame] { fill: var(--kinarow-board, light-dark(#1f5fd6, #1c4cb0)); fill-rule: evenodd }
  [part=rims] { stroke: var(--kinarow-grid, light-dark(#1748a8, #12357f)); stroke-width: .04 }
  :is([part~=x], [part~=o]) {
    inset: round(var(--_cell) * .08, 1px);
    background: linear-gradient(160deg, #ffffff30, #0000001a), var(--_piece);
    box-shadow: inset 0 .16em .14em #00000047;
    font-size: .8em;
  }
  :is([part~=x], [part~=o]):empty::before { content: ''; inset: round(.66em, 1px); border-radius: 50% }
  [part~=x]::before {
    background: #00000038;
    clip-path: polygon(50% 0, 63% 33%, 98% 35%, 71% 57%, 79% 91%, 50% 72%, 21% 91%, 29% 57%, 2% 35%, 37% 33%);
  }
  [part~=o]::before { border: .22em solid #8a5a0047 }
  [part~=last]::after { content: ''; inset: round(.28em, 1px); border: max(1.5px, .09em) solid; border-radius: 50% }
}`;

/** Each tone has a shape of its own. */
const SIGNS = `
[role=grid] {
  [part~=winning] { --_line: var(--kinarow-line, var(--_win)) }
  [part~=losing] { --_line: var(--kinarow-bad, var(--_loss)) }
  [part~=piece][part~=losing] { outline: max(2px, var(--_cell) * .025) dashed var(--_line) }
  [part~=stroke] { stroke: var(--_line); stroke-linecap: round }
  [part~=stroke][part~=losing] { stroke-width: .06; stroke-dasharray: 0 .125 }
  [part~=ghost] { opacity: .5 }
  [part~=ghost]:not(:empty) { opacity: .65 }
  [part~=tapped] { z-index: 4; opacity: .8; outline: 2px solid var(--_accent) }
  [role=gridcell]:has([part~=tapped])::after {
    content: '';
    inset: -100cqmax;
    z-index: -1;
    --_hair: #0000 calc(50% - 1px), var(--_accent) 0 calc(50% + 1px), #0000 0;
    background: linear-gradient(var(--_hair)), linear-gradient(90deg, var(--_hair));
  }
  [part=foul]::before, [part=foul]::after {
    content: '';
    inset: 43% 16%;
    border-radius: 1em;
    background: var(--kinarow-bad, #a30f20);
    rotate: 45deg;
  }
  [part=foul]::after { rotate: -45deg }
  [part~=mark] {
    --_tone: var(--_accent);
    --_size: min(var(--_cell) * .88, 16px + var(--_cell) * .33);
    z-index: 4;
    inset: round((var(--_cell) - var(--_size)) / 2, 1px);
    overflow: hidden;
    border: max(1px, var(--_size) * .04) solid var(--_tone);
    background: color-mix(in srgb, var(--_tone) 10%, #fff);
    color: var(--_tone);
    font-size: calc(var(--_size) * min(.5, 1.05 / max(1, var(--_length))));
  }
  [part~=mark]:empty { scale: .55; background: var(--_tone); box-shadow: 0 0 0 2px #fff }
  [part~=tone-good] { --_tone: var(--kinarow-good, #12793f); background: var(--_tone); color: #fff }
  [part~=mark][part~=tone-good] { box-shadow: 0 0 0 1px #fff, 0 0 0 3px var(--_tone) }
  [part~=tone-bad] { --_tone: var(--kinarow-bad, #b81427); border-radius: 16% }
  [part~=tone-warning] { --_tone: var(--kinarow-warning, #8f4b00); border-radius: 50% 50% 50% 0 }
  [part~=piece] ~ [part~=mark]:empty {
    inset: 2%;
    scale: 1;
    border: max(2px, var(--_cell) * .06) solid var(--_tone);
    background: none;
    box-shadow: 0 0 0 1px #fff, inset 0 0 0 1px #fff;
  }
}`;

const MOTION = `
@media (prefers-reduced-motion: no-preference) {
  .arriving { animation: appear .15s ease-out }
  [part~=discs] .arriving { animation: drop calc(.22s + min(var(--_fall), 9) * .04s) }
  [part~=discs] .arriving[part~=winning] { animation-name: drop, behind }
}
@keyframes appear { from { opacity: 0; scale: .7 } }
@keyframes behind { from, to { z-index: 0 } }
@keyframes drop {
  from { translate: 0 calc(var(--_cell) * var(--_fall) * -1); animation-timing-function: cubic-bezier(.4, 0, .9, .6) }
  74% { translate: 0 0; animation-timing-function: ease-out }
  87% { translate: 0 -14%; animation-timing-function: ease-in }
}`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A Content Security Policy blocks a `<style>`, but not a constructed sheet. One serves all the boards of a document. */
export function adoptStyles(root: ShadowRoot): void {
  const { ownerDocument } = root;
  // jsdom, in which apps are tested, adopts no sheets.
  if (!root.adoptedStyleSheets || !ownerDocument.defaultView) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(LAYOUT + CROSSES + STONES + DISCS + SIGNS + MOTION);
    sheets.set(ownerDocument, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}

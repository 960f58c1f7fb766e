// Copies of cells for the library's own use. V8 takes up to ten times as long over a new typed array as over a view, so
// those of a usual board are cut from a shared slab, as Node's small Buffers are.

/** Small, as one copy that lives on keeps its whole slab alive. */
const SLAB_BYTES = 2048;

let slab = /* @__PURE__ */ new ArrayBuffer(0);
let used = SLAB_BYTES;

/** The copy must never reach a user, who could read other boards through its buffer. */
export function privateCopy(cells: Uint8Array): Uint8Array {
  const { length } = cells;
  if (length > SLAB_BYTES / 4) return cells.slice();
  if (used + length > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  const copy = new Uint8Array(slab, used, length);
  used += length;
  copy.set(cells);
  return copy;
}

// Copies of cells for the library's own use. V8 takes ten times as long over a typed array of more than 64 bytes as over
// a view, so those of a usual board are cut from a shared slab, as Node's small Buffers are.
const MOST_ON_HEAP = 64;
const SLAB_BYTES = 8192;

let slab = /* @__PURE__ */ new ArrayBuffer(0);
let used = 0;

/** The copy must never reach a user, who could read other boards through its buffer. */
export function privateCopy(cells: Uint8Array): Uint8Array {
  const { length } = cells;
  if (length <= MOST_ON_HEAP || length > SLAB_BYTES / 8) return cells.slice();
  if (used + length > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  const copy = new Uint8Array(slab, used, length);
  used += length;
  copy.set(cells);
  return copy;
}

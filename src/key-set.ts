const NO_ENTRIES = /* @__PURE__ */ new Int32Array(0);

/** A set of keys of a fixed number of words, numbered as they are added. Far smaller and faster than a Map of strings. */
export class KeySet {
  size = 0;
  /** End to end, in the order added. */
  keys: Int32Array = NO_ENTRIES;
  /** Open addressing: a key's number plus 1, or 0. */
  private buckets: Int32Array = NO_ENTRIES;

  constructor(readonly words: number) {}

  /** The key's number, or -1. */
  find(key: Int32Array): number {
    return this.size === 0 ? -1 : this.buckets[this.bucketOf(key, 0)] - 1;
  }

  /** The key's number; it equals the size before the call if the key is new. */
  add(key: Int32Array): number {
    const { words } = this;
    if (this.size * words === this.keys.length) this.grow(Math.max(8, 2 * this.size));
    const bucket = this.bucketOf(key, 0);
    if (this.buckets[bucket] === 0) {
      for (let i = 0; i < words; i++) this.keys[this.size * words + i] = key[i];
      this.buckets[bucket] = ++this.size;
    }
    return this.buckets[bucket] - 1;
  }

  private bucketOf(source: Int32Array, offset: number): number {
    const { words, keys, buckets } = this;
    let hash = 0;
    for (let i = 0; i < words; i++) {
      hash = Math.imul(hash ^ source[offset + i], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    const mask = buckets.length - 1;
    for (let bucket = hash & mask; ; bucket = (bucket + 1) & mask) {
      if (buckets[bucket] === 0) return bucket;
      const stored = (buckets[bucket] - 1) * words;
      let i = 0;
      while (i < words && keys[stored + i] === source[offset + i]) i++;
      if (i === words) return bucket;
    }
  }

  /** `capacity` is a power of two. */
  grow(capacity: number): void {
    const keys = new Int32Array(capacity * this.words);
    keys.set(this.keys);
    this.keys = keys;
    this.buckets = new Int32Array(2 * capacity);
    for (let number = 0; number < this.size; number++)
      this.buckets[this.bucketOf(keys, number * this.words)] = number + 1;
  }
}

/** Room for `expected` keys is made at once, which saves hashing them again. */
export function keySetFor(words: number, expected: number): KeySet {
  const set = new KeySet(words);
  if (expected > 0) set.grow(2 ** Math.ceil(Math.log2(expected)));
  return set;
}

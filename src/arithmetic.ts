/** `low * (low + 1) * … * high`. Halving keeps the factors of one size, where BigInt multiplies fastest. */
export function product(low: number, high: number): bigint {
  if (high - low >= 8) {
    const middle = Math.floor((low + high) / 2);
    return product(low, middle) * product(middle + 1, high);
  }
  let result = 1n;
  for (let factor = low; factor <= high; factor++) result *= BigInt(factor);
  return result;
}

export function factorial(n: number): bigint {
  return product(2, n);
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

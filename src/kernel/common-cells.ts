/** The cells that lie in every one of some straight lines. They are always an arithmetic progression. */
export class CommonCells {
  lines = 0;
  first = 0;
  stride = 1;
  count = 0;

  add(start: number, stride: number, length: number): void {
    if (this.lines++ === 0) {
      this.first = start;
      this.stride = stride;
      this.count = length;
      return;
    }
    while (this.count > 0 && !holds(start, stride, length, this.first)) {
      this.first += this.stride;
      this.count--;
    }
    while (this.count > 0 && !holds(start, stride, length, this.first + (this.count - 1) * this.stride))
      this.count--;
  }
}

function holds(start: number, stride: number, length: number, index: number): boolean {
  return index >= start && index < start + length * stride && (index - start) % stride === 0;
}

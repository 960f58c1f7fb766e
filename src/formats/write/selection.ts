/** Which output each line of a text, or each record of an array, goes to. What no record claims goes to all. */
export class Selection {
  /** The number of records in each output. */
  readonly counts = [0, 0, 0];
  private outputs = new Uint8Array(1024);

  /** `output` is 1 or 2. False if another record has claimed part of the span. */
  claim(first: number, last: number, output: number): boolean {
    if (last >= this.outputs.length) {
      const outputs = new Uint8Array(2 * last);
      outputs.set(this.outputs);
      this.outputs = outputs;
    }
    const isFree = this.outputs[first] === 0;
    for (let line = first; line <= last; line++) this.outputs[line] = output;
    this.counts[output]++;
    return isFree;
  }

  has(line: number, output: number): boolean {
    return (this.outputs[line] || output) === output;
  }
}

// The copying methods of arrays, which came with Safari 16 and Chrome 110.
const METHODS = {
  toReversed(this: unknown[]): unknown[] {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number): unknown[] {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...edit: [start: number, count: number, ...items: unknown[]]): unknown[] {
    const copy = [...this];
    copy.splice(...edit);
    return copy;
  },
  with(this: unknown[], index: number, item: unknown): unknown[] {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = [...this];
    copy.splice(index, 1, item);
    return copy;
  },
};

for (const [name, value] of Object.entries(METHODS)) {
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}

export {};

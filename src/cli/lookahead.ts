/** A stream that can be read ahead of what is taken from it. */
export class Lookahead<Item> {
  private readonly rest: AsyncIterator<Item>;
  private readonly ahead: Promise<IteratorResult<Item>>[] = [];
  private unanswered = 0;

  constructor(items: AsyncIterable<Item>) {
    this.rest = items[Symbol.asyncIterator]();
  }

  /** The next item, which stays in the stream, or undefined at the end. */
  async peek(): Promise<Item | undefined> {
    return (await this.readAhead(0)).value;
  }

  async take(): Promise<Item | undefined> {
    const item = await this.peek();
    void this.ahead.shift();
    return item;
  }

  /** Whether there is a next item that can be had without waiting for a pipe. */
  hasNextAtHand(): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const timer = setImmediate(resolve, false);
      this.peek().then((item) => {
        clearImmediate(timer);
        resolve(item !== undefined);
      }, reject);
    });
  }

  /** To be asked before the first item is taken. */
  async isSingle(): Promise<boolean> {
    await this.readAhead(0);
    return (await this.readAhead(1)).done === true;
  }

  /** A stream that is waiting for a pipe cannot be closed, and is left to the end of the process. */
  async close(): Promise<void> {
    if (this.unanswered === 0) await this.rest.return?.();
  }

  private readAhead(index: number): Promise<IteratorResult<Item>> {
    if (index === this.ahead.length) {
      this.unanswered++;
      this.ahead.push(this.rest.next().finally(() => this.unanswered--));
    }
    return this.ahead[index];
  }
}

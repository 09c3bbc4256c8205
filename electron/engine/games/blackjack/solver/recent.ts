/** Keeps what was last asked for. */
export class Recent<Value> {
  /** The one last used is last. */
  readonly #values = new Map<string, Value>();

  constructor(private readonly room: number) {}

  get(key: string, make: () => Value): Value {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.room)
      this.#values.delete(this.#values.keys().next().value as string);
    return value;
  }
}

/** A map from hashes, without the limit of 16 million entries that one `Map` has. */
export class LargeMap<Value> {
  readonly #shards = new Map<string, Map<string, Value>>();

  get(hash: string): Value | undefined {
    return this.#shards.get(hash[0])?.get(hash);
  }

  set(hash: string, value: Value): void {
    const shard = this.#shards.get(hash[0]) ?? new Map();
    this.#shards.set(hash[0], shard.set(hash, value));
  }
}

/**
 * Maps a source with up to `ahead` results pending, and yields them in order. Reading goes on while results
 * are awaited, and each is yielded as soon as it can be, so a slow source does not hold them back.
 */
export async function* mapInOrder<T, R>(
  source: AsyncIterable<T> | Iterable<T>,
  ahead: () => number,
  map: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const pending: Array<Promise<R>> = [];
  const state = { isRead: false, isAbandoned: false, wakeReader: () => {}, wakeConsumer: () => {} };
  const add = (result: Promise<R>): void => {
    // It is awaited in its turn; until then its rejection must not count as unhandled.
    result.catch(() => {});
    pending.push(result);
    state.wakeConsumer();
  };

  async function read(): Promise<void> {
    try {
      for await (const item of source) {
        add(map(item));
        if (pending.length >= ahead())
          await new Promise<void>((resolve) => Object.assign(state, { wakeReader: resolve }));
        if (state.isAbandoned) break;
      }
    } catch (error) {
      add(Promise.reject(error));
    }
    state.isRead = true;
    state.wakeConsumer();
  }

  read();
  try {
    while (pending.length > 0 || !state.isRead) {
      const next = pending.shift();
      state.wakeReader();
      if (next) yield await next;
      else await new Promise<void>((resolve) => Object.assign(state, { wakeConsumer: resolve }));
    }
  } finally {
    state.isAbandoned = true;
    state.wakeReader();
  }
}

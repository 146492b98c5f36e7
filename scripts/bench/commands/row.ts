import { pathToFileURL } from 'node:url';
import type * as Library from '../../../src/index.ts';
import { shippedPath } from '../../../src/shipped.ts';
import { runCommand, seconds } from '../interfaces.ts';

/** The built library, as the commands run it: `tsx` compiles the source to slower code. */
export const hustings: typeof Library = await import(pathToFileURL(shippedPath('dist/index.js')).href);

export interface Row {
  name: string;
  sizes: [small: number, large: number];
  unit: string;
  /** In seconds. */
  time(): Promise<[small: number, large: number, library: number | undefined]>;
}

interface Work {
  /** Those after the row's name. */
  args: string[];
  /** The same work by the library. */
  call?: () => unknown;
}

/** `name` is the start of the command line. `prepare` makes an input of some size, and is not timed. */
export function command(
  name: string,
  sizes: Row['sizes'],
  unit: string,
  prepare: (size: number) => Work | Promise<Work>,
): Row {
  const run = ({ args }: Work): Promise<number> => seconds(() => runCommand(...name.split(' '), ...args));
  const time: Row['time'] = async () => {
    const [small, large] = [await prepare(sizes[0]), await prepare(sizes[1])];
    return [await run(small), await run(large), large.call && (await seconds(large.call))];
  };
  return { name, sizes, unit, time };
}

export async function drain(results: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of results);
}

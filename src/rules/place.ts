import { HustingsError } from '../errors.ts';

export type Path = readonly PropertyKey[];

/** A spot in a rule file, which a refusal can point at. */
export class Place {
  constructor(
    private readonly file: string,
    private readonly lineOf: (path: Path) => number,
    private readonly path: Path = [],
  ) {}

  at(...keys: Path): Place {
    return new Place(this.file, this.lineOf, [...this.path, ...keys]);
  }

  refuse(cause: string): never {
    throw new HustingsError('invalid_rules', `${this}: ${cause}`);
  }

  get line(): number {
    return this.lineOf(this.path);
  }

  toString(): string {
    return `${this.file}:${this.line}`;
  }
}

export function lineIn(file: string, line: number): Place {
  return new Place(file, () => line);
}

export interface Placed<T> {
  value: T;
  place: Place;
}

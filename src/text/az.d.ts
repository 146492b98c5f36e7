declare module 'az' {
  interface Tag {
    /** Grammemes of the word, such as `NOUN` and `Surn`. */
    stat: string[];
    /** Grammemes of the form, such as `plur` and `gent`. */
    flex: string[];
  }
  interface Parse {
    word: string;
    tag: Tag;
    score: number;
    normalize(keepPartOfSpeech?: boolean): Parse | false;
    /** The form with this number, from 0 to `formCnt`. */
    inflect(form: number): Parse;
    formCnt: number;
    toString(): string;
  }
  interface Options {
    ignoreCase?: boolean;
    stutter?: number;
    parsers?: string[];
  }
  const Az: {
    Morph: ((word: string, options?: Options) => Parse[]) & { init(done: (error?: Error) => void): void };
  };
  export default Az;
}

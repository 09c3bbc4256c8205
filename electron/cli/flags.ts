/** A game's own flags. Games may share a flag's name, so its text is read once the game is known. */
import { parseList, parseWord, reading } from './usage.ts';

export interface Flag<Value> {
  /** As in "<cards>". Empty for a switch. */
  takes: string;
  help: string;
  parse(text: string, earlier?: Value): Value;
}

/** The key `afterSplit` is the flag `--after-split`. */
export type Flags<Values = Record<string, unknown>> = { [Key in keyof Values]: Flag<Values[Key]> };

/** What followed each flag, every time that it was given. */
export type Typed = Record<string, string[]>;

export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

export function choice<Word extends string>(words: readonly Word[], help: string): Flag<Word> {
  const parse = (text: string): Word => parseWord(text, words, 'The choice');
  return { takes: `<${words.join('|')}>`, help, parse };
}

export function list(takes: string, help: string): Flag<string[]> {
  return { takes, help, parse: parseList };
}

/** Beside a plain comma, any other is part of a file's name. */
export function fileList(takes: string, help: string): Flag<string[]> {
  const parse: Flag<string[]>['parse'] = (text, earlier) =>
    parseList(text, earlier, text.includes(',') ? /,/ : undefined);
  return { takes, help, parse };
}

export function word(takes: string, help: string): Flag<string> {
  return { takes, help, parse: (text) => text.trim() };
}

/** Holds only the flags that were given. */
export function readFlags<Values>(flags: Flags<Values>, typed: Typed): Partial<Values> {
  const values: Partial<Values> = {};
  for (const key in flags) {
    for (const text of typed[key] ?? []) {
      values[key] = reading(flagName(key), () => flags[key].parse(text, values[key]));
    }
  }
  return values;
}

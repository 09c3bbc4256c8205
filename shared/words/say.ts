/** Makes sentences of messages. The catalogue types each code's values. */
import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat, type Formats } from 'intl-messageformat';
import { ENGLISH } from './english.ts';
import type { Message, Value } from './message.ts';

export type Code = keyof typeof ENGLISH;

type ValuesOf<Text> = Text extends string
  ? GetICUArgs<Text, { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }>
  : never;
type Values<C extends Code> = ValuesOf<(typeof ENGLISH)[C]>;
type Rest<C extends Code> = keyof Values<C> extends never ? [] : [values: Values<C>];

export const LOCALE = 'en-GB';

const DOLLARS = { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' } as const;
const WHOLE = { trailingZeroDisplay: 'stripIfInteger' } as const;
const CENTS = { minimumFractionDigits: 2, maximumFractionDigits: 2 } as const;
const SIGNED = { signDisplay: 'exceptZero' } as const;
/** A loss that rounds to nothing has no minus sign. */
const UNSIGNED = { signDisplay: 'negative' } as const;

/** For `{amount, number, dollars}`. */
const NUMBERS = {
  /** $1,025, and $37.50. */
  dollars: { ...DOLLARS, ...WHOLE, ...UNSIGNED },
  /** $25.00. */
  cents: { ...DOLLARS, ...UNSIGNED },
  /** +$25. */
  net: { ...DOLLARS, ...WHOLE, ...SIGNED },
  netCents: { ...DOLLARS, ...SIGNED },
  /** A tournament's: 1,025, and 37.50. */
  chips: { ...CENTS, ...WHOLE, ...UNSIGNED },
  netChips: { ...CENTS, ...WHOLE, ...SIGNED },
  /** +25. */
  signed: SIGNED,
  signedHundredths: { ...CENTS, ...SIGNED },
  hundredths: { ...CENTS, ...UNSIGNED },
};

/** `Intl` writes a hyphen, which is too short beside figures and lets a line break. */
function numberFormat(options?: object): Intl.NumberFormat {
  const { format } = new Intl.NumberFormat(LOCALE, options);
  return { format: (value: number) => format(value).replace('-', '−') } as Intl.NumberFormat;
}

function remembering<Made>(
  make: (options?: object) => Made,
): (_?: unknown, options?: object) => Made {
  const made = new Map<string | undefined, Made>();
  return (_, options) => {
    const key = JSON.stringify(options);
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key) as Made;
  };
}

const formatters = {
  getNumberFormat: remembering(numberFormat),
  getDateTimeFormat: remembering((options) => new Intl.DateTimeFormat(LOCALE, options)),
  getPluralRules: remembering((options) => new Intl.PluralRules(LOCALE, options)),
};
const listFormat = remembering((options) => new Intl.ListFormat(LOCALE, options));
const compiled = new Map<string, IntlMessageFormat>();

function formatOf(code: string): IntlMessageFormat {
  let format = compiled.get(code);
  if (!format) {
    const formats = { number: NUMBERS } as Partial<Formats>;
    // A code from another version's saves is shown as it is.
    const text = Object.hasOwn(ENGLISH, code) ? ENGLISH[code as Code] : code;
    format = new IntlMessageFormat(text, LOCALE, formats, { ignoreTag: true, formatters });
    compiled.set(code, format);
  }
  return format;
}

function plain(value: Value): string | number {
  if (typeof value !== 'object') return value;
  if ('code' in value) return say(value);
  const [items, type] = 'or' in value ? [value.or, 'disjunction'] : [value, 'conjunction'];
  return listFormat(LOCALE, { type }).format(items.map((item) => String(plain(item))));
}

function plainValues({ values = {} }: Message): Record<string, string | number> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, plain(value)]));
}

export function msg<C extends Code>(code: C, ...[values]: Rest<C>): Message {
  return values ? { code, values: values as Message['values'] } : { code };
}

export function say(message: Message): string {
  return formatOf(message.code).format(plainValues(message)) as string;
}

/** `msg` and `say` at once, for the place where the words are shown. */
export function t<C extends Code>(code: C, ...values: Rest<C>): string {
  return say(msg(code, ...values));
}

/** The sentence in pieces, with something other than text in place of some of its values. */
export function sayAround<Part>(message: Message, parts: Record<string, Part>): (string | Part)[] {
  return formatOf(message.code)
    .formatToParts<Part>({ ...plainValues(message), ...parts })
    .map(({ value }) => value);
}

/** For words that are not ours to translate, such as the system's own for a fault. */
export function verbatim(text: string): Message {
  return msg('common.verbatim', { text });
}

/** Whole sentences, one after another. */
export function sentences(
  first: Message,
  ...rest: (Message | false | null | undefined)[]
): Message {
  return rest.reduce<Message>(
    (first, second) => (second ? msg('common.sentences', { first, second }) : first),
    first,
  );
}

/** House rules as players write them: "6D H17 DAS LS 6:5". */
import { combineTerms, hasRules, ruleOf, type Shorthand, type Term } from '#shared/house-rules.ts';
import { Refusal } from '#shared/refusal.ts';
import { plainWord } from '#shared/typed-words.ts';
import { msg } from '#shared/words/say.ts';
import { BLACKJACK_RULES, type BlackjackRules } from './rules.ts';

type Changes = Partial<BlackjackRules>;

const LONGEST_SHORTHAND = 200;
const SHORTHAND_EXAMPLE = '6D H17 DAS LS 6:5';

const WORDS: Record<string, Changes> = {
  S17: { soft17: 'stand' },
  H17: { soft17: 'hit' },
  DAS: { doubleAfterSplit: true },
  NDAS: { doubleAfterSplit: false },
  DOA: { double: 'any' },
  D9: { double: '9-11' },
  D10: { double: '10-11' },
  RSA: { resplitAces: true },
  NRSA: { resplitAces: false },
  HSA: { hitSplitAces: true },
  NHSA: { hitSplitAces: false },
  LS: { surrender: true, peek: true },
  LS10: { surrender: 'not-ace', peek: true },
  ES: { surrender: true, peek: false },
  ES10: { surrender: 'not-ace', peek: false },
  NS: { surrender: false },
  ENHC: { peek: false },
  PEEK: { peek: true },
  OBO: { originalBetsOnly: true },
};

/** The rules whose value is written out, each with what stands before and after it. */
const FIGURES = {
  decks: ['', 'D'],
  hands: ['SP', ''],
  charlie: ['', 'CC'],
  pays: ['', ''],
  penetration: ['', '%'],
} as const;
type Figured = keyof typeof FIGURES;

/** Other ways to write a word, in the order in which they are put right. */
const SPELLINGS: [RegExp, string][] = [
  [/\p{Pd}/gu, '-'],
  [/\b(?:BJ ?)?(\d) ?(?:TO|[:/-]) ?(\d)\b/g, '$1:$2'],
  [/\b(\d+)[ -]?(?:DECKS?|DK|D)\b/g, '$1D'],
  [/\b(?:SD|SINGLE[ -]DECK)\b/g, '1D'],
  [/\b(?:DD|DOUBLE[ -]DECK)\b/g, '2D'],
  [/\b(?<dealer>[SH])[ -]17\b/g, '$<dealer>17'],
  [/\bD(9|10)-11\b/g, 'D$1'],
  [/\bDA2\b/g, 'DOA'],
  [/\bLATE(?: SURRENDER)?\b/g, 'LS'],
  [/\bEARLY(?: SURRENDER)?\b/g, 'ES'],
  [/\bNO[ -]?SURRENDER\b/g, 'NS'],
  [/\bNO[ -]?PEEK\b/g, 'ENHC'],
  [/\bNO[ -]?(DAS|RSA|HSA)\b/g, 'N$1'],
  [/\b(\d+)[ -]CARD CHARLIE\b/g, '$1CC'],
  [/(\d) %/g, '$1%'],
];

function wordsIn(text: string): string[] {
  const plain = plainWord(text).toUpperCase().replace(/\s+/g, ' ');
  const spelt = SPELLINGS.reduce((sofar, [written, word]) => sofar.replace(written, word), plain);
  return spelt.split(/(?:[ ,、،;/|·•+()"'“”‘’-]|\.(?!\d))+/).filter(Boolean);
}

/** The rule that a word such as "6D" gives a figure for, whether or not it is one on offer. */
function figureIn(word: string): { name: Figured; figure: string } | undefined {
  const [, before, figure = '', after] = /^(\D*)(\d+(?::\d+)?)(\D*)$/.exec(word) ?? [];
  const name = (Object.keys(FIGURES) as Figured[]).find(
    (each) => FIGURES[each][0] === before && FIGURES[each][1] === after,
  );
  return name && figure.includes(':') === (name === 'pays') ? { name, figure } : undefined;
}

function findTerm(word: string): Term<BlackjackRules> | undefined {
  const sets = WORDS[word];
  // Original bets only means something only without a peek.
  if (sets) return { word, sets, ...(sets.originalBetsOnly && { suggests: { peek: false } }) };
  const { name, figure } = figureIn(word) ?? {};
  const value = name && ruleOf(BLACKJACK_RULES, name).values.find((it) => String(it) === figure);
  return name && value !== undefined ? { word, sets: { [name]: value } } : undefined;
}

function refuseWord(word: string): never {
  const { name } = figureIn(word) ?? {};
  if (!name)
    throw new Refusal(msg('blackjack.shorthand.unknown', { word, example: SHORTHAND_EXAMPLE }));
  const { values, subject = name } = ruleOf(BLACKJACK_RULES, name);
  const words = values.filter((value) => value !== false).map((value) => figured(name, value));
  const [lowest = '', highest = ''] = [words[0], words.at(-1)];
  throw new Refusal(
    name === 'pays'
      ? msg('rules.notOneOf', { rule: subject, choices: { or: words }, given: word })
      : msg('blackjack.shorthand.notWithin', { rule: subject, lowest, highest, word }),
  );
}

function figured(name: Figured, value: unknown): string {
  return FIGURES[name].join(String(value));
}

function findShorthand(text: string): Term<BlackjackRules> | undefined {
  const [word, ...more] = wordsIn(text.slice(0, LONGEST_SHORTHAND));
  return word && more.length === 0 ? findTerm(word) : undefined;
}

function shorthandTerms(text: string): Term<BlackjackRules>[] {
  if (text.length > LONGEST_SHORTHAND) {
    throw new Refusal(msg('blackjack.shorthand.tooLong', { most: LONGEST_SHORTHAND }));
  }
  const words = wordsIn(text);
  if (words.length === 0)
    throw new Refusal(msg('blackjack.shorthand.empty', { example: SHORTHAND_EXAMPLE }));
  return words.map((word) => findTerm(word) ?? refuseWord(word));
}

export const SHORTHAND: Shorthand<BlackjackRules> = {
  example: SHORTHAND_EXAMPLE,
  read: shorthandTerms,
  find: findShorthand,
};

/** The rules that it does not name are the default ones. */
export function readShorthand(text: string): BlackjackRules {
  return { ...BLACKJACK_RULES.defaults, ...combineTerms(shorthandTerms(text)) };
}

/** What players always say, and whatever else is not the default. It leaves out the limits. */
export function writeShorthand(rules: BlackjackRules): string {
  const oneOf = (...words: string[]): string | undefined =>
    words.find((word) => hasRules(rules, WORDS[word] as Changes));
  const unusual = (name: Figured): string | false =>
    rules[name] !== BLACKJACK_RULES.defaults[name] && figured(name, rules[name]);
  return [
    figured('decks', rules.decks),
    oneOf('S17', 'H17'),
    oneOf('D9', 'D10'),
    oneOf('DAS', 'NDAS'),
    unusual('hands'),
    oneOf('RSA'),
    oneOf('HSA'),
    oneOf('ENHC', ...(rules.originalBetsOnly ? ['PEEK'] : [])),
    oneOf('OBO'),
    oneOf('LS', 'LS10', 'ES', 'ES10'),
    unusual('charlie'),
    figured('pays', rules.pays),
    unusual('penetration'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a `play` command asks for, read from its arguments alone. */
import { AGES, DUEL_COMPUTERS, GOLDDUKE_COMPUTERS } from '#shared/games.ts';
import type { Age, Computer, Game, LeadRule, Mode, TieRule } from '#shared/games.ts';
import { parsePoints } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseCard } from '#engine/goldduke/stacked-deck.ts';
import { checkSeatCount } from '#engine/goldduke/table.ts';
import { parseName } from '#host/names.ts';
import { formatCount } from '../figures.ts';
import { findWord, parseWord, reading, refuseOtherGame, UsageError } from '../usage.ts';

export interface Rules {
  ties?: TieRule;
  mode?: Mode;
  lead?: LeadRule;
}

export interface PlayOptions extends Rules {
  players?: string[];
  cards?: string[];
  json?: boolean;
}

/** One item of `--players`. */
export interface Entrant {
  name: string;
  /** Null for a person. */
  computer: Computer | null;
  age?: Age;
}

export interface PlayRequest {
  game: Game;
  /** Undefined if `--players` was left out. */
  entrants: Entrant[] | undefined;
  /** Only those that were given. */
  rules: Rules;
  cards: string[] | undefined;
}

const MOST_SET_CARDS = 10_000;

/** Null for `play` with no arguments. */
export function readRequest(game: Game | undefined, options: PlayOptions): PlayRequest | null {
  const { json: _, players, cards, ...rules } = options;
  if (!game) {
    if (!players && !cards && Object.keys(rules).length === 0) return null;
    throw new UsageError('Name the game after "play": goldduke or twenty-one.');
  }
  refuseOtherGame(game, rules, { goldduke: ['ties'], 'twenty-one': ['mode', 'lead'] });
  if (cards) reading('--cards', () => checkCards(game, cards));
  const entrants = players && reading('--players', () => parseEntrants(game, players));
  return { game, entrants, rules, cards };
}

/** Whether a card can be drawn where it falls shows only when it is dealt. */
function checkCards(game: Game, cards: string[]): void {
  if (cards.length === 0 || cards.length > MOST_SET_CARDS) {
    throw new Refusal(`A set deal has 1 to ${formatCount(MOST_SET_CARDS)} cards.`);
  }
  for (const card of cards) {
    if (game === 'goldduke') parseCard(card);
    else reading(`--cards "${card}"`, () => parsePoints(card));
  }
}

function parseEntrants(game: Game, items: string[]): Entrant[] {
  if (game === 'goldduke') checkSeatCount(items.length);
  else if (items.length !== 2) {
    throw new Refusal(`Twenty-One seats 2 players, not ${items.length}.`);
  }
  const names: string[] = [];
  return items.map((item) => {
    const [text = '', ...words] = item.split(':');
    const name = parseName(text, names);
    names.push(name);
    return { name, ...parseKind(game, words) };
  });
}

function parseKind(game: Game, words: string[]): Omit<Entrant, 'name'> {
  const age =
    game === 'goldduke' ? undefined : words.map((word) => findWord(word, AGES)).find(Boolean);
  const rest = words.filter((word) => !age || !findWord(word, [age])).join(':');
  if (words.length === (age ? 1 : 0)) return { computer: null, age };
  const kinds = game === 'goldduke' ? GOLDDUKE_COMPUTERS : DUEL_COMPUTERS;
  const what =
    game === 'goldduke' ? 'A computer' : `A seat is ${AGES.join(' or ')}, and a computer`;
  return { computer: parseWord<Computer>(rest, kinds, what), age };
}

/** As it would be typed. */
export function describeEntrant({ name, age, computer }: Entrant): string {
  return [name, age, computer].filter(Boolean).join(':');
}

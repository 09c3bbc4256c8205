/**
 * The favours and the Duke's tricks, which together are the twists. Each is data, which the engine
 * obeys and the solver values. A table's rules name those in force, and ordinary rules name none.
 */
import { RANKS, SUITS, type Rank } from '#shared/cards.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';

/** What must all be true of a finished hand. */
export interface When {
  blackjack?: boolean;
  doubled?: true;
  split?: true;
  /** It ends on one of these. */
  totals?: readonly number[];
  totalAtMost?: number;
  cardsAtLeast?: number;
  /** So many cards of these points, or more. An ace is 11. */
  holds?: { points: number; copies: number };
  /** The dealer ends on one of these. Like `leads`, it is only for a hand that waited for that. */
  dealer?: readonly number[];
  /** The hand's total less the dealer's is one of these, and neither is bust. */
  leads?: readonly number[];
  dealerBlackjack?: true;
}

export interface Effect {
  /** Ordinary house rules. */
  sets?: { charlie?: 5; soft17?: 'stand' };
  /** How many times as many there are of these ranks. */
  shoe?: Partial<Record<Rank, number>>;
  /** Such a hand ends this way instead. */
  ends?: { when: When; as: 'win' | 'push' | 'lose' };
  /** Such a hand's win is multiplied. Whole numbers keep every payout in whole chips. */
  pays?: { when: When; times: number };
  dealerStandsOn?: number;
  dealerShowsBoth?: true;
  doubling?: 'late' | 'never';
  /** The favours that a trick puts out of force. */
  overrules?: readonly string[];
}

const holding = (points: number, copies = 1): When => ({ holds: { points, copies } });

const FAVOUR_EFFECTS = {
  ties: {
    ends: { when: { leads: [0] }, as: 'win' },
    pays: { when: { leads: [0], totals: [20, 21] }, times: 2 },
  },
  nearMiss: { ends: { when: { leads: [-1, -2] }, as: 'push' } },
  softLanding: { ends: { when: { totals: [22, 23] }, as: 'push' } },
  turnabout: {
    ends: { when: { dealerBlackjack: true }, as: 'win' },
    pays: { when: { dealerBlackjack: true }, times: 2 },
  },
  openHand: { dealerShowsBoth: true, pays: { when: { dealer: [19, 20] }, times: 2 } },
  sixteen: {
    sets: { soft17: 'stand' },
    dealerStandsOn: 16,
    pays: { when: { dealer: [16] }, times: 2 },
  },
  lateDouble: { doubling: 'late', pays: { when: { doubled: true, cardsAtLeast: 4 }, times: 2 } },
  fiveCards: { sets: { charlie: 5 }, pays: { when: { cardsAtLeast: 5 }, times: 3 } },
  richBlackjack: { pays: { when: { blackjack: true }, times: 3 } },
  twentyOne: { pays: { when: { totals: [21], blackjack: false }, times: 2 } },
  longHand: { pays: { when: { cardsAtLeast: 4 }, times: 3 } },
  luckySeven: { pays: { when: holding(7), times: 2 } },
  aceHigh: { pays: { when: { ...holding(11), blackjack: false }, times: 2 } },
  underdog: { pays: { when: { totalAtMost: 16 }, times: 2 } },
  photoFinish: { pays: { when: { leads: [1, 2] }, times: 2 } },
  bigBust: { pays: { when: { dealer: [24, 25, 26] }, times: 2 } },
  splitWins: { pays: { when: { split: true }, times: 2 } },
  twenty: { pays: { when: { totals: [20] }, times: 2 } },
  eights: { pays: { when: holding(8), times: 2 } },
  seventeen: { pays: { when: { totals: [17] }, times: 4 } },
  wideLead: { pays: { when: { leads: [3, 4, 5] }, times: 3 } },
  noFives: { shoe: { 4: 0, 5: 0, 6: 0 } },
  moreAces: { shoe: { A: 2 }, pays: { when: { blackjack: true }, times: 2 } },
  moreCourts: { shoe: { K: 2 }, pays: { when: holding(10, 2), times: 2 } },
  moreSevens: { shoe: { 7: 2 }, pays: { when: holding(7, 2), times: 5 } },
  moreTwos: { shoe: { 2: 2 }, pays: { when: holding(2, 2), times: 5 } },
  moreThrees: { shoe: { 3: 2 }, pays: { when: holding(3), times: 2 } },
} as const satisfies Record<string, Effect>;

const TRICK_EFFECTS = {
  tiesHis: { ends: { when: { leads: [0] }, as: 'lose' }, overrules: ['ties'] },
  noDouble: { doubling: 'never', overrules: ['lateDouble'] },
  push22: { ends: { when: { dealer: [22] }, as: 'push' } },
  thinTens: {
    shoe: { 10: 0, A: 0 },
    overrules: ['moreAces', 'aceHigh', 'richBlackjack', 'turnabout'],
  },
  meanBlackjack: { ends: { when: { blackjack: true }, as: 'push' }, overrules: ['richBlackjack'] },
  closeCall: { ends: { when: { leads: [1] }, as: 'push' } },
} as const satisfies Record<string, Effect>;

export type Favour = keyof typeof FAVOUR_EFFECTS;
export type Trick = keyof typeof TRICK_EFFECTS;
export type Twist = Favour | Trick;

export const FAVOURS = Object.keys(FAVOUR_EFFECTS) as readonly Favour[];
export const TRICKS = Object.keys(TRICK_EFFECTS) as readonly Trick[];
/** In the order in which they act on a hand. */
export const TWISTS: readonly Twist[] = [...FAVOURS, ...TRICKS];
export const EFFECTS: Record<Twist, Effect> = { ...FAVOUR_EFFECTS, ...TRICK_EFFECTS };

export interface Twisted {
  /** Those in force, with spaces between them. Ordinary rules have no such field. */
  twists?: string;
}

/** What one twist added to a hand's result, or took from it. */
export interface TwistPaid {
  twist: Twist;
  amount: number;
  /** What it multiplied the win by, if it did. */
  times?: number;
}

export function twistName(twist: Twist): Message {
  return msg(`twist.${twist}.name`);
}

export function twistLine(twist: Twist): Message {
  return msg(`twist.${twist}.line`);
}

export function kindOf(twist: Twist): 'shoe' | 'pays' | 'rule' {
  const { shoe, pays, ...rest } = EFFECTS[twist];
  return shoe ? 'shoe' : pays && Object.keys(rest).length === 0 ? 'pays' : 'rule';
}

/** A trick has the last word over a favour that says the opposite. */
export function isOverruled(favour: Twist, tricks: Trick | readonly Twist[] | null): boolean {
  return [tricks ?? []].flat().some((trick) => EFFECTS[trick].overrules?.includes(favour));
}

/** Ordinary rules, with these favours and tricks. The dealer peeks, as every twist assumes. */
export function withTwists<Rules extends Twisted & { peek: boolean }>(
  rules: Rules,
  favours: readonly Twist[],
  tricks: Trick | readonly Trick[] | null = null,
): Rules {
  const chosen = [...favours, ...[tricks ?? []].flat()];
  const twists = TWISTS.filter((twist) => chosen.includes(twist) && !isOverruled(twist, chosen));
  if (twists.length === 0) return rules;
  const set = twists.reduce((all, twist) => ({ ...all, ...EFFECTS[twist].sets }), rules);
  return { ...set, peek: true, twists: twists.join(' ') };
}

export function twistsOf({ twists }: Twisted): Twist[] {
  return twists ? (twists.split(' ') as Twist[]) : [];
}

/** All that a table's twists do together. */
export interface InForce extends Pick<Effect, 'dealerStandsOn' | 'dealerShowsBoth' | 'doubling'> {
  endings: ({ twist: Twist } & NonNullable<Effect['ends']>)[];
  bonuses: ({ twist: Twist } & NonNullable<Effect['pays']>)[];
  /** What each deck has become: 52 counts, and their sum. */
  deck: readonly number[];
  deckSize: number;
}

function combine(twists: readonly Twist[]): InForce {
  const effects = twists.map((twist) => ({ twist, ...EFFECTS[twist] }));
  const suit = RANKS.map((rank) =>
    effects.reduce((copies, { shoe }) => copies * (shoe?.[rank] ?? 1), 1),
  );
  const deck = SUITS.flatMap(() => suit);
  const last = <Name extends keyof Effect>(name: Name): Effect[Name] | undefined =>
    effects.findLast((effect) => name in effect)?.[name];
  return {
    dealerStandsOn: last('dealerStandsOn'),
    dealerShowsBoth: last('dealerShowsBoth'),
    doubling: last('doubling'),
    endings: effects.flatMap(({ twist, ends }) => (ends ? { twist, ...ends } : [])),
    bonuses: effects.flatMap(({ twist, pays }) => (pays ? { twist, ...pays } : [])),
    deck,
    deckSize: deck.reduce((sum, copies) => sum + copies),
  };
}

const NONE = combine([]);
let latest = { twists: '', combined: NONE };

/** It is asked for at every card, and nearly always about the same rules as before. */
export function inForce({ twists }: Twisted): InForce {
  if (twists === undefined) return NONE;
  if (twists !== latest.twists) latest = { twists, combined: combine(twistsOf({ twists })) };
  return latest.combined;
}

/** How many of each of the 52 cards a full shoe holds: 2 to ace, suit by suit. */
export function shoeOf(rules: Twisted & { decks: number }): number[] {
  return inForce(rules).deck.map((copies) => copies * rules.decks);
}

/** Those 52 counts, or a carry's, summed over the suits. */
export function byRank(copies: readonly number[]): { rank: Rank; count: number }[] {
  return RANKS.map((rank, place) => ({
    rank,
    count: SUITS.reduce((sum, _, suit) => sum + (copies[suit * RANKS.length + place] as number), 0),
  }));
}

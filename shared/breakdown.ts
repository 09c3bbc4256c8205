/** A result in its parts, in figures that still add up once they are rounded, and in words. */
import { addMoney, rounded, ROUNDING } from './numbers.ts';
import type { Message } from './words/message.ts';
import { msg } from './words/say.ts';

/**
 * What a result is made of. Each part is signed, and together they add up to it.
 * - `edge` and `seat`: what the seat was worth before the deal, against the dealer and head to head.
 * - `shoe`: what the cards left added to that, by estimate, and any side bet that they made good.
 * - `gifts` and `errors`: what the opponent's choices gave away, and the player's own.
 * - `forgone`: what perfect play would have added to the player's standard. It is no error.
 * - `ungraded`: the results of rounds that do not verify, which cannot be broken down.
 */
export const PARTS = [
  'edge',
  'shoe',
  'seat',
  'gifts',
  'errors',
  'forgone',
  'luck',
  'ungraded',
] as const;
export type Part = (typeof PARTS)[number];
export type Breakdown = Record<Part, number>;

export function emptyBreakdown(): Breakdown {
  return { edge: 0, shoe: 0, seat: 0, gifts: 0, errors: 0, forgone: 0, luck: 0, ungraded: 0 };
}

/**
 * To dollars or to cents. Each part is rounded as it would be alone, which is how a list shows it,
 * until the sum needs some to round the other way: luck first, and mistakes last.
 */
export function roundBreakdown(breakdown: Breakdown, decimals: 0 | 2): Breakdown {
  const scale = 10 ** decimals;
  const unitsOf = (part: Part): number => Math.round(rounded(breakdown[part], decimals) * scale);
  const restOf = (part: Part): number => breakdown[part] * scale - unitsOf(part);
  const spare = Math.round(PARTS.reduce((sum, part) => sum + restOf(part), 0));
  const step = Math.sign(spare);
  const others = PARTS.filter((part) => part !== 'luck' && part !== 'errors');
  const yielding = (['luck', ...others, 'errors'] satisfies Part[])
    .filter((part) => restOf(part) * step > ROUNDING)
    .slice(0, Math.abs(spare));
  const parts = emptyBreakdown();
  for (const part of PARTS) {
    parts[part] = (unitsOf(part) + (yielding.includes(part) ? step : 0)) / scale;
  }
  return parts;
}

/** A balance less the luck that is shown beside it: in cents only if the result has any. */
export function withoutLuck(balance: number, breakdown: Breakdown, net: number): number {
  return addMoney(balance, -roundBreakdown(breakdown, Number.isInteger(net) ? 0 : 2).luck);
}

export interface Explanation {
  /** The words that stand out: "Up $470," or "Even." */
  standing: Message;
  /** The whole sentence around them, where there is more to say: "Up $470, mostly by luck." */
  explained: Message | null;
}

/**
 * The cause is the largest of the parts that pull the same way. `ladder` is one more of them: its
 * prizes less its entries.
 */
export function explainBreakdown(breakdown: Breakdown, ladder: number = 0): Explanation {
  const parts = Object.entries({ ...breakdown, [ladder > 0 ? 'prizes' : 'entries']: ladder });
  const net = rounded(
    parts.reduce((sum, [, amount]) => sum + amount, 0),
    2,
  );
  if (net === 0) return { standing: msg('history.even'), explained: null };
  const pulls = parts.map(([cause, amount]) => ({
    cause,
    pull: Math.max(amount * Math.sign(net), 0),
  }));
  const { cause, pull } = pulls.reduce((most, each) => (each.pull > most.pull ? each : most));
  const isMost = 2 * pull > pulls.reduce((sum, each) => sum + each.pull, 0);
  const standing = msg(net > 0 ? 'history.up' : 'history.down', { amount: Math.abs(net) });
  const share = isMost ? 'most' : 'part';
  return { standing, explained: msg('history.cause', { standing, share, cause }) };
}

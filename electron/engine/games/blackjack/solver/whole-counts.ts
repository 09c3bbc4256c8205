/** The whole counts that a system goes by: how often each is met, and what it says of the shoe. */
import { sizeOf } from '#engine/cards/shoe.ts';
import { deviationOf, HI_LO, type CountSystem } from '#shared/games/blackjack/count-systems.ts';
import { DEFAULT_RULES } from '../rules.ts';
import { trueCountAt } from './count.ts';
import { DECK_SIZE } from './left.ts';

/** In Hi-Lo's true counts, either side of zero. */
const REACH = 10;
/** Always the usual share, so that a person's indices do not change with the cut card. */
const SHARE_DEALT = DEFAULT_RULES.penetration / 100;
const DEPTHS = 24;
/** In standard deviations. */
const FURTHEST = 5;
/** The share of hands, at either end, whose running counts are too rare to have indices. */
const RARE = 0.0005;

export interface WholeCount {
  count: number;
  /** Of all hands. The two ends take in the counts beyond them. */
  share: number;
  /** Of the average shoe at this count. */
  trueCount: number;
}

/** How many of this system's true counts make one of Hi-Lo's. */
export function scaleOf({ tags }: CountSystem): number {
  return deviationOf(tags) / deviationOf(HI_LO.tags);
}

/** The furthest true count at which indices are looked for. */
export function reachOf(system: CountSystem): number {
  return REACH * scaleOf(system);
}

/** From the lowest, with none left out. */
export function wholeCountsOf(system: CountSystem, decks: number): WholeCount[] {
  const met = countsMet(system, decks);
  const reach = Math.round(reachOf(system));
  let below = 0;
  const isKept = met.map(({ count, share, trueCount }) => {
    below += share;
    if (system.isBalanced) return Math.abs(count) <= reach;
    return below > RARE && below - share < 1 - RARE && Math.abs(trueCount) <= reach + 1;
  });
  const [first, last] = [isKept.indexOf(true), isKept.lastIndexOf(true)];
  let richest = -Infinity;
  return met.slice(first, last + 1).map((whole, at) => {
    const place = first + at;
    const taken = met.slice(place === first ? 0 : place, place === last ? undefined : place + 1);
    // A higher count never stands for a poorer shoe, or a play could have several indices.
    richest = Math.max(richest, whole.trueCount);
    return { ...whole, share: sizeOf(taken.map(({ share }) => share)), trueCount: richest };
  });
}

/** At each depth of the shoe, the sum of the tags dealt is close to normal. */
function countsMet(system: CountSystem, decks: number): WholeCount[] {
  const { tags, deckSum, isBalanced } = system;
  const size = decks * DECK_SIZE;
  // Counts are rounded down, so each stands for the middle of those that it takes in.
  const middle = isBalanced ? 0.5 : tags.every(Number.isInteger) ? 0 : 0.25;
  const sums = new Map<number, { share: number; trueCounts: number }>();

  for (let depth = 0.5; depth < DEPTHS; depth++) {
    const dealt = (size * SHARE_DEALT * depth) / DEPTHS;
    const left = size - dealt;
    const ofRunning = deviationOf(tags) * Math.sqrt((dealt * left) / (size - 1));
    const deviation = isBalanced ? (ofRunning * DECK_SIZE) / left : ofRunning;
    const mean = deckSum * (1 - left / DECK_SIZE);
    const width = Math.ceil(FURTHEST * deviation);
    const counts = Array.from({ length: 2 * width + 1 }, (_, at) => Math.round(mean) - width + at);
    const weights = counts.map((count) =>
      Math.exp(-(((count + middle - mean) / deviation) ** 2) / 2),
    );
    const total = sizeOf(weights) * DEPTHS;
    counts.forEach((count, at) => {
      const sum = sums.get(count) ?? { share: 0, trueCounts: 0 };
      const share = (weights[at] as number) / total;
      sum.share += share;
      sum.trueCounts += share * trueCountAt(system, count + middle, left);
      sums.set(count, sum);
    });
  }

  const lowest = Math.min(...sums.keys());
  let trueCount = 0;
  return Array.from({ length: Math.max(...sums.keys()) - lowest + 1 }, (_, at) => {
    const count = lowest + at;
    const { share = 0, trueCounts = 0 } = sums.get(count) ?? {};
    if (isBalanced) trueCount = count + middle;
    else if (share > 0) trueCount = trueCounts / share;
    return { count, share, trueCount };
  });
}

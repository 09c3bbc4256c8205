import type { Random } from '../random.ts';
import type { Weighted } from './charting.ts';

const STEPS = 2 ** 30;

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random.below(STEPS) / STEPS;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)] as Item;
}

export function weightOf(items: readonly Weighted<unknown>[]): number {
  return items.reduce((sum, { weight }) => sum + weight, 0);
}

/** In a random order, in which heavier items tend to come earlier. */
export function byLot<Item>(items: readonly Weighted<Item>[], random: Random): Item[] {
  return items
    .map(({ item, weight }) => ({ item, wait: -Math.log(1 - fraction(random)) / weight }))
    .sort((first, second) => first.wait - second.wait)
    .map(({ item }) => item);
}

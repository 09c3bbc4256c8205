/** What a round is worth to a lone seat, before the deal and without insurance. */
import { inForce } from '#shared/games/blackjack/twists.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { holdingOf, type Holding } from './holdings.ts';
import { CARDS, chanceOf, without, type Left } from './left.ts';
import { Play, type Plan } from './play.ts';
import { Unseen } from './unseen.ts';

/** With the best play, unless there is a plan. */
export function roundValue(rules: BlackjackRules, left: Left, plan?: Plan): number {
  let value = 0;
  for (const [unseen, chance] of dealerStarts(rules, left)) {
    value += chance * valueAgainst(plan ? Play.planned(unseen, plan) : Play.best(unseen));
  }
  return value;
}

/** All that the dealer can show, with its chance. */
function* dealerStarts(rules: BlackjackRules, left: Left): Generator<[Unseen, number]> {
  for (const up of CARDS) {
    const [chance, rest] = [chanceOf(left, up), without(left, up)];
    if (chance === 0) continue;
    if (!inForce(rules).dealerShowsBoth) {
      yield [unseenAfter(rules, left, up), chance];
      continue;
    }
    for (const shown of CARDS.slice(0, up + 1)) {
      const both = (shown === up ? 1 : 2) * chance * chanceOf(rest, shown);
      if (both > 0) yield [new Unseen(rules, up, without(rest, shown), { shown }), both];
    }
  }
}

export function unseenAfter(rules: BlackjackRules, left: Left, up: number): Unseen {
  return new Unseen(rules, up, without(left, up));
}

/** Once what the dealer shows is known. */
export function valueAgainst(play: Play): number {
  let value = 0;
  for (const [holding, chance] of firstTwoCards(play.unseen)) {
    value += chance * play.dealt(holding);
  }
  return value;
}

/** Each holding that can be dealt, with its chance. */
export function firstTwoCards(unseen: Unseen): Map<Holding, number> {
  const dealt = new Map<Holding, number>();
  for (const first of CARDS) {
    for (const second of CARDS) {
      const chance =
        unseen.chance(holdingOf([]), first) * unseen.chance(holdingOf([first]), second);
      const holding = holdingOf([first, second]);
      if (chance > 0) dealt.set(holding, chance + (dealt.get(holding) ?? 0));
    }
  }
  return dealt;
}

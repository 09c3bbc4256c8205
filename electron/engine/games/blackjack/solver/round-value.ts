/** What a round is worth to a lone seat, before the deal and without insurance. */
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { holdingOf, type Holding } from './holdings.ts';
import { CARDS, chanceOf, without, type Left } from './left.ts';
import { Play, type Plan } from './play.ts';
import { Unseen } from './unseen.ts';

/** With the best play, unless there is a plan. */
export function roundValue(rules: BlackjackRules, left: Left, plan?: Plan): number {
  return CARDS.reduce((value, up) => {
    const chance = chanceOf(left, up);
    if (chance === 0) return value;
    const unseen = unseenAfter(rules, left, up);
    return value + chance * valueAgainst(plan ? Play.planned(unseen, plan) : Play.best(unseen));
  }, 0);
}

export function unseenAfter(rules: BlackjackRules, left: Left, up: number): Unseen {
  return new Unseen(rules, up, without(left, up));
}

/** Once the dealer's card is known. */
export function valueAgainst(play: Play): number {
  let value = 0;
  for (const [holding, chance] of firstTwoCards(play.unseen)) {
    value += chance * (play.worth(holding) - play.unseen.lostAside(holding));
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

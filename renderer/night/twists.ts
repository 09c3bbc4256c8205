/** The favours and tricks, as the window shows them. The night's view gives only their ids. */
import {
  EFFECTS,
  kindOf,
  TRICKS,
  twistLine,
  twistName,
  type Twist,
} from '#shared/games/blackjack/twists.ts';
import { addMoney } from '#shared/numbers.ts';
import { settlementOf, type RoundProgress } from '#shared/round.ts';
import type { BlackjackSettlement } from '#shared/games/blackjack/types.ts';
import { say, t } from '#shared/words/say.ts';
import { PICTURES, type Scene } from './pictures.ts';

const ENAMELS = { pays: '#7a1626', rule: '#1b376e', shoe: '#0f5a3a', trick: '#3a0a12' };

export interface TwistFace {
  name: string;
  line: string;
  isTrick: boolean;
  /** The ground of its picture, which says what kind it is. */
  enamel: string;
  scene: Scene;
}

export function faceOf(id: string): TwistFace {
  const twist = id as Twist;
  const isTrick = TRICKS.some((trick) => trick === twist);
  const times = EFFECTS[twist].pays?.times;
  return {
    name: say(twistName(twist)),
    line: say(twistLine(twist)),
    isTrick,
    enamel: ENAMELS[isTrick ? 'trick' : kindOf(twist)],
    scene: times ? { ...PICTURES[twist], seal: t('night.times', { times }) } : PICTURES[twist],
  };
}

/** What each twist added to a settled round, or took from it, over all of its hands. */
export function earningsOf(round: RoundProgress | null): Record<string, number> {
  const settlement = round && (settlementOf(round) as BlackjackSettlement | undefined);
  const hands = settlement?.payouts.flatMap((payout) => payout.hands) ?? [];
  const earnings: Record<string, number> = {};
  for (const { twist, amount } of hands.flatMap(({ paid }) => paid ?? []))
    earnings[twist] = addMoney(earnings[twist] ?? 0, amount);
  return earnings;
}

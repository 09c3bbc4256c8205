/** From a stored round to what may be seen of it, and to what the history records of it. */
import { cardCode } from '#shared/cards.ts';
import { POINT } from '#shared/numbers.ts';
import type {
  DuelEvent,
  GoldDukeEvent,
  RoundProgress,
  RoundView,
  SeatResult,
} from '#shared/round.ts';
import { resultsOf } from '#shared/round.ts';
import { playRound, type PlayedRound } from '#engine/round.ts';
import { SetDeal } from '#engine/set-deal.ts';
import type { StoredRound } from './saves/round-schema.ts';
import { hashOf, SeededRandom } from './seeds.ts';

export interface Replay extends PlayedRound {
  /** What a set deal has left for later rounds. */
  setCards?: readonly string[];
}

export function replay({ setup, seed, answers, setCards }: StoredRound): Replay {
  const deal = setCards && new SetDeal(setCards);
  return { ...playRound(setup, new SeededRandom(seed), answers, deal), setCards: deal?.remaining };
}

export function viewRound(round: StoredRound): RoundView {
  const { progress } = replay(round);
  const seed = progress.question ? null : round.seed;
  return { ...progress, number: round.round, seedHash: hashOf(round.seed), seed };
}

/** In the order that they were seen: "QH" in GoldDuke, and "+7.959" or "-3" in the duel. */
export function cardsOf({ events }: RoundProgress): string[] {
  return events.flatMap((event: GoldDukeEvent | DuelEvent) => {
    if ('value' in event) return `${event.kind === 'attack' ? '+' : '-'}${event.value / POINT}`;
    return 'card' in event && event.card ? cardCode(event.card) : [];
  });
}

/** Empty until the round is settled. */
export function recordedResultsOf(progress: RoundProgress): SeatResult[] {
  const results = resultsOf(progress) ?? [];
  return results.map(({ bet, total, outcome, net, cash }) => ({ bet, total, outcome, net, cash }));
}

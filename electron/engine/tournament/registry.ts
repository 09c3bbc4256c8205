import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import { BLACKJACK_CLIMB } from '../games/blackjack/ladder.ts';
import { DUKES_FINAL, GOLDDUKE_CLIMB } from '../games/goldduke/ladder.ts';
import { DUEL_CLIMB } from '../games/twenty-one/ladder.ts';
import type { LadderEvent } from './ladder.ts';

export const CLIMBS: { [G in Game]: LadderEvent<G>[] } = {
  goldduke: GOLDDUKE_CLIMB,
  'twenty-one': DUEL_CLIMB,
  blackjack: BLACKJACK_CLIMB,
};

export const FINAL: LadderEvent = DUKES_FINAL;

export const EVENTS = [...GAMES.flatMap((game): LadderEvent[] => CLIMBS[game]), FINAL];

export function eventOf(id: string): LadderEvent {
  const event = EVENTS.find((event) => event.id === id);
  if (!event) throw new Refusal('The ladder has no such event.');
  return event;
}

/** The events whose wins open this one. */
export function eventsBefore(event: LadderEvent): LadderEvent[] {
  if (event === FINAL) return GAMES.flatMap((game): LadderEvent[] => CLIMBS[game].slice(-1));
  const climb: LadderEvent[] = CLIMBS[event.game];
  return climb.slice(0, climb.indexOf(event)).slice(-1);
}

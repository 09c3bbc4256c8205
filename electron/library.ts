/** What the package exports. Every name here is a promise, and `docs/library.md` describes it. */

export { Card, type Facing } from '#engine/goldduke/card.ts';
export { Dealer } from '#engine/goldduke/dealer.ts';
export { Deck } from '#engine/goldduke/deck.ts';
export { GoldDukeDealer } from '#engine/goldduke/goldduke-dealer.ts';
export { HumanGoldDukePlayer, type Person } from '#engine/goldduke/human-player.ts';
export { Player } from '#engine/goldduke/player.ts';
export { Table, type TableOptions } from '#engine/goldduke/table.ts';

export { POINT } from '#shared/numbers.ts';
export { DuelAdapter } from '#engine/twenty-one/adapter.ts';
export { randomCards, type DrawCard } from '#engine/twenty-one/cards.ts';
export type { Decide, DuelMatch, DuelSeat, MatchOptions } from '#engine/twenty-one/match.ts';
export { AdultPlayer, DuelPlayer, YouthPlayer } from '#engine/twenty-one/player.ts';

export { Refusal } from '#shared/refusal.ts';
export { Coach } from '#engine/coach.ts';
export { createRandom } from '#host/seeds.ts';

export type { Advice, Choice } from '#shared/advice.ts';
export type { Rank, Suit } from '#shared/cards.ts';
export type { Age, Computer, LeadRule, Mode, Outcome, TieRule } from '#shared/games.ts';
export type {
  Answer,
  DuelPosition,
  GoldDukePosition,
  Opening,
  Position,
} from '#shared/position.ts';
export type { DuelEvent, GoldDukeEvent, SeatResult } from '#shared/round.ts';
export type { Random } from '#engine/random.ts';
export type { DuelBotView, GoldDukeBotView } from '#host/simulation/bots.ts';

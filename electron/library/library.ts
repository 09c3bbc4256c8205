/** What the package exports. Every name here is a promise, and `docs/library.md` describes it. */

export { Card, FACE_DOWN, FACE_UP, type Facing } from '#engine/cards/card.ts';
export { Deck, randomCards } from './chance.ts';
export type { Rank, Suit } from '#shared/cards.ts';

export { Dealer } from '#engine/games/goldduke/dealer.ts';
export { GoldDukeDealer } from '#engine/games/goldduke/goldduke-dealer.ts';

export { Player } from '#engine/games/goldduke/player.ts';
export type { GoldDukeBotView } from '#engine/games/goldduke/simulation.ts';
export type { GoldDukeEvent, GoldDukePosition, TieRule } from '#shared/games/goldduke/types.ts';
export { HumanGoldDukePlayer, Table, type Person, type TableOptions } from './goldduke-table.ts';

export type { DrawCard } from '#engine/games/twenty-one/rules.ts';
export type { Decide, DuelMatch, DuelSeat } from '#engine/games/twenty-one/match.ts';
export { AdultPlayer, DuelPlayer, YouthPlayer } from '#engine/games/twenty-one/player.ts';
export type { DuelBotView } from '#engine/games/twenty-one/simulation.ts';
export { POINT } from '#shared/games/twenty-one/points.ts';
export type { DuelEvent } from '#shared/games/twenty-one/types.ts';
export type { Age, DuelPosition, LeadRule, Mode, Opening } from '#shared/games/twenty-one/types.ts';
export { DuelAdapter, type MatchOptions, type RunOptions } from './duel-adapter.ts';

export type { Random } from '#engine/random.ts';
export { createRandom } from '#host/seeds.ts';
export { Refusal } from '#shared/refusal.ts';
export type { Outcome, SeatResult } from '#shared/round.ts';
export { Coach, Coach as BlackjackCoach } from './coach.ts';
export type { Advice, Answer, Choice, Computer, Position } from './coach.ts';
export type { BetToWin, MoveToWin, Standing } from './coach.ts';

export type { BlackjackAdvice, BlackjackHand, CountOptions } from './coach.ts';
export { BlackjackTable } from './blackjack-table.ts';
export type { BlackjackOptions, BlackjackPlayer, BlackjackResult } from './blackjack-table.ts';
export { planBlackjack, revisePlan } from './blackjack-plan.ts';
export type { BlackjackPlan, PlanOptions, PlanTerms } from './blackjack-plan.ts';
export { readShorthand, writeShorthand } from './shorthand.ts';
export type { BlackjackBetView, BlackjackBotView } from '#engine/games/blackjack/simulation.ts';
export type { BlackjackAnswer, BlackjackComputer } from '#shared/games/blackjack/types.ts';
export type { BlackjackEvent, BlackjackPosition } from '#shared/games/blackjack/types.ts';
export type { BlackjackRules } from '#shared/games/blackjack/types.ts';

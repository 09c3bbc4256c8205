/** The games, in the lobby's order. Every other layer's registry is a mapped type over this one. */
import type { Counting, Ramp } from '../coaching.ts';
import { scoreKey } from '../drills.ts';
import type { Frame } from '../frame.ts';
import type { GameSchemas } from '../game-schemas.ts';
import { gameName, type Game, type Rules } from '../game.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Range } from '../numbers.ts';
import { Refusal } from '../refusal.ts';
import type { RoundProgress } from '../round.ts';
import type { Wording } from '../wording.ts';
import { msg } from '../words/say.ts';
import { casinoWording } from './blackjack/casino-wording.ts';
import { systemOf } from './blackjack/count-systems.ts';
import { scoredAs } from './blackjack/counting.ts';
import { blackjackFrame, blackjackHands } from './blackjack/frame.ts';
import { checkRamp } from './blackjack/ramp.ts';
import { BLACKJACK_RULES } from './blackjack/rules.ts';
import { blackjackSchemas } from './blackjack/schemas.ts';
import { blackjackWording } from './blackjack/wording.ts';
import { goldDukeFrame, goldDukeHands } from './goldduke/frame.ts';
import { GOLDDUKE_RULES } from './goldduke/rules.ts';
import { goldDukeSchemas } from './goldduke/schemas.ts';
import { goldDukeWording } from './goldduke/wording.ts';
import { duelFrame, duelHands } from './twenty-one/frame.ts';
import { DUEL_RULES } from './twenty-one/rules.ts';
import { duelSchemas } from './twenty-one/schemas.ts';
import { duelWording } from './twenty-one/wording.ts';

interface SharedGame<G extends Game> {
  rules: HouseRules<Rules<G>>;
  schemas: GameSchemas<G>;
  wording: Wording<G>;
  /** Only for a game that casinos deal. */
  casinoWording?: Wording<G>;
  /** In a game where some scores depend on the person's count. */
  scoredAs?(topic: string, system?: string): string;
  /** In a game where bets can follow a count. */
  checkRamp?(ramp: Ramp, limits: Range): void;
  isBalanced?(system?: string): boolean;
  fold(round: RoundProgress<G>, shown: number, underWay: number): Frame<G>;
  hands(frame: Frame<G>, seat: number): string[];
}

const SHARED: { [G in Game]: SharedGame<G> } = {
  goldduke: {
    rules: GOLDDUKE_RULES,
    schemas: goldDukeSchemas,
    wording: goldDukeWording,
    fold: goldDukeFrame,
    hands: goldDukeHands,
  },
  'twenty-one': {
    rules: DUEL_RULES,
    schemas: duelSchemas,
    wording: duelWording,
    fold: duelFrame,
    hands: duelHands,
  },
  blackjack: {
    rules: BLACKJACK_RULES,
    schemas: blackjackSchemas,
    wording: blackjackWording,
    casinoWording,
    scoredAs,
    checkRamp,
    isBalanced: (system) => systemOf(system).isBalanced,
    fold: blackjackFrame,
    hands: blackjackHands,
  },
};

export const GAMES = Object.keys(SHARED) as [Game, ...Game[]];

export function wordingOf<G extends Game>(game: G): Wording<G> {
  return SHARED[game].wording;
}

export function hasCasinoConditions(game: Game): boolean {
  return SHARED[game].casinoWording !== undefined;
}

/** The words in which this round is told. */
export function wordingFor<G extends Game>(
  round: Pick<RoundProgress<G>, 'game' | 'casinoConditions'>,
): Wording<G> {
  const { wording, casinoWording = wording } = SHARED[round.game];
  return round.casinoConditions ? casinoWording : wording;
}

/** Where a person who counts in this way has their score at a topic. */
export function scoreKeyFor(game: Game, topic: string, counting?: Counting): string {
  return scoreKey(game, SHARED[game].scoredAs?.(topic, counting?.system) ?? topic);
}

export function checkRampFor(game: Game, ramp: Ramp, limits: Range): void {
  const shared = SHARED[game];
  if (!shared.checkRamp) throw new Refusal(msg('coach.plan.noCount', { game: gameName(game) }));
  shared.checkRamp(ramp, limits);
}

/** Which count a person's bets and indices go by. */
export function countedBy(game: Game, counting?: Counting): 'true' | 'running' {
  return SHARED[game].isBalanced?.(counting?.system) ? 'true' : 'running';
}

export function houseRulesOf<G extends Game>(game: G): HouseRules<Rules<G>> {
  return SHARED[game].rules;
}

export function schemasOf<G extends Game>(game: G): GameSchemas<G> {
  return SHARED[game].schemas;
}

/** The table once `shown` events have landed, with the next `underWay` in the air. */
export function frameOf<G extends Game>(
  round: RoundProgress<G>,
  shown: number = round.events.length,
  underWay: number = 0,
): Frame<G> {
  return SHARED[round.game].fold(round, shown, underWay);
}

/** As text, for a list: the seat's hands, and last the one that they played against. */
export function handsOf<G extends Game>(round: RoundProgress<G>, seat: number): string[] {
  return SHARED[round.game].hands(frameOf(round), seat);
}

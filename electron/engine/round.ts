/**
 * A round is a function of its setup, its randomness and its answers. To apply an answer, append it
 * and run the round again: live play, resuming, replay and verification are all this one path.
 */
import type { DuelSeatIndex } from '#shared/games.ts';
import type { Answer } from '#shared/position.ts';
import type {
  DuelEvent,
  DuelSetup,
  GoldDukeEvent,
  GoldDukeSetup,
  RoundProgress,
  RoundSetup,
} from '#shared/round.ts';
import { checkCardAnswer } from './answers.ts';
import { Deck } from './goldduke/deck.ts';
import { GoldDukeDealer } from './goldduke/goldduke-dealer.ts';
import { HumanGoldDukePlayer } from './goldduke/human-player.ts';
import { StackedDeck } from './goldduke/stacked-deck.ts';
import { Table } from './goldduke/table.ts';
import type { Random } from './random.ts';
import { Script, type Decision } from './script.ts';
import type { SetDeal } from './set-deal.ts';
import { DuelAdapter } from './twenty-one/adapter.ts';
import { randomCards, stackedCards } from './twenty-one/cards.ts';
import type { DuelSeat } from './twenty-one/match.ts';

/** Recorded with each round. Any change that would replay an old round differently must raise it. */
export const RULES_VERSION = 1;

export interface PlayedRound {
  progress: RoundProgress;
  decisions: Decision[];
}

/** Computers' answers are recorded like anyone's, so a better computer never changes an old round. */
export function playRound(
  setup: RoundSetup,
  random: Random,
  answers: readonly Answer[],
  deal?: SetDeal,
): PlayedRound {
  return setup.game === 'goldduke'
    ? playGoldDuke(setup, random, answers, deal)
    : playDuel(setup, random, answers, deal);
}

function playGoldDuke(
  setup: GoldDukeSetup,
  random: Random,
  answers: readonly Answer[],
  deal?: SetDeal,
): PlayedRound {
  const script = new Script<GoldDukeEvent>(answers);
  const players = setup.seats.map(({ name, bet, cash }, seat) => {
    const player = new HumanGoldDukePlayer(name, {
      bet: () => bet,
      wantsCard: (position) => checkCardAnswer(script.ask(seat, position)) === 1,
    });
    player.cash = cash;
    return player;
  });
  const dealer = new GoldDukeDealer(deal ? new StackedDeck(random, deal) : new Deck(random));
  const table = new Table(dealer, players, { ties: setup.ties, onEvent: script.record });
  const question = script.perform(() => table.dealer.dealHand());
  const { events, decisions } = script;
  return { progress: { game: setup.game, setup, events, question }, decisions };
}

function playDuel(
  setup: DuelSetup,
  random: Random,
  answers: readonly Answer[],
  deal?: SetDeal,
): PlayedRound {
  const script = new Script<DuelEvent>(answers);
  const adapter = new DuelAdapter(setup.mode);
  const sit = (seat: DuelSeatIndex): DuelSeat => {
    const { name, age, cash } = setup.seats[seat];
    const player = adapter.createPlayer(name, age);
    player.addCash(cash - player.cash);
    return { player, decide: (position) => script.ask(seat, position) };
  };
  const draw = deal ? stackedCards(random, deal) : randomCards(random);
  const match = adapter.startMatch([sit(0), sit(1)], draw, {
    leader: setup.leader,
    onEvent: script.record,
  });
  const question = script.perform(() => match.playRound(setup.bet));
  const { events, decisions } = script;
  return { progress: { game: setup.game, setup, events, question }, decisions };
}

/** Written from `docs/library.md`. It is compiled against the built types, and never run. */
import { BlackjackCoach, BlackjackTable, planBlackjack, revisePlan } from 'goldduke';
import type {
  BlackjackAdvice,
  BlackjackAnswer,
  BlackjackBetView,
  BlackjackBotView,
  BlackjackComputer,
  BlackjackEvent,
  BlackjackHand,
  BlackjackOptions,
  BlackjackPlayer,
  BlackjackPosition,
  BlackjackResult,
  BlackjackRules,
  RunOptions,
} from 'goldduke';
import {
  AdultPlayer,
  Card,
  Coach,
  createRandom,
  Dealer,
  Deck,
  DuelAdapter,
  GoldDukeDealer,
  HumanGoldDukePlayer,
  Player,
  POINT,
  randomCards,
  Refusal,
  Table,
  YouthPlayer,
} from 'goldduke';
import type {
  Advice,
  Age,
  Answer,
  Choice,
  Computer,
  Decide,
  DrawCard,
  DuelBotView,
  DuelEvent,
  DuelMatch,
  DuelPlayer,
  DuelPosition,
  DuelSeat,
  Facing,
  GoldDukeBotView,
  GoldDukeEvent,
  GoldDukePosition,
  LeadRule,
  MatchOptions,
  Mode,
  Opening,
  Outcome,
  Person,
  Position,
  Random,
  Rank,
  SeatResult,
  Suit,
  TableOptions,
  TieRule,
} from 'goldduke';

// A record over a union breaks if the union gains a member or loses one.
export const outcomes: Record<Outcome, number> = { win: 1, push: 0, lose: -1 };
export const computers: Record<Computer, number> = { dealer: 0, chart: 1, casual: 2, perfect: 3 };
export const words: Record<Age | Facing | LeadRule | Mode | TieRule, 0> = {
  youth: 0,
  adult: 0,
  up: 0,
  down: 0,
  alternate: 0,
  first: 0,
  regular: 0,
  hd: 0,
  push: 0,
  lose: 0,
};

export function describe(position: Position): string {
  if (position.game === 'goldduke') {
    return `${position.hand.join()} ${position.up} ${position.seen.length} ${position.ties}`;
  } else {
    const duel: DuelPosition = position;
    return `${duel.step} ${duel.mode} ${duel.me} ${duel.opponent} ${(duel.against ?? 0) / POINT}`;
  }
}

export function cardsAskedFor(answer: Answer): number {
  return typeof answer === 'number' ? answer : answer.dependent + answer.attack;
}

export function figures({ answer, value, cost, chances }: Choice): number[] {
  return [
    cardsAskedFor(answer),
    value,
    cost,
    chances.win,
    chances.push,
    chances.lose,
    chances.over,
  ];
}

function onTableEvent(event: GoldDukeEvent): string | number {
  switch (event.type) {
    case 'card':
      return event.card === null || event.over ? event.total : event.card.rank;
    case 'turn':
      return event.seat;
    case 'answer':
      return event.answer + event.seat;
    case 'reveal':
      return event.card.suit;
    case 'settled':
      return event.results.map(({ outcome, net }) => outcome + net).join();
  }
}

function onDuelEvent(event: DuelEvent): string | number {
  switch (event.type) {
    case 'card':
      return event.kind === 'attack' ? event.value : event.sums.dependent;
    case 'turn':
      return event.seat;
    case 'answer':
      return event.step + cardsAskedFor(event.answer);
    case 'turn-end':
      return event.sums.total;
    case 'settled':
      return event.results.map(({ cash }) => cash).join();
  }
}

const coach = new Coach();
const hand: GoldDukePosition = {
  game: 'goldduke',
  ties: 'push',
  total: 18,
  hand: [10, 8],
  up: 10,
  seen: [],
};
const turn: DuelPosition = {
  game: 'twenty-one',
  step: 'opening',
  mode: 'hd',
  me: 'adult',
  opponent: 'youth',
  total: 0,
  against: null,
};
const opening: Opening = { dependent: 0, attack: 2 };

export const advice: Advice[] = [hand, turn].map((position: Position) => coach.advise(position));
export const grade: 'best' | 'close' | 'inaccuracy' | 'mistake' | 'blunder' = advice[0].best.grade;
export const values: number[] = advice[0].choices.flatMap(figures);
export const move = (kind: Computer, position: Position): Answer => coach.move(kind, position);

class Cautious extends Player {
  override howMuchDoYouBet(): number {
    return Math.min(this.cash, 50);
  }
  override takeThisCard(card: Card, facing?: Facing): void {
    super.takeThisCard(card, facing);
  }
  howManyCardsDoYouWant({ total }: GoldDukePosition): number {
    return total < 15 ? 1 : 0;
  }
}

class Stacked extends Deck {
  override nextCard(): Card {
    return new Card('K' satisfies Rank, 'hearts' satisfies Suit);
  }
}

export class HighCard extends Dealer {
  dealHand(): SeatResult[] {
    this.shuffle();
    this.dealToAllPlayers('up');
    this.dealToSelf('down');
    const total = this.showMeDownCard()?.points ?? this.total;
    return this.whoAreThePlayersAtYourTable().map(({ cash }) => ({
      bet: 10,
      total,
      outcome: 'push',
      net: 0,
      cash,
    }));
  }
}

const random: Random = { below: (bound) => bound - 1 };
const person: Person = { bet: () => 10, wantsCard: ({ up }) => up > 9 };
const tableOptions: TableOptions = { ties: 'lose', onEvent: onTableEvent };
const players = [new Cautious('Cora'), new HumanGoldDukePlayer('Noah', person)];
const table = new Table(new GoldDukeDealer(new Stacked(random)), players, tableOptions);
export const results: SeatResult[] = table.dealer.dealHand();

const adapter = new DuelAdapter('hd');
const decide: Decide = (position) => coach.move('perfect', position);
const first: DuelSeat = { player: adapter.createPlayer('Ada', 'youth'), decide };
const second: DuelSeat = {
  player: new AdultPlayer('Noah'),
  decide: ({ step }) => (step === 'opening' ? opening : 0),
};
const matchOptions: MatchOptions = { lead: 'first', leader: 1, onEvent: onDuelEvent };
const draws: DrawCard[] = [randomCards(createRandom(7)), ({ lowest }) => lowest];
const match: DuelMatch = adapter.startMatch([first, second], draws[0], matchOptions);
export const pair: [SeatResult, SeatResult] = match.playRound(300);
export const winner: 0 | 1 | null = match.winner;
export const copy: DuelPlayer = new YouthPlayer('Bo').assign(first.player).copy();

export const bot = ({ total, hand, up, seen }: GoldDukeBotView): number =>
  total + up + hand[0] + seen.length;
export const duelBot = ({ step, total, against }: DuelBotView): boolean =>
  step === 'attack' && total < (against ?? 13);
export const causeOf = (error: unknown): string =>
  error instanceof Refusal ? error.code + error.message : '';

export const run = (options: RunOptions): DuelPlayer[] | null => DuelAdapter.run(options);

const rules: Partial<BlackjackRules> = { decks: 2, soft17: 'hit', resplitAces: true };
const counter: BlackjackCoach = new BlackjackCoach(rules);
const eights: BlackjackPosition = counter.position({
  hand: ['8', '8'],
  up: 'K',
} satisfies BlackjackHand);
export const split: BlackjackAdvice = counter.advise(eights);
export const charted: BlackjackAnswer = counter.move('chart' satisfies BlackjackComputer, eights);
export const worth: number[] = [
  counter.shoe(counter.left(['5'])).value,
  counter.chart().cells.length,
  counter.indices().plays.length,
];
const cora: BlackjackPlayer = {
  name: 'Cora',
  bet: (left) => (counter.count(left).trueCount >= 2 ? 40 : 10),
  decide: (position) => counter.advise(position).best.answer,
};
const options: BlackjackOptions = { rules, random, onEvent: ({ type }: BlackjackEvent) => type };
export const hands: BlackjackResult[] = new BlackjackTable([cora], options).playRound();
export const reason: string = hands[0].reason;
export const blackjackBot = ({ legal }: BlackjackBotView): BlackjackAnswer => legal[0];
export const blackjackBet = ({ limits }: BlackjackBetView): number => limits.lowest;
export const ruin: Promise<number> = planBlackjack({ rules, ramp: [{ count: 1, bet: 50 }] }).then(
  (plan) => revisePlan(plan, { hours: 8 }).tripRisk,
);

// An import that the declarations cannot resolve becomes `any`, which would accept all of the above.
// @ts-expect-error A position is not a number.
export const notPosition: Position = 1;
// @ts-expect-error A choice is not a number.
export const notChoice: Choice = 1;
// @ts-expect-error An event is not a number.
export const notEvent: GoldDukeEvent | DuelEvent = 1;
// @ts-expect-error A class of the engine is not a number.
export const notClass: Coach | Table | Player | DuelAdapter = 1;
// @ts-expect-error A house rule has its own choices.
export const notRule: Partial<BlackjackRules> = { pays: '5:1' };

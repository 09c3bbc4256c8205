import { expect, test } from 'vitest';
import * as library from './library.ts';

const { AdultPlayer, Card, Coach, createRandom, Deck, DuelAdapter, FACE_DOWN, FACE_UP } = library;
const { GoldDukeDealer, HumanGoldDukePlayer, Player, POINT, randomCards } = library;
const { Refusal, Table, YouthPlayer } = library;

const HAND = { game: 'goldduke', ties: 'push', total: 18, hand: [10, 8], up: 10, seen: [] };
const coach = new Coach();
const adapter = new DuelAdapter('regular');
const dealer = () => new GoldDukeDealer(new Deck());
const human = (wantsCard = () => false) => new HumanGoldDukePlayer('Noah', { wantsCard });
const deal = (player) => new Table(dealer(), [player]).dealer.dealHand();
const decide = ({ step }) => (step === 'opening' ? { dependent: 0, attack: 1 } : 0);
const seats = () => [new YouthPlayer(), new AdultPlayer()].map((player) => ({ player, decide }));

test.each([
  [() => new Card('k', 'hearts'), 'A rank is 2 to 10, J, Q, K or A, not "k"'],
  [() => new Card('K'), 'spades, not undefined'],
  [() => Array.from({ length: 53 }, Deck.prototype.nextCard, new Deck()), 'The deck is empty'],
  [() => new Deck(7), 'createRandom'],
  [() => new Deck({ below: Math.random }).nextCard(), 'below(52) gives a whole number'],
  [() => randomCards(Math.random), 'not a function'],
  [() => createRandom({}), 'A seed'],
  [() => createRandom(NaN), 'not NaN'],
  [() => createRandom(1).below(0), 'A bound'],
  [() => createRandom(1).below(2 ** 32), 'A bound'],
  [() => new GoldDukeDealer(), 'from a Deck'],
  [() => dealer().dealHand(), 'not at a table'],
  [() => dealer().dealToSelf(true), 'FACE_UP'],
  [() => dealer().dealToAllPlayers(), 'FACE_UP'],
  [() => dealer().dealToPlayer('Noah', FACE_UP), 'to a Player'],
  [() => dealer().takeThisCard('KH'), 'a Card'],
  [() => human().takeThisCard(null), 'a Card'],
  [() => human().takeThisCard(new Card('K', 'hearts'), 'UP'), 'not "UP"'],
  [() => new HumanGoldDukePlayer(), 'A name is text'],
  [() => new HumanGoldDukePlayer('Noah', {}), 'wantsCard must be a function'],
  [() => deal(human(async () => false)), 'not a promise'],
  [() => deal(Object.assign(human(), { cash: '500' })), 'not "500"'],
  [() => deal(Object.assign(human(), { cash: Infinity })), 'not Infinity'],
  [() => deal(Object.assign(human(), { cash: 100.001 })), 'whole cents'],
  [() => deal(new Player('Noah')), 'howManyCardsDoYouWant'],
  [() => new Table(new Deck(), [human()]), 'a Dealer'],
  [() => new Table(dealer(), human()), 'a list'],
  [() => new Table(dealer(), ['Noah']), 'a Player'],
  [() => new Table(dealer(), [human()], 'lose'), 'The options'],
  [() => new Table(dealer(), [human()], { onEvent: 1 }), 'onEvent'],
  [() => new Table(dealer(), [human()], { onEvent: false }), 'not false'],
  [() => adapter.startMatch(seats(), randomCards(), { onEvent: 0 }), 'onEvent'],
  [() => new Table(dealer(), [human()], { tie: 'lose' }), 'not "tie"'],
  [() => adapter.startMatch(seats(), randomCards(), { leed: 'first' }), 'not "leed"'],
  [() => (new YouthPlayer().name = 5), 'A name is text'],
  [() => new YouthPlayer(5), 'A name is text'],
  [() => new YouthPlayer('Ada', 'HD'), 'regular or hd'],
  [() => new YouthPlayer().addCash('5'), 'not "5"'],
  [() => new YouthPlayer().removeCash(NaN), 'not NaN'],
  [() => new YouthPlayer().addCash(0.001), 'whole cents'],
  [() => new YouthPlayer().removeCash(1e300), 'whole cents'],
  [() => new YouthPlayer().addAttackCard(7), 'POINT'],
  [() => new YouthPlayer().addAttackCard('7000'), 'not "7000"'],
  [() => new YouthPlayer().addAttackCard(10 * POINT + 1), '1 to 10'],
  [() => new AdultPlayer().addAttackCard(15 * POINT + 1), '1 to 15'],
  [() => new AdultPlayer().addAttackCard(1000.5), 'whole thousandths'],
  [() => new AdultPlayer().addDependentCard(1500), 'a whole number from 1 to 5'],
  [() => new AdultPlayer().replaceDependentCards([6 * POINT]), '1 to 5'],
  [() => new AdultPlayer().replaceAttackCards(3), 'a list'],
  [() => adapter.createPlayer().copy().addAttackCard(1500), 'a whole number'],
  [() => new AdultPlayer().assign({}), 'a DuelPlayer'],
  [() => new AdultPlayer().equals(null), 'a DuelPlayer'],
  [() => new DuelAdapter(Symbol('hd')), 'regular or hd'],
  [() => adapter.startMatch(), 'a list'],
  [() => adapter.startMatch([null, seats()[0]]), 'A seat'],
  [() => adapter.startMatch(seats().map(({ player }) => ({ player }))), 'decide'],
  [() => adapter.startMatch(seats(), createRandom(1)), 'randomCards'],
  [() => adapter.startMatch(seats(), () => 1500).playRound(10), 'a whole number'],
  [() => adapter.startMatch(seats()).playRound('10'), 'A bet'],
  [() => DuelAdapter.run({ mode: 'hd', players: ['Noah', 'Ada'] }), 'Each player'],
  [() => DuelAdapter.run({ mod: 'hd' }), 'not "mod"'],
  [() => DuelAdapter.run({ players: [{ name: 'Ada', aeg: 'youth' }, {}] }), 'not "aeg"'],
  [() => coach.advise(), 'A position'],
  [() => coach.advise({ ...HAND, seen: undefined }), 'The cards seen'],
  [() => coach.advise({ ...HAND, hand: ['10', 8] }), 'in points'],
  [() => coach.advise({ ...HAND, total: '18' }), 'not "18"'],
  [() => coach.advise({ ...HAND, total: 19 }), 'adds up to 18'],
  [() => coach.advise({ ...HAND, ties: undefined }), 'push or lose'],
  [() => coach.move('casual', HAND), 'not "casual"'],
])('%# refuses: %s', (attempt, cause) => {
  expect(attempt).toThrow(Refusal);
  expect(attempt).toThrow(cause);
});

test('a refused change leaves a duel player as it was', () => {
  const [youth, adult] = [new YouthPlayer('Ada'), new AdultPlayer('Noah')];
  youth.addAttackCard(10 * POINT);
  adult.addAttackCard(15 * POINT);
  expect(() => youth.assign(adult)).toThrow('1 to 10');
  expect(() => youth.replaceAttackCards([POINT, 0])).toThrow('1 to 10');
  youth.attackCards.push(99);
  expect([youth.name, youth.attackCards, youth.total]).toEqual(['Ada', [10_000], 10_000]);
});

test('cents are money, though adding them up rounds', () => {
  const player = Object.assign(human(), { cash: 1000.1 + 0.2 });
  for (let round = 0; round < 20; round++) expect(deal(player)).toHaveLength(1);
});

test('a player takes the mode of its match', () => {
  const regular = [0, 1].map(() => ({ player: adapter.createPlayer(), decide }));
  const [{ total }] = new DuelAdapter('hd').startMatch(regular, () => 1500).playRound(10);
  expect(total).toBe(1500);
});

test('a dealer deals without a table, and to itself through its own takeThisCard', () => {
  const taken = [];
  class Watched extends GoldDukeDealer {
    takeThisCard(card, facing) {
      taken.push(facing);
      super.takeThisCard(card, facing);
    }
  }
  const [watched, player] = [new Watched(new Deck()), human()];
  watched.dealToSelf(FACE_DOWN);
  watched.dealToSelf(FACE_UP);
  watched.dealToPlayer(player, FACE_UP);
  expect([taken, watched.cards.length, player.cards.length]).toEqual([['down', 'up'], 1, 1]);
});

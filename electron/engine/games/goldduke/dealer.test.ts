import { describe, expect, it } from 'vitest';
import { cardCode } from '#shared/cards.ts';
import { goldDukeWording } from '#shared/games/goldduke/wording.ts';
import { withReasons } from '#shared/round.ts';
import { Card } from '#engine/cards/card.ts';
import { StackedDeck } from '#engine/cards/stacked-deck.ts';
import { SetDeal } from '#engine/random.ts';
import { randomFrom } from '#engine/testing/rounds.ts';
import { HumanGoldDukePlayer, Table } from '../../../library/goldduke-table.ts';
import { Dealer } from './dealer.ts';
import { GoldDukeDealer } from './goldduke-dealer.ts';
import { Player } from './player.ts';

const deckOf = (list) => new StackedDeck(randomFrom(1), new SetDeal(list.split(' ')));
const codes = (holder) => holder.cards.map(cardCode).join(' ');

class DrawsTo extends Player {
  constructor(limit, bet = 25) {
    super('Noah');
    this.limit = limit;
    this.bet = bet;
  }

  howMuchDoYouBet() {
    return this.bet;
  }

  howManyCardsDoYouWant(position) {
    return position.total <= this.limit ? 1 : 0;
  }
}

function play(cards, players, ties) {
  const events = [];
  const dealer = new GoldDukeDealer(deckOf(cards));
  const table = new Table(dealer, players, { ties, onEvent: (event) => events.push(event) });
  return { results: table.dealer.dealHand(), dealer, events };
}

describe('a player', () => {
  it('is named, starts with $1,000 and adds up the cards taken', () => {
    const player = new DrawsTo(0);
    player.takeThisCard(new Card('A', 'spades'));
    player.takeThisCard(new Card('A', 'hearts'));
    expect([player.toString(), player.cash, player.total]).toEqual(['Noah', 1000, 22]);
  });

  it('answers 1 or 0 for a person, who sees the other seats and the up card', () => {
    const seen = [];
    const wantsCard = (position) => seen.push(position) === 1;
    const human = new HumanGoldDukePlayer('Ada', { bet: () => 40, wantsCard });
    const { results } = play('9 2 K 3 A 7 5 2', [new DrawsTo(0), human]);
    expect(seen).toEqual([
      { game: 'goldduke', ties: 'push', total: 5, hand: [2, 3], up: 7, seen: [9, 10] },
      { game: 'goldduke', ties: 'push', total: 10, hand: [2, 3, 5], up: 7, seen: [9, 10] },
    ]);
    expect(results[1].bet).toBe(40);
  });
});

describe('any dealer', () => {
  class PlainDealer extends Dealer {
    dealHand() {
      return [];
    }
  }

  it('deals face up and face down, and gathers the cards to shuffle', () => {
    const events = [];
    const players = [new DrawsTo(0), new DrawsTo(0)];
    const dealer = new PlainDealer(deckOf('2C 3C 4C 5C 6C'));
    expect(dealer.whoAreThePlayersAtYourTable()).toEqual([]);
    new Table(dealer, players, { onEvent: (event) => events.push(event) });
    dealer.dealToAllPlayers('down');
    dealer.dealToPlayer(players[1], 'up');
    dealer.dealToSelf('down');
    dealer.dealToSelf('up');

    expect(dealer.whoAreThePlayersAtYourTable()).toEqual(players);
    expect([...players, dealer].map(codes)).toEqual(['2C', '3C 4C', '6C']);
    expect(cardCode(dealer.showMeDownCard())).toBe('5C');
    expect(events.map(({ card, total }) => [card && cardCode(card), total])).toEqual([
      [null, 0],
      [null, 0],
      ['4C', 4],
      [null, 0],
      ['6C', 6],
    ]);

    dealer.shuffle();
    expect([...players, dealer].map(codes)).toEqual(['', '', '']);
    expect(dealer.showMeDownCard()).toBeNull();
  });

  it.each([0, 8])('has no table of %i players', (count) => {
    const players = Array.from({ length: count }, () => new DrawsTo(0));
    expect(() => play('2', players)).toThrow('1 to 7');
  });
});

describe('the GoldDuke dealer', () => {
  it('deals round the seats twice, then to itself, down and up', () => {
    const players = [new DrawsTo(0), new DrawsTo(0), new DrawsTo(0)];
    const { dealer } = play('2C 3C 4C 5C 6C 7C KH QH', players);
    expect(players.map(codes)).toEqual(['2C 5C', '3C 6C', '4C 7C']);
    expect(codes(dealer)).toBe('QH KH');
  });

  it('never shows the down card', () => {
    const dealer = new GoldDukeDealer(deckOf('2 2 K Q'));
    const shown = [];
    const wantsCard = () => shown.push([dealer.showMeDownCard(), dealer.total]) < 0;
    new Table(dealer, [new HumanGoldDukePlayer('Ada', { bet: () => 10, wantsCard })]);
    dealer.dealHand();
    expect(shown).toEqual([[null, 10]]);
  });

  it.each([
    ['stands on 20', 'K A K Q', 0, 'push', [21, 20, 25, '21 beats 20']],
    ['draws on 19', 'K A K 9 3', 0, 'push', [21, 22, -25, '21 loses to 22']],
    ['can go over', '2 2 K 9 6', 0, 'push', [4, 25, 25, 'Dealer is over with 25']],
    ['draws though all are over', 'K K 9 9 5 8', 20, 'push', [25, 26, -25, '25 is over 24']],
    ['returns a tie', 'A A A A', 0, 'push', [22, 22, 0, 'Both 22']],
    ['takes a tie', 'A A A A', 0, 'lose', [22, 22, -25, 'Both 22, and ties lose']],
    ['offers no card at 24', 'A A K K 2', 30, 'push', [24, 20, 25, '24 beats 20']],
    ['deals nine cards', '2 2 K K 2 2 3 3 3 3 4', 30, 'push', [24, 20, 25, '24 beats 20']],
  ])('%s', (_, cards, limit, ties, expected) => {
    const player = new DrawsTo(limit);
    const { dealer, events } = play(cards, [player], ties);
    const [{ total, net, reason }] = withReasons(events.at(-1), goldDukeWording.reason);
    expect([total, dealer.total, net, reason]).toEqual(expected);
    expect(player.cash).toBe(1000 + net);
  });

  it.each([
    [9, 1000, 'smallest bet is $10'],
    [301, 1000, 'largest bet is $300'],
    [12.5, 1000, 'whole number'],
    [NaN, 1000, 'whole number'],
    [50, 49, 'Noah cannot bet $50 with a bankroll of $49'],
  ])('refuses a bet of %d from %d', (bet, cash, message) => {
    const player = Object.assign(new DrawsTo(0, bet), { cash });
    expect(() => play('2', [player])).toThrow(message);
    expect(player.cash).toBe(cash);
  });

  it.each([2, -1, true, undefined])('refuses %s as a number of cards', (answer) => {
    const player = Object.assign(new DrawsTo(0), { howManyCardsDoYouWant: () => answer });
    expect(() => play('2', [player])).toThrow('1 to take it or 0');
  });
});

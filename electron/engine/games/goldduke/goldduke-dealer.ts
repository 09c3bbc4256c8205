import type { GoldDukePosition, GoldDukeSettlement } from '#shared/games/goldduke/types.ts';
import { addMoney, type Range } from '#shared/numbers.ts';
import type { Holder, SeatResult } from '#shared/round.ts';
import { checkCardAnswer, checkMoney } from '#engine/checks.ts';
import { checkCoveredBet, netOf } from '#engine/money.ts';
import { Dealer } from './dealer.ts';
import type { Player } from './player.ts';
import { dealerDraws, isOfferedCard, isOver, outcomeOf, TARGET } from './rules.ts';

const UNREAD: readonly number[] = [];

/** Bets and results are gathered in plain loops: with `map`, a simulation is markedly slower. */
export class GoldDukeDealer extends Dealer {
  readonly #bets: number[] = [];

  dealHand(): SeatResult[] {
    const players = this.whoAreThePlayersAtYourTable();
    takeBets(players, this.table.limits, this.#bets);
    this.shuffle();
    this.dealToAllPlayers('up');
    this.dealToAllPlayers('up');
    this.dealToSelf('down');
    this.dealToSelf('up');
    for (let seat = 0; seat < players.length; seat++) this.#offerCards(players[seat] as Player);
    this.#playOwnHand();
    return this.#settle(this.#bets);
  }

  /** No player may learn the hidden card. */
  override showMeDownCard(): null {
    return null;
  }

  #offerCards(player: Player): void {
    const { players, onEvent } = this.table;
    onEvent?.({ type: 'turn', seat: players.indexOf(player) });
    while (isOfferedCard(player.total)) {
      const answer = checkCardAnswer(player.howManyCardsDoYouWant(this.#positionOf(player)));
      onEvent?.({ type: 'answer', seat: players.indexOf(player), answer });
      if (answer === 0) return;
      this.dealToPlayer(player, 'up');
    }
  }

  #positionOf(player: Player): GoldDukePosition {
    const { players, ties } = this.table;
    const { readsCards } = player;
    const seen = readsCards ? seenBy(player, players) : UNREAD;
    const hand = readsCards ? player.cardPoints : UNREAD;
    return { game: 'goldduke', ties, total: player.total, hand, up: this.total, seen };
  }

  #playOwnHand(): void {
    this.table.onEvent?.({ type: 'turn', seat: 'dealer' });
    this.turnDownCard();
    while (dealerDraws(this.total)) this.dealToSelf('up');
  }

  #settle(bets: number[]): SeatResult[] {
    const { players, ties, onEvent } = this.table;
    const results = new Array<SeatResult>(players.length);
    for (let seat = 0; seat < players.length; seat++) {
      const player = players[seat] as Player;
      const bet = bets[seat] as number;
      const { total } = player;
      const outcome = outcomeOf(total, this.total, ties);
      const net = netOf(outcome, bet);
      player.cash = addMoney(player.cash, net);
      results[seat] = { bet, total, outcome, net, cash: player.cash };
    }
    onEvent?.(settlement(results, this.total));
    return results;
  }
}

function seenBy(player: Player, players: readonly Player[]): number[] {
  if (players.length === 1) return [];
  return players.flatMap((other) => (other === player ? [] : other.cardPoints));
}

function settlement(results: SeatResult[], dealer: number): GoldDukeSettlement {
  const over = results.flatMap(({ total }, seat): Holder[] => (isOver(total) ? [seat] : []));
  if (isOver(dealer)) over.push('dealer');
  return { type: 'settled', results, target: TARGET, dealer, over };
}

function takeBets(players: readonly Player[], limits: Range, bets: number[]): void {
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    const bet = player.howMuchDoYouBet();
    checkMoney(player.cash);
    checkCoveredBet(bet, player, limits);
    bets[seat] = bet;
  }
}

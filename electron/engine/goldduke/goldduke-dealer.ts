import { formatDollars } from '#shared/numbers.ts';
import type { GoldDukePosition } from '#shared/position.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SeatResult, SettledEvent } from '#shared/round.ts';
import { checkCardAnswer } from '../answers.ts';
import { checkBet, netOf } from '../money.ts';
import { Dealer } from './dealer.ts';
import type { Player } from './player.ts';
import { reasonFor } from './reason.ts';
import { dealerDraws, isOfferedCard, largestBet, outcomeOf } from './rules.ts';

/** Bets and results are gathered in plain loops: with `map`, a simulation is markedly slower. */
export class GoldDukeDealer extends Dealer {
  dealHand(): SeatResult[] {
    const players = this.whoAreThePlayersAtYourTable();
    const bets = takeBets(players);
    this.shuffle();
    this.dealToAllPlayers('up');
    this.dealToAllPlayers('up');
    this.dealToSelf('down');
    this.dealToSelf('up');
    for (const player of players) this.#offerCards(player);
    this.#playOwnHand();
    return this.#settle(bets);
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
    const seen = players.length > 1 ? seenBy(player, players) : [];
    const hand = player.cardPoints;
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
      const outcome = outcomeOf(player.total, this.total, ties);
      const net = netOf(outcome, bet);
      player.cash += net;
      results[seat] = { bet, total: player.total, outcome, net, cash: player.cash };
    }
    onEvent?.(settledEvent(results, this.total));
    return results;
  }
}

function seenBy(player: Player, players: readonly Player[]): number[] {
  return players.flatMap((other) => (other === player ? [] : other.cardPoints));
}

function settledEvent(results: SeatResult[], dealer: number): SettledEvent {
  return {
    type: 'settled',
    results: results.map((result) => ({ ...result, reason: reasonFor(result, dealer) })),
  };
}

function takeBets(players: readonly Player[]): number[] {
  const bets = new Array<number>(players.length);
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    const bet = player.howMuchDoYouBet();
    checkGoldDukeBet(bet, player);
    bets[seat] = bet;
  }
  return bets;
}

export function checkGoldDukeBet(bet: number, bettor: { name: string; cash: number }): void {
  checkBet(bet);
  if (bet > largestBet(bettor.cash)) {
    const cash = formatDollars(bettor.cash);
    throw new Refusal(
      `${bettor.name} cannot bet ${formatDollars(bet)} with a bankroll of ${cash}.`,
    );
  }
}

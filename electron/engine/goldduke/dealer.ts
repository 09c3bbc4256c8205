import type { GoldDukeEvent } from '#shared/games/goldduke/types.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SeatResult } from '#shared/round.ts';
import { checkCard, checkFacing, type Card, type Facing } from '../cards/card.ts';
import type { Deck } from '../cards/deck.ts';
import { checkObject, refuse } from '../checks.ts';
import { Hand } from './hand.ts';
import type { Player } from './player.ts';
import { isOver } from './rules.ts';
import type { Table } from './table.ts';

/** Handles the cards. A subclass knows the game. */
export abstract class Dealer {
  readonly #deck: Deck;
  #table: Table | null = null;
  readonly #upCards = new Hand();
  #downCard: Card | null = null;

  constructor(deck: Deck) {
    if (typeof deck?.nextCard !== 'function' || typeof deck.shuffle !== 'function') {
      refuse('A dealer is made from a Deck', deck);
    }
    this.#deck = deck;
  }

  /** Plays one round, and gives each seat's result. */
  abstract dealHand(): SeatResult[];

  sitAt(table: Table): void {
    this.#table = checkObject(table, 'A table');
  }

  whoAreThePlayersAtYourTable(): readonly Player[] {
    return this.#table?.players ?? [];
  }

  /** The dealer's face-up cards. */
  get cards(): readonly Card[] {
    return this.#upCards.cards;
  }

  /** Of the face-up cards. */
  get total(): number {
    return this.#upCards.total;
  }

  showMeDownCard(): Card | null {
    return this.#downCard;
  }

  /** Gathers every hand back into the deck, and shuffles it. */
  shuffle(): void {
    for (const player of this.whoAreThePlayersAtYourTable()) player.giveBackYourCards();
    this.#upCards.clear();
    this.#downCard = null;
    this.#deck.shuffle();
  }

  /** A card dealt face down is known to its player, and not to onlookers. */
  dealToPlayer(player: Player, facing: Facing): void {
    if (typeof player?.takeThisCard !== 'function') refuse('A card is dealt to a Player', player);
    checkFacing(facing);
    const card = this.#deck.nextCard();
    player.takeThisCard(card, facing);
    this.#table?.onEvent?.(this.#cardEvent(player, facing === 'up' ? card : null));
  }

  dealToAllPlayers(facing: Facing): void {
    checkFacing(facing);
    const players = this.whoAreThePlayersAtYourTable();
    for (let seat = 0; seat < players.length; seat++)
      this.dealToPlayer(players[seat] as Player, facing);
  }

  dealToSelf(facing: Facing): void {
    this.#checkRoom(facing);
    const card = this.#deck.nextCard();
    this.takeThisCard(card, facing);
    this.#table?.onEvent?.(this.#cardEvent(this, facing === 'up' ? card : null));
  }

  takeThisCard(card: Card, facing: Facing = 'up'): void {
    checkCard(card);
    this.#checkRoom(facing);
    if (facing === 'up') this.#upCards.add(card);
    else this.#downCard = card;
  }

  protected turnDownCard(): void {
    const card = this.#downCard;
    if (!card) throw new Refusal('The dealer has no down card to turn.');
    this.#downCard = null;
    this.#upCards.add(card);
    this.#table?.onEvent?.({ type: 'reveal', card: card.face, total: this.total });
  }

  protected get table(): Table {
    if (!this.#table) throw new Refusal('The dealer is not at a table: seat it with new Table().');
    return this.#table;
  }

  #checkRoom(facing: Facing): void {
    checkFacing(facing);
    if (facing === 'down' && this.#downCard)
      throw new Refusal('The dealer has a down card already.');
  }

  #cardEvent(holder: Player | Dealer, shown: Card | null): GoldDukeEvent {
    const byDealer = holder instanceof Dealer;
    const seat = byDealer ? 'dealer' : this.table.players.indexOf(holder);
    const total = byDealer ? holder.total : holder.faceUpTotal;
    return { type: 'card', seat, card: shown?.face ?? null, total, over: isOver(total) };
  }
}

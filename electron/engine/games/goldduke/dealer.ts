import { GOLDDUKE_RULES } from '#shared/games/goldduke/rules.ts';
import type { GoldDukeEvent, TieRule } from '#shared/games/goldduke/types.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SeatResult } from '#shared/round.ts';
import { checkCard, checkFacing, type Card, type Facing } from '#engine/cards/card.ts';
import type { Deck } from '#engine/cards/deck.ts';
import { checkObject, checkRule, checkSeatCount, refuse } from '#engine/checks.ts';
import { LIMITS } from '#engine/money.ts';
import { Hand, type Player } from './player.ts';
import { DEFAULT_RULES, isOver, SEATS } from './rules.ts';

/** Handles the cards. A subclass knows the game. */
export abstract class Dealer {
  readonly #deck: Deck;
  #table: Table | null = null;
  #onEvent: Table['onEvent'];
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
    this.#onEvent = table.onEvent;
  }

  whoAreThePlayersAtYourTable(): readonly Player[] {
    return this.#table === null ? [] : this.#table.players;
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
    const players = this.whoAreThePlayersAtYourTable();
    for (let seat = 0; seat < players.length; seat++) (players[seat] as Player).giveBackYourCards();
    this.#upCards.clear();
    this.#downCard = null;
    this.#deck.shuffle();
  }

  /** A card dealt face down is known to its player, and not to onlookers. */
  dealToPlayer(player: Player, facing: Facing): void {
    if (player === undefined || player === null || typeof player.takeThisCard !== 'function')
      refuse('A card is dealt to a Player', player);
    if (facing !== 'up') checkFacing(facing);
    const card = this.#deck.nextCard();
    player.takeThisCard(card, facing);
    if (this.#onEvent !== undefined) this.#announce(player, card, facing);
  }

  dealToAllPlayers(facing: Facing): void {
    if (facing !== 'up') checkFacing(facing);
    const players = this.whoAreThePlayersAtYourTable();
    for (let seat = 0; seat < players.length; seat++)
      this.dealToPlayer(players[seat] as Player, facing);
  }

  dealToSelf(facing: Facing): void {
    if (facing !== 'up') this.#checkDownCard(facing);
    const card = this.#deck.nextCard();
    this.takeThisCard(card, facing);
    if (this.#onEvent !== undefined) this.#announce(this, card, facing);
  }

  takeThisCard(card: Card, facing: Facing = 'up'): void {
    checkCard(card);
    if (facing === 'up') return this.#upCards.add(card);
    this.#checkDownCard(facing);
    this.#downCard = card;
  }

  protected turnDownCard(): void {
    const card = this.#downCard;
    if (card === null) throw new Refusal('The dealer has no down card to turn.');
    this.#downCard = null;
    this.#upCards.add(card);
    this.#onEvent?.({ type: 'reveal', card: card.face, total: this.total });
  }

  protected get table(): Table {
    if (this.#table === null)
      throw new Refusal('The dealer is not at a table: seat it with new Table().');
    return this.#table;
  }

  #checkDownCard(facing: Facing): void {
    if (facing !== 'down' || this.#downCard !== null) refuseDownCard(facing);
  }

  #announce(holder: Player | Dealer, card: Card, facing: Facing): void {
    const byDealer = holder instanceof Dealer;
    const seat = byDealer ? 'dealer' : this.table.players.indexOf(holder);
    const total = byDealer ? holder.total : holder.faceUpTotal;
    const face = facing === 'up' ? card.face : null;
    this.table.onEvent?.({ type: 'card', seat, card: face, total, over: isOver(total) });
  }
}

function refuseDownCard(facing: Facing): never {
  checkFacing(facing);
  throw new Refusal('The dealer has a down card already.');
}

export interface TableOptions {
  ties?: TieRule;
  limits?: Range;
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: GoldDukeEvent) => void;
}

export class Table {
  readonly players: readonly Player[];
  readonly ties: TieRule;
  readonly limits: Range;
  readonly onEvent: TableOptions['onEvent'];

  constructor(
    readonly dealer: Dealer,
    players: readonly Player[],
    { ties = DEFAULT_RULES.ties, limits = LIMITS, onEvent }: TableOptions = {},
  ) {
    checkSeatCount('goldduke', SEATS, players.length);
    if (new Set(players).size < players.length) throw new Refusal('A player takes one seat only.');
    this.players = [...players];
    this.ties = checkRule(GOLDDUKE_RULES, 'ties', ties);
    this.limits = limits;
    this.onEvent = onEvent;
    dealer.sitAt(this);
  }
}

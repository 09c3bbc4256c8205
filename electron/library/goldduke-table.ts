import type { GoldDukeEvent, GoldDukePosition, TieRule } from '#shared/games/goldduke/types.ts';
import { parseYes } from '#shared/typed-words.ts';
import { checkFunction, checkList, checkListener, checkName, checkObject } from '#engine/checks.ts';
import { checkOptions, refuse } from '#engine/checks.ts';
import { Dealer, Table as EngineTable } from '#engine/games/goldduke/dealer.ts';
import { GoldDukeDealer } from '#engine/games/goldduke/goldduke-dealer.ts';
import { Player } from '#engine/games/goldduke/player.ts';
import { ask, say } from './console.ts';

export interface TableOptions {
  ties?: TieRule;
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: GoldDukeEvent) => void;
}

/** Where each player was last seated. */
const tables = new WeakMap<Player, Table>();

export class Table extends EngineTable {
  constructor(dealer: Dealer, players: readonly Player[], options: TableOptions = {}) {
    if (!(dealer instanceof Dealer)) refuse('A table needs a Dealer', dealer);
    for (const player of checkList(players, 'The players')) {
      if (!(player instanceof Player)) refuse('A seat takes a Player', player);
      // Another dealer's game may never offer a card.
      if (dealer instanceof GoldDukeDealer) {
        checkFunction(player.howManyCardsDoYouWant, 'howManyCardsDoYouWant');
      }
    }
    const { ties, onEvent } = checkOptions(options, ['ties', 'onEvent']);
    super(dealer, players, { ties, onEvent: checkListener(onEvent) });
    for (const player of players) tables.set(player, this);
  }
}

/** How a player reaches the person behind it. */
export interface Person {
  bet?(): number;
  wantsCard(position: GoldDukePosition): boolean;
}

function cardsOf({ cards, total }: Pick<Player, 'cards' | 'total'>): string {
  return cards.length > 0 ? `${cards.join(', ')} (${total})` : 'no cards';
}

/** Asks at the console and bets the least, unless it is given another way to reach its person. */
export class HumanGoldDukePlayer extends Player {
  readonly #person: Person | undefined;

  constructor(name: string, person?: Person) {
    super(checkName(name));
    if (person !== undefined) checkFunction(checkObject(person, 'A person').wantsCard, 'wantsCard');
    if (person?.bet !== undefined) checkFunction(person.bet, 'bet');
    this.#person = person;
  }

  override howMuchDoYouBet(): number {
    return this.#person?.bet ? this.#person.bet() : super.howMuchDoYouBet();
  }

  howManyCardsDoYouWant(position?: GoldDukePosition): number {
    if (!this.#person) return this.#askAtConsole() ? 1 : 0;
    const wants: unknown = this.#person.wantsCard(position as GoldDukePosition);
    // "n" and a promise would both count as yes.
    if (wants && wants !== true && typeof wants !== 'number') {
      refuse('wantsCard gives true or false', wants);
    }
    return wants ? 1 : 0;
  }

  /** Someone who has left, or whose input has ended, stands. */
  #askAtConsole(): boolean {
    const table = tables.get(this);
    if (table) say(`The dealer shows ${cardsOf(table.dealer)}.`);
    say(`${this.name} holds ${cardsOf(this)}.`);
    return ask(`${this.name}, do you want a card? (y/n)`, parseYes) ?? false;
  }
}

import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { parseYes } from '#shared/typed-words.ts';
import { checkFunction, checkName, checkObject, refuse } from '#engine/checks.ts';
import type { Person } from '#engine/games/goldduke/human-player.ts';
import { Player } from '#engine/games/goldduke/player.ts';
import { ask, say } from './console.ts';
import { tableOf } from './goldduke-table.ts';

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
    const table = tableOf(this);
    if (table) say(`The dealer shows ${cardsOf(table.dealer)}.`);
    say(`${this.name} holds ${cardsOf(this)}.`);
    return ask(`${this.name}, do you want a card? (y/n)`, parseYes) ?? false;
  }
}

import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { Player } from './player.ts';

/** How a player reaches the person behind it. */
export interface Person {
  bet(): number;
  wantsCard(position: GoldDukePosition): boolean;
}

export class HumanGoldDukePlayer extends Player {
  constructor(
    name: string,
    private readonly person: Person,
  ) {
    super(name);
  }

  override howMuchDoYouBet(): number {
    return this.person.bet();
  }

  howManyCardsDoYouWant(position: GoldDukePosition): number {
    return this.person.wantsCard(position) ? 1 : 0;
  }
}

import { Table as EngineTable } from '#engine/games/goldduke/table.ts';
import type * as GoldDuke from '#shared/games/goldduke/types.ts';
import { checkFunction, checkList, checkObject, refuse } from '#engine/checks.ts';
import { Dealer } from '#engine/games/goldduke/dealer.ts';
import { GoldDukeDealer } from '#engine/games/goldduke/goldduke-dealer.ts';
import { Player } from '#engine/games/goldduke/player.ts';
import { goldDukeWording } from '#shared/games/goldduke/wording.ts';
import { explaining, type Explained } from './reasons.ts';

export type GoldDukeEvent = Explained<GoldDuke.GoldDukeEvent>;

export interface TableOptions {
  ties?: GoldDuke.TieRule;
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: GoldDukeEvent) => void;
}

const tables = new WeakMap<Player, Table>();

/** Where a player was last seated. */
export function tableOf(player: Player): Table | undefined {
  return tables.get(player);
}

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
    const { ties, onEvent } = checkObject(options, 'The options');
    const onFact = explaining<GoldDuke.GoldDukeEvent>(onEvent, goldDukeWording);
    super(dealer, players, { ties, onEvent: onFact });
    for (const player of players) tables.set(player, this);
  }
}

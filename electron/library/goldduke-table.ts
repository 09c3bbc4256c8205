import { Table as EngineTable } from '#engine/goldduke/table.ts';
import type * as GoldDuke from '#shared/games/goldduke/types.ts';
import type { Dealer } from '#engine/goldduke/dealer.ts';
import type { Player } from '#engine/goldduke/player.ts';
import { goldDukeWording } from '#shared/games/goldduke/wording.ts';
import { explaining, type Explained } from './reasons.ts';

export type GoldDukeEvent = Explained<GoldDuke.GoldDukeEvent>;

export interface TableOptions {
  ties?: GoldDuke.TieRule;
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: GoldDukeEvent) => void;
}

export class Table extends EngineTable {
  constructor(dealer: Dealer, players: readonly Player[], { ties, onEvent }: TableOptions = {}) {
    const onFact = onEvent && explaining<GoldDuke.GoldDukeEvent>(onEvent, goldDukeWording);
    super(dealer, players, { ties, onEvent: onFact });
  }
}

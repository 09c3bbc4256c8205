import { TIE_RULES, type TieRule } from '#shared/games.ts';
import { Refusal } from '#shared/refusal.ts';
import type { GoldDukeEvent } from '#shared/round.ts';
import { checkOneOf } from '../one-of.ts';
import type { Dealer } from './dealer.ts';
import type { Player } from './player.ts';
import { MAX_SEATS } from './rules.ts';

export interface TableOptions {
  ties?: TieRule;
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: GoldDukeEvent) => void;
}

export function checkSeatCount(count: number): void {
  if (count < 1 || count > MAX_SEATS) {
    throw new Refusal(`A GoldDuke table seats 1 to ${MAX_SEATS} players, not ${count}.`);
  }
}

export class Table {
  readonly players: readonly Player[];
  readonly ties: TieRule;
  readonly onEvent: TableOptions['onEvent'];

  constructor(
    readonly dealer: Dealer,
    players: readonly Player[],
    { ties = 'push', onEvent }: TableOptions = {},
  ) {
    checkSeatCount(players.length);
    if (new Set(players).size < players.length) throw new Refusal('A player takes one seat only.');
    this.players = [...players];
    this.ties = checkOneOf(ties, TIE_RULES, 'The rule for ties');
    this.onEvent = onEvent;
    dealer.sitAt(this);
  }
}

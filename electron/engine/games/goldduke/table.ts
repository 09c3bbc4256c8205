import type { GoldDukeEvent, TieRule } from '#shared/games/goldduke/types.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { ExplainedSettlement } from '#shared/round.ts';
import { LIMITS } from '#engine/money.ts';
import { checkSeatCount } from '#engine/seats.ts';
import type { Dealer } from './dealer.ts';
import type { Player } from './player.ts';
import { checkTies, DEFAULT_RULES, SEATS } from './rules.ts';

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
  /** A dealer written against the library may announce results with reasons of its own. */
  readonly onEvent?: (event: GoldDukeEvent | ExplainedSettlement) => void;

  constructor(
    readonly dealer: Dealer,
    players: readonly Player[],
    { ties = DEFAULT_RULES.ties, limits = LIMITS, onEvent }: TableOptions = {},
  ) {
    checkSeatCount('goldduke', SEATS, players.length);
    if (new Set(players).size < players.length) throw new Refusal('A player takes one seat only.');
    this.players = [...players];
    this.ties = checkTies(ties);
    this.limits = limits;
    this.onEvent = onEvent as Table['onEvent'];
    dealer.sitAt(this);
  }
}

import type { CardAnswer } from '#shared/cards.ts';
import type { GoldDukeComputer, GoldDukePosition, TieRule } from '#shared/games/goldduke/types.ts';
import { Player } from './player.ts';
import { dealerDraws } from './rules.ts';
import { GoldDukeSolver } from './solver/solver.ts';

/** Decides from the position alone, so one can answer for any seat. */
export abstract class ComputerPlayer extends Player {
  constructor(
    name: string,
    protected readonly solver: GoldDukeSolver,
  ) {
    super(name);
  }

  abstract override howManyCardsDoYouWant(position: GoldDukePosition): CardAnswer;
}

abstract class TotalsPlayer extends ComputerPlayer {
  override get readsCards(): boolean {
    return false;
  }
}

/** Copies the dealer. */
class DealerPlayer extends TotalsPlayer {
  howManyCardsDoYouWant({ total }: GoldDukePosition): CardAnswer {
    return dealerDraws(total) ? 1 : 0;
  }
}

/** Looks up its total and the dealer's card in the best chart. */
class ChartPlayer extends TotalsPlayer {
  #ties: TieRule | null = null;
  /** Indexed by the dealer's card. */
  readonly #drawsTo: number[] = [];

  howManyCardsDoYouWant({ ties, total, up }: GoldDukePosition): CardAnswer {
    if (ties !== this.#ties) this.#learnChart(ties);
    return total <= (this.#drawsTo[up] as number) ? 1 : 0;
  }

  #learnChart(ties: TieRule): void {
    for (const { up, drawsTo } of this.solver.strategy(ties).chart) this.#drawsTo[up] = drawsTo;
    this.#ties = ties;
  }
}

/** Takes account of every card in sight. */
class PerfectPlayer extends ComputerPlayer {
  howManyCardsDoYouWant(position: GoldDukePosition): CardAnswer {
    return this.solver.bestAnswer(position);
  }
}

const PLAYERS = { dealer: DealerPlayer, chart: ChartPlayer, perfect: PerfectPlayer };

/** Players that share a solver share what it has worked out. */
export function createGoldDukeComputer(
  kind: GoldDukeComputer,
  name: string,
  solver: GoldDukeSolver = new GoldDukeSolver(),
): ComputerPlayer {
  return new PLAYERS[kind](name, solver);
}

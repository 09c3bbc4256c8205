import type { BlackjackAnswer, BlackjackComputer } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { firstBest } from '#engine/grades.ts';
import { dealerDraws, DEFAULT_SPREAD } from './rules.ts';
import { trueCountOf } from './solver/count.ts';
import { COUNT_RANGE, type SolvedIndices } from './solver/indices.ts';
import type { Left } from './solver/left.ts';
import { cellOf, lookUp, type MoveTable } from './solver/rows.ts';
import type { BlackjackSolver } from './solver/solver.ts';

/** The counter's bet climbs to its largest over this many true counts. */
const RAMP = 4;

/** Decides from the position alone and keeps nothing of it, so one can answer for any seat. */
export abstract class BlackjackComputerPlayer {
  abstract answer(position: BlackjackPosition): BlackjackAnswer;

  /** In smallest bets, given the cards that the round will be dealt from. */
  bet(_left: Left): number {
    return 1;
  }
}

class DealerPlayer extends BlackjackComputerPlayer {
  answer({ rules, step, total, soft, legal }: BlackjackPosition): BlackjackAnswer {
    if (step === 'insurance') return 'decline';
    return dealerDraws(rules, total, soft) && legal.includes('hit') ? 'hit' : 'stand';
  }
}

class ChartPlayer extends BlackjackComputerPlayer {
  constructor(private readonly table: MoveTable) {
    super();
  }

  answer({ step, hand, total, soft, up, legal }: BlackjackPosition): BlackjackAnswer {
    if (step === 'insurance') return 'decline';
    return lookUp(this.table, cellOf(hand, total, soft, up), legal);
  }
}

class CounterPlayer extends BlackjackComputerPlayer {
  constructor(
    private readonly indices: SolvedIndices,
    private readonly spread: number,
  ) {
    super();
  }

  answer({ step, hand, total, soft, up, left, legal }: BlackjackPosition): BlackjackAnswer {
    const { shown, tables } = this.indices;
    const count = Math.floor(trueCountOf(left));
    if (step === 'insurance') return count >= shown.insureFrom ? 'insure' : 'decline';
    const table = tables[within(count, -COUNT_RANGE, COUNT_RANGE) + COUNT_RANGE] as MoveTable;
    return lookUp(table, cellOf(hand, total, soft, up), legal);
  }

  override bet(left: Left): number {
    const ahead = Math.floor(trueCountOf(left)) - this.indices.shown.favourableFrom;
    return 1 + Math.round(((this.spread - 1) * within(ahead, 0, RAMP)) / RAMP);
  }
}

class PerfectPlayer extends BlackjackComputerPlayer {
  constructor(private readonly solver: BlackjackSolver) {
    super();
  }

  answer(position: BlackjackPosition): BlackjackAnswer {
    return firstBest(this.solver.options(position), ({ value }) => value).answer;
  }
}

function within(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** Does any solving at once. Players that share a solver share what it has worked out. */
export function createBlackjackComputer(
  kind: BlackjackComputer,
  rules: BlackjackRules,
  solver: BlackjackSolver,
  spread = DEFAULT_SPREAD,
): BlackjackComputerPlayer {
  switch (kind) {
    case 'dealer':
      return new DealerPlayer();
    case 'chart':
      return new ChartPlayer(solver.games.of(rules).chart.table);
    case 'counter':
      return new CounterPlayer(solver.games.of(rules).indices, spread);
    case 'perfect':
      return new PerfectPlayer(solver);
  }
}

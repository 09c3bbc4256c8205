import type { Counting } from '#shared/coaching.ts';
import { wholeCount } from '#shared/games/blackjack/count-systems.ts';
import type { BlackjackAnswer, BlackjackComputer } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { firstBest } from '#engine/grades.ts';
import { dealerDraws, DEFAULT_SPREAD } from './rules.ts';
import { placeIn, type CountPlan } from './solver/count-plan.ts';
import { countOf } from './solver/count.ts';
import type { Left } from './solver/left.ts';
import { cellOf, lookUp, type MoveTable } from './solver/rows.ts';
import type { BlackjackSolver } from './solver/solver.ts';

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

  answer({ rules, step, hand, total, soft, up, legal }: BlackjackPosition): BlackjackAnswer {
    if (step === 'insurance') return 'decline';
    return lookUp(this.table, cellOf(hand, total, soft, up, rules.charlie), legal);
  }
}

class CounterPlayer extends BlackjackComputerPlayer {
  constructor(
    private readonly plan: CountPlan,
    private readonly spread: number,
  ) {
    super();
  }

  answer({ rules, step, hand, total, soft, up, left, legal }: BlackjackPosition): BlackjackAnswer {
    const { plan } = this;
    const count = this.#countWith(left);
    if (step === 'insurance') return count >= plan.insureFrom ? 'insure' : 'decline';
    const table = plan.tables[placeIn(plan, count)] as MoveTable;
    return lookUp(table, cellOf(hand, total, soft, up, rules.charlie), legal);
  }

  override bet(left: Left): number {
    const climbed = this.plan.ramp[placeIn(this.plan, this.#countWith(left))] as number;
    return 1 + Math.round((this.spread - 1) * climbed);
  }

  #countWith(left: Left): number {
    const { system } = this.plan;
    return wholeCount(system, countOf(left, system));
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

/** Does any solving at once. Players that share a solver share what it has worked out. */
export function createBlackjackComputer(
  kind: BlackjackComputer,
  rules: BlackjackRules,
  solver: BlackjackSolver,
  { spread = DEFAULT_SPREAD, counting }: { spread?: number; counting?: Counting } = {},
): BlackjackComputerPlayer {
  switch (kind) {
    case 'dealer':
      return new DealerPlayer();
    case 'chart':
      return new ChartPlayer(solver.games.of(rules).chart.table);
    case 'counter':
      return new CounterPlayer(solver.games.of(rules).plan(counting), spread);
    case 'perfect':
      return new PerfectPlayer(solver);
  }
}

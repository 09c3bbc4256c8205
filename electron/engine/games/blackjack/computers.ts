import type { Counting } from '#shared/coaching.ts';
import { wholeCount, type CountSystem } from '#shared/games/blackjack/count-systems.ts';
import type { BlackjackAnswer, BlackjackComputer } from '#shared/games/blackjack/types.ts';
import type { BlackjackMove, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Range } from '#shared/numbers.ts';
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

/** All that a move by rote goes by, beside the count. */
type Choice = Pick<BlackjackPosition, 'rules' | 'hand' | 'total' | 'soft' | 'up' | 'legal'>;

/** Goes by the hand and a whole count alone, so the simulator's kernel can list all that it does. */
export abstract class RotePlayer extends BlackjackComputerPlayer {
  constructor(
    /** For someone who keeps no count, it is always 0. */
    readonly system: CountSystem | null = null,
    /** A count beyond either end plays as that end does. */
    readonly counts: Range = { lowest: 0, highest: 0 },
    readonly insureFrom: number = Infinity,
  ) {
    super();
  }

  abstract moveAt(count: number, choice: Choice): BlackjackMove;

  betAt(_count: number): number {
    return 1;
  }

  answer(position: BlackjackPosition): BlackjackAnswer {
    const count = this.countWith(position.left);
    if (position.step === 'play') return this.moveAt(count, position);
    return count >= this.insureFrom ? 'insure' : 'decline';
  }

  override bet(left: Left): number {
    return this.betAt(this.countWith(left));
  }

  countWith(left: Left): number {
    return this.system ? wholeCount(this.system, countOf(left, this.system)) : 0;
  }
}

class DealerPlayer extends RotePlayer {
  moveAt(_: number, { rules, total, soft, legal }: Choice): BlackjackMove {
    return dealerDraws(rules, total, soft) && legal.includes('hit') ? 'hit' : 'stand';
  }
}

function moveIn(table: MoveTable, { rules, hand, total, soft, up, legal }: Choice): BlackjackMove {
  return lookUp(table, cellOf(hand, total, soft, up, rules.charlie), legal);
}

class ChartPlayer extends RotePlayer {
  constructor(private readonly table: MoveTable) {
    super();
  }

  moveAt(_: number, choice: Choice): BlackjackMove {
    return moveIn(this.table, choice);
  }
}

class CounterPlayer extends RotePlayer {
  constructor(
    private readonly plan: CountPlan,
    private readonly spread: number,
  ) {
    const { system, lowest, tables, insureFrom } = plan;
    super(system, { lowest, highest: lowest + tables.length - 1 }, insureFrom);
  }

  moveAt(count: number, choice: Choice): BlackjackMove {
    return moveIn(this.plan.tables[placeIn(this.plan, count)] as MoveTable, choice);
  }

  override betAt(count: number): number {
    const climbed = this.plan.ramp[placeIn(this.plan, count)] as number;
    return 1 + Math.round((this.spread - 1) * climbed);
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
  // No chart or count is made for twisted rules.
  if (rules.twists && kind !== 'dealer') return new PerfectPlayer(solver);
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

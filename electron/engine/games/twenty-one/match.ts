import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import type { DuelAnswer, DuelCardKind, DuelEvent } from '#shared/games/twenty-one/types.ts';
import type { DuelPosition, DuelSeatIndex, DuelStep } from '#shared/games/twenty-one/types.ts';
import type { DuelSums, LeadRule, Mode, Pair } from '#shared/games/twenty-one/types.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SeatResult } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import { checkCardAnswer, checkRule, refuse } from '#engine/checks.ts';
import { checkBet, LIMITS, netOf } from '#engine/money.ts';
import type { DrawCard } from './rules.ts';
import type { DuelPlayer } from './player.ts';
import { attackRange, checkOpening, DEFAULT_RULES, DEPENDENT_RANGE, isOver } from './rules.ts';
import { matchWinner, nextLeader, otherSeat, outcomeOf, TARGET } from './rules.ts';

/** Gives two counts at the opening, and 1 or 0 at each later step. */
export type Decide = (position: DuelPosition) => DuelAnswer;

export interface DuelSeat {
  player: DuelPlayer;
  decide: Decide;
}

export interface MatchOptions {
  lead?: LeadRule;
  /** Of the first round. */
  leader?: DuelSeatIndex;
  limits?: Range;
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: DuelEvent) => void;
}

export class DuelMatch {
  readonly #mode: Mode;
  readonly #seats: Pair<DuelSeat>;
  readonly #draw: DrawCard;
  readonly #lead: LeadRule;
  readonly #limits: Range;
  readonly #onEvent: MatchOptions['onEvent'];
  #leader: DuelSeatIndex;

  constructor(mode: Mode, seats: Pair<DuelSeat>, draw: DrawCard, options: MatchOptions = {}) {
    this.#mode = mode;
    this.#seats = seats;
    this.#draw = draw;
    this.#lead = checkRule(DUEL_RULES, 'lead', options.lead ?? DEFAULT_RULES.lead);
    this.#leader = options.leader ?? 0;
    this.#limits = options.limits ?? LIMITS;
    this.#onEvent = options.onEvent;
    checkSeats(seats, this.#leader);
  }

  /** Of the next round. */
  get leader(): DuelSeatIndex {
    return this.#leader;
  }

  /** Null while the match goes on. */
  get winner(): DuelSeatIndex | null {
    return matchWinner(this.#seats[0].player.cash, this.#seats[1].player.cash);
  }

  /** Plays one round, and gives each seat's result. The bet may exceed what a player has. */
  playRound(bet: number): Pair<SeatResult> {
    if (this.winner !== null) throw new Refusal(msg('twenty-one.refusal.matchOver'));
    checkBet(bet, this.#limits);
    const leadersTotal = this.#playTurn(this.#leader, null);
    this.#playTurn(otherSeat(this.#leader), leadersTotal);
    this.#leader = nextLeader(this.#leader, this.#lead);
    return this.#settle(bet);
  }

  #playTurn(seat: DuelSeatIndex, against: Thousandths | null): Thousandths {
    const { player } = this.#seats[seat];
    player.beginTurn(this.#mode);
    this.#onEvent?.({ type: 'turn', seat });
    const opening = this.#ask(seat, 'opening', against, checkOpening);
    this.#deal(seat, 'dependent', opening.dependent);
    this.#deal(seat, 'attack', opening.attack);
    this.#deal(seat, 'dependent', this.#ask(seat, 'dependent', against, checkCardAnswer));
    this.#deal(seat, 'attack', this.#ask(seat, 'attack', against, checkCardAnswer));
    this.#onEvent?.({ type: 'turn-end', seat, sums: sumsOf(player) });
    return player.total;
  }

  #ask<Legal extends DuelAnswer>(
    seat: DuelSeatIndex,
    step: DuelStep,
    against: Thousandths | null,
    check: (answer: unknown) => Legal,
  ): Legal {
    const { player, decide } = this.#seats[seat];
    const answer = check(
      decide({
        game: 'twenty-one',
        step,
        mode: this.#mode,
        me: player.age,
        opponent: this.#seats[otherSeat(seat)].player.age,
        total: player.total,
        against,
      }),
    );
    this.#onEvent?.({ type: 'answer', seat, step, answer });
    return answer;
  }

  #deal(seat: DuelSeatIndex, kind: DuelCardKind, count: number): void {
    const { player } = this.#seats[seat];
    const range = kind === 'attack' ? attackRange(player.age, this.#mode) : DEPENDENT_RANGE;
    for (let dealt = 0; dealt < count; dealt++) {
      const value = this.#draw(range, kind);
      if (kind === 'attack') player.addAttackCard(value);
      else player.addDependentCard(value);
      this.#onEvent?.({ type: 'card', seat, kind, value, sums: sumsOf(player) });
    }
  }

  #settle(bet: number): Pair<SeatResult> {
    const [{ player: first }, { player: second }] = this.#seats;
    const results: Pair<SeatResult> = [pay(first, second, bet), pay(second, first, bet)];
    this.#onEvent?.({
      type: 'settled',
      results,
      target: TARGET,
      over: results.flatMap(({ total }, seat) => (isOver(total) ? [seat] : [])),
    });
    return results;
  }
}

function checkSeats(seats: readonly DuelSeat[], leader: number): void {
  const players = new Set(seats.map((seat) => seat?.player));
  if (seats.length !== 2 || players.size !== 2)
    throw new Refusal('A duel seats two different players.');
  if (leader !== 0 && leader !== 1) refuse('The leader is seat 0 or 1', leader);
}

function pay(player: DuelPlayer, opponent: DuelPlayer, bet: number): SeatResult {
  const outcome = outcomeOf(player.total, opponent.total);
  if (outcome === 'win') player.addCash(bet);
  if (outcome === 'lose') player.removeCash(bet);
  return { bet, total: player.total, outcome, net: netOf(outcome, bet), cash: player.cash };
}

function sumsOf({ attackSum, dependentSum, total }: DuelPlayer): DuelSums {
  return { attack: attackSum, dependent: dependentSum, total, over: isOver(total) };
}

/** The drill on last hands. It deals at random until the coach finds that the answer matters. */
import { pick } from '#engine/charts/pick.ts';
import type { GameEngine } from '#engine/game.ts';
import { engineOf } from '#engine/games/registry.ts';
import { lastHandRace, lastHandSetup } from '#engine/lessons/last-hand.ts';
import type { Stack } from '#engine/lessons/lesson.ts';
import { LIMITS } from '#engine/money.ts';
import type { Random } from '#engine/random.ts';
import { playRound } from '#engine/round.ts';
import { explainShortfall } from '#engine/tournament/odds/bet-reasons.ts';
import type { Payouts } from '#engine/tournament/payouts.ts';
import type { House } from '#shared/chart.ts';
import type { Judgement } from '#shared/exercises.ts';
import { sameAnswer } from '#shared/game.ts';
import type { LastHandFeedback, WeighedAnswer } from '#shared/last-hands.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundProgress, RoundSeat, Setup } from '#shared/round.ts';
import { STARTING_CHIPS } from '#shared/tournament.ts';
import type { Weighed, WeighedBet } from '#shared/winning.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { createRandom } from '../seeds.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { shuffled } from './drill-plan.ts';
import { playOn, type Play } from './play-on.ts';
import type { Exercise, Task } from './runner.ts';

/**
 * A bet is made from ahead or from behind, by less than the rival's bet or by more. A move departs
 * from the chart or, so that "the other one" is not always right, keeps to it.
 */
type BetKind = 'ahead' | 'behind' | 'far-behind';
type MoveKind = 'departs' | 'keeps';
const BETS: BetKind[] = ['ahead', 'ahead', 'behind', 'far-behind'];
const MOVES: MoveKind[] = ['departs', 'departs', 'departs', 'keeps'];

/** The chance of first place that a wrong answer must give up. */
const LEAST_COST = 0.05;
const { lowest: STEP, highest: MOST } = LIMITS;
/** All but one of these must be wrong, so that a bet cannot be guessed. */
const BLIND_BETS = [STEP, MOST / 2, MOST];

type Table = (stacks: Stack[]) => Setup;

export function lastHandsDrill(
  coach: AsyncCoach,
  { game, rules }: House,
  person: Pick<RoundSeat, 'name' | 'playerId'>,
  random: Random,
): Omit<Exercise<'quiz'>, 'finish'> {
  const engine = engineOf(game);
  if (engine.rulebook.tournament !== 'chips') throw new Refusal(msg('learn.noSuchDrill'));
  const table: Table = (stacks) => lastHandSetup(engine, rules, person, stacks);
  const moves = shuffled(MOVES, random);
  const kinds = shuffled(BETS, random).flatMap((bet, at) => [bet, moves[at] as MoveKind]);

  async function find(kind: BetKind | MoveKind): Promise<Task<'quiz'>> {
    for (;;) {
      const task = await (kind === 'departs' || kind === 'keeps'
        ? moveTask(coach, engine, table(moveStacks(random)), kind === 'keeps', random)
        : betTask(coach, engine, table(betStacks(kind, random))));
      if (task) return task;
    }
  }

  // A search can take a second, so the next is made while the person thinks.
  let coming: Promise<Task<'quiz'>> | undefined;
  async function deal(index: number): Promise<Task<'quiz'>> {
    const [kind, next] = kinds.slice(index) as [BetKind | MoveKind, (BetKind | MoveKind)?];
    const search = coming ?? find(kind);
    coming = undefined;
    const task = await search;
    coming = next && find(next);
    // A failure shows when its turn comes.
    coming?.catch(() => undefined);
    return task;
  }
  return { length: kinds.length, repeats: { after: 2, most: 2 }, deal };
}

/** A round sum, with both ends included. */
function sumBetween(lowest: number, highest: number, random: Random): number {
  return lowest + STEP * random.below((highest - lowest) / STEP + 1);
}

function betStacks(kind: BetKind, random: Random): Stack[] {
  const cash = STARTING_CHIPS + sumBetween(-MOST / 2, MOST, random);
  const bet = sumBetween(2 * STEP, MOST, random);
  const gap =
    kind === 'far-behind' ? sumBetween(bet, MOST, random) : sumBetween(STEP, bet - STEP, random);
  return [
    { cash, bet },
    { cash: cash + (kind === 'ahead' ? gap : -gap), bet: 0 },
  ];
}

function moveStacks(random: Random): Stack[] {
  return Array.from({ length: pick([2, 2, 3], random) }, () => ({
    cash: STARTING_CHIPS + sumBetween(-MOST / 2, MOST / 2, random),
    bet: sumBetween(5 * STEP, MOST, random),
  }));
}

/** Null where the bet could be guessed. */
export async function betTask(
  coach: AsyncCoach,
  engine: GameEngine,
  setup: Setup,
): Promise<Task<'quiz'> | null> {
  const round: RoundProgress = { game: setup.game, setup, events: [], question: null };
  const race = lastHandRace(round);
  let guessable = 0;
  for (const bet of BLIND_BETS) {
    const { given } = await coach.adviseBet(race, bet);
    if (!matters(given as WeighedBet) && ++guessable > 1) return null;
  }
  return {
    ask: () => round,
    async judge(numbers) {
      const [bet] = Array.isArray(numbers) ? (numbers as number[]) : [];
      if (bet === undefined) throw new Refusal(msg('learn.numbersWanted'));
      const [rival, own] = setup.seats as [RoundSeat, RoundSeat];
      try {
        engine.checkBet(bet, own, setup.limits);
      } catch {
        // The engine's own words are of dollars.
        throw new Refusal(msg('table.chipLimits', { name: own.name, ...setup.limits }));
      }
      const { best, given, reason } = await coach.adviseBet(race, bet);
      const bets = best.bet === bet ? [best] : [best, given as WeighedBet];
      const { grade, cost } = given as WeighedBet;
      // The coach's reason may be just as true of the bet that was given.
      const short =
        grade !== 'best' && explainShortfall(race, 1, engine.payouts as Payouts, [best.bet, bet]);
      const judgement = judgementOf(
        sentences(reason, short),
        bets.map(({ bet: answer, ...weighed }) => ({
          ...weighed,
          answer,
          isGiven: answer === bet,
        })),
      );
      // To lead if both win and if both lose is all that the lesson asks.
      const isTaught = own.cash - rival.cash > Math.abs(bet - rival.bet);
      const isExcused = isTaught && grade !== 'best' && (!short || cost < LEAST_COST);
      return isExcused ? { ...judgement, verdict: 'allowed' } : judgement;
    },
  };
}

async function moveTask(
  coach: AsyncCoach,
  engine: GameEngine,
  setup: Setup,
  keepsToChart: boolean,
  random: Random,
): Promise<Task<'quiz'> | null> {
  const seed = random.below(2 ** 31);
  const play: Play = (answers) => playRound(engine, setup, createRandom(seed), answers);
  const { progress: round } = await playOn(play, [], coach);
  const { question } = round;
  // A side bet is asked for before the rivals have played.
  if (!question || engine.scopeOf?.(question.position) === 'side-bet') return null;
  const { choices, best, chart, reason } = await coach.adviseMove(lastHandRace(round), question);
  const others = choices.filter(({ answer }) => !sameAnswer(answer, best.answer));
  if (sameAnswer(best.answer, chart) !== keepsToChart || !others.every(matters)) return null;
  const moves = [best, ...others.sort((first, second) => first.cost - second.cost)];
  return {
    ask: () => round,
    judge(given) {
      const legal = engine.checkAnswer(question.position, given);
      return judgementOf(
        reason,
        moves.map((move) => ({ ...move, isGiven: sameAnswer(move.answer, legal) })),
      );
    },
  };
}

function matters({ cost }: Weighed): boolean {
  return cost >= LEAST_COST;
}

/** A close call wins no point, and is no mistake. */
function judgementOf(reason: Message, answers: WeighedAnswer[]): Judgement<'quiz'> {
  const { grade } = answers.find(({ isGiven }) => isGiven) as WeighedAnswer;
  const feedback: LastHandFeedback = { reason, answers };
  return {
    verdict: grade === 'best' ? 'right' : grade === 'close' ? 'allowed' : 'wrong',
    feedback,
  };
}

import { engineOf } from '#engine/games/registry.ts';
import { choiceOf } from '#shared/advice.ts';
import type { Input } from '#shared/bridge.ts';
import type { Standard } from '#shared/coaching.ts';
import { SOLVES_NEEDED } from '#shared/drills.ts';
import type { Attempt, DrillResult, DrillView, Puzzle } from '#shared/drills.ts';
import { Refusal } from '#shared/refusal.ts';
import { standardOf, type Ledger } from '../review/ledger.ts';
import type { Casino } from '../room/casino.ts';
import { readPractice, savePractice } from '../saves/progress.ts';
import type { Promised } from '../threads/thread.ts';
import { advance, beginDrill, scoreOf, streakAfter, type Drill, type Turn } from './drill.ts';
import { saveScore } from './scores.ts';
import type { Tutor } from './tutor.ts';

/** The topics that look for more than the person's own standard may. */
const GOALS = new Map<string, Standard>([
  ['exceptions', 'perfect'],
  ['indices', 'count'],
]);

type Choice = Input<'startDrill'>;

/** Runs one drill at a time. It holds up the casino only to read and save. */
export class Drills {
  /** The hand that is waiting for its answer. */
  #served: { turn: number; choice: Choice; drill: Drill } | null = null;
  #turns = 0;

  constructor(
    private readonly casino: Casino,
    private readonly tutor: Promised<Tutor>,
    private readonly ledger: (asked: { playerId: string }) => Promise<Ledger>,
  ) {}

  async startDrill(choice: Choice): Promise<DrillView> {
    const turn = ++this.#turns;
    const ledger = await this.ledger(choice);
    // A drill saves each answer, so it does not begin where it could not.
    const record = await this.casino.asWriter(() => readPractice(ledger.folder, choice.playerId));
    const plan = await this.tutor.planDrill(ledger, choice, record);
    const drill = await this.#deal(ledger, choice, beginDrill(plan));
    // A drill that was slow to open must not take the place of one begun since.
    if (turn === this.#turns) this.#served = { turn, choice, drill };
    return viewOf(drill, turn, null);
  }

  async answerDrill({ turn, answer, seconds }: Input<'answerDrill'>): Promise<Attempt> {
    const served = this.#served;
    const answered = new Refusal('That hand has been answered.', 'stale');
    const asked = served?.drill.turns[0];
    if (served?.turn !== turn || !asked?.puzzle) throw answered;
    const { choice } = served;
    const { position } = asked.puzzle.question;
    const legal = engineOf(position.game).checkAnswer(position, answer);

    const ledger = await this.ledger(choice);
    const goal = GOALS.get(choice.topic);
    const own = await this.tutor.hint({ position, standard: standardOf(ledger, choice.playerId) });
    const sought = goal ? await this.tutor.hint({ position, standard: goal }) : own;
    const [isAllowed, isRight] = [own, sought].map((hint) => choiceOf(hint, legal).cost === 0);
    const verdict = isRight ? 'right' : isAllowed ? 'allowed' : 'wrong';
    const hint = verdict === 'allowed' ? own : sought;
    const streak = streakAfter(asked, verdict === 'right');
    const drill = await this.#deal(ledger, choice, advance(served.drill, !!isRight, seconds));

    if (this.#served !== served) throw answered;
    this.#served = null;
    try {
      await this.#remember(ledger, choice.playerId, asked, streak);
      const result = drill.turns.length > 0 ? null : await this.#finish(choice, drill);
      this.#served ??= { turn: ++this.#turns, choice, drill };
      const next = viewOf(drill, this.#turns, result);
      return { verdict, hint, choice: choiceOf(hint, legal), streak, next };
    } catch (error) {
      this.#served ??= served;
      throw error;
    }
  }

  async #deal(ledger: Ledger, choice: Choice, drill: Drill): Promise<Drill> {
    const [turn, ...later] = drill.turns;
    if (!turn || turn.puzzle) return drill;
    const dealt = drill.dealt.map(({ question }) => question.position);
    const puzzle = await this.tutor.dealHand(ledger, choice, turn.exercise, dealt);
    return { ...drill, turns: [{ ...turn, puzzle }, ...later] };
  }

  async #remember(
    { folder }: Ledger,
    playerId: string,
    { exercise }: Turn,
    streak: number,
  ): Promise<void> {
    if (!('key' in exercise) || streak > SOLVES_NEEDED) return;
    const { key } = exercise;
    await this.casino.asWriter(({ history: { lines } }) =>
      savePractice(folder, { playerId, key, streak, lines }),
    );
  }

  #finish({ playerId, house: { game }, topic }: Choice, drill: Drill): Promise<DrillResult> {
    return saveScore(this.casino, { playerId, game, topic, score: scoreOf(drill) });
  }
}

function viewOf(drill: Drill, turn: number, result: DrillResult | null): DrillView {
  const { length, marks, turns } = drill;
  const view = { length, marks, result };
  if (!turns[0]) return { ...view, hand: null };
  const { exercise, misses, puzzle } = turns[0];
  const hand = { turn, puzzle: puzzle as Puzzle, isRepeat: misses > 0 };
  if (exercise.kind !== 'mistake') return { ...view, hand: { ...hand, past: null } };
  const { line, round, times, cost, isCostly } = exercise.mistake;
  const past = { line, round, times, cost, isCostly, streak: exercise.streak };
  return { ...view, hand: { ...hand, past } };
}

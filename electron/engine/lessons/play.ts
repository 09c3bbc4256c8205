/** Plays a lesson's hands, and the rules' examples, through the same `playRound` as any table. */
import { hintWords } from '#shared/advice-text.ts';
import { choiceOf } from '#shared/advice.ts';
import type { Answer, Carry, Computer, Position, Rules } from '#shared/game.ts';
import type { Example, HandView, LessonView, StepView, Task } from '#shared/lessons.ts';
import { resultsOf, type RoundSeat, type Setup } from '#shared/round.ts';
import type { Learner } from '../charts/chart.ts';
import { LIMITS, MIN_BET, STARTING_BANKROLL } from '../money.ts';
import type { Random } from '../random.ts';
import type { GameEngine } from '../game.ts';
import { playRound, type Decision, type PlayedRound } from '../round.ts';
import { SetDeal } from '../set-deal.ts';
import { fill } from './figures.ts';
import type { Lesson, LessonHand, Scene, Step, Teacher } from './lesson.ts';

const NO_CHANCE: Random = {
  below() {
    throw new Error('The set hand needs more cards than it lists.');
  },
};

/** The learner sits first, with the strongest computer in any other seat that the game needs. */
function setupOf(
  engine: GameEngine,
  rules: Rules,
  carry: Carry,
  learner: Learner,
  bet = MIN_BET,
): Setup {
  const { seats, roles, computers } = engine.rulebook;
  const seat = { playerId: null, role: roles[0], cash: STARTING_BANKROLL, bet };
  const rival = { ...seat, name: 'The Duke', computer: computers.at(-1) as Computer };
  const rivals = Array.from({ length: seats.lowest - 1 }, (): RoundSeat => rival);
  return {
    game: engine.id,
    rules,
    stakes: 'dollars',
    limits: LIMITS,
    carry,
    seats: [{ ...seat, ...learner, computer: null }, ...rivals],
  };
}

function play(engine: GameEngine, setup: Setup, cards: string, answers: Answer[]): PlayedRound {
  return playRound(engine, setup, NO_CHANCE, answers, new SetDeal(cards.split(' ')));
}

export function playExamples(engine: GameEngine, rules: Rules): Example[] {
  const setup = setupOf(engine, rules, engine.open(rules), { name: 'You', playerId: null });
  return engine.course.examples.map(({ title, cards, answers }) => ({
    title,
    round: play(engine, setup, cards, answers).progress,
  }));
}

export async function playLesson(
  engine: GameEngine,
  lesson: Lesson,
  learner: Learner,
  teacher: Teacher,
): Promise<LessonView> {
  const rules = { ...engine.rulebook.defaults, ...lesson.rules } as Rules;
  let carry = engine.open(rules);
  const view: LessonView = { notes: [], hands: [] };
  for (const hand of lesson.hands) {
    const setup = setupOf(engine, rules, hand.carry ?? carry, learner, hand.bet);
    // The practice chips go on from hand to hand.
    const last = view.hands.at(-1);
    const results = last && resultsOf(last.round);
    setup.seats = setup.seats.map((seat, index) => ({
      ...seat,
      cash: results?.[index]?.cash ?? seat.cash,
    }));
    const played = await playHand(engine, setup, hand, teacher);
    if (view.hands.length === 0) {
      const scene = sceneOf(engine, played, 0, undefined, teacher);
      for (const [heading, note] of Object.entries(lesson.notes)) {
        view.notes.push([heading, await fill(note, scene)]);
      }
    }
    view.hands.push(await viewHand(engine, hand, played, teacher));
    carry = played.carry;
  }
  return view;
}

async function playHand(
  engine: GameEngine,
  setup: Setup,
  hand: LessonHand,
  teacher: Teacher,
): Promise<PlayedRound> {
  const moves = hand.steps.flatMap((step) => ('move' in step ? [step.move] : []));
  const answers: Answer[] = [];
  for (;;) {
    const played = play(engine, setup, hand.cards, answers);
    const { question } = played.progress;
    if (!question) return played;
    const { computer } = setup.seats[question.seat] as RoundSeat;
    const answer = computer ? await teacher.move(computer, question.position) : moves.shift();
    if (answer === undefined) throw new Error(`The hand ${hand.cards} needs another move.`);
    answers.push(answer);
  }
}

async function viewHand(
  engine: GameEngine,
  hand: LessonHand,
  played: PlayedRound,
  teacher: Teacher,
): Promise<HandView> {
  const own = played.decisions.filter(({ seat }) => seat === 0);
  const view = async (step: Step, shown: number, decision?: Decision): Promise<StepView> => {
    const scene = sceneOf(engine, played, shown, decision, teacher);
    return { shown, say: await fill(step.say, scene), task: await taskOf(step, scene, decision) };
  };
  const steps = (hand.before ?? []).map((step) => view(step, 0));
  let made = 0;
  for (const step of hand.steps) {
    const shown = own[made]?.eventsBefore ?? played.progress.events.length;
    steps.push(view(step, shown, own[made] ?? own.at(-1)));
    if ('move' in step) made++;
  }
  return { round: played.progress, steps: await Promise.all(steps) };
}

function sceneOf(
  { course }: GameEngine,
  { progress }: PlayedRound,
  shown: number,
  decision: Decision | undefined,
  teacher: Teacher,
): Scene {
  const position = decision?.position as Position;
  return {
    round: { ...progress, events: progress.events.slice(0, shown) },
    position,
    figures: course.figures,
    advice: () => teacher.hint({ position, standard: 'perfect' }),
    strategy: (topic) => teacher.strategy({ game: progress.game, topic }),
  };
}

async function taskOf(step: Step, scene: Scene, decision?: Decision): Promise<Task | null> {
  if ('choices' in step) {
    const [right, otherwise] = [await fill(step.right, scene), await fill(step.otherwise, scene)];
    return { type: 'quiz', choices: step.choices, right, otherwise };
  }
  if (!('move' in step)) return null;
  const { seat, stake, position, legal } = decision as Decision;
  const hint = await scene.advice();
  const words = hintWords(position, { ...hint, advised: choiceOf(hint, step.move) }, stake);
  const reason = step.otherwise ? await fill(step.otherwise, scene) : words.reason;
  const otherwise = `${words.verdict} ${reason}`;
  return { type: 'move', question: { seat, stake, position, legal }, right: step.move, otherwise };
}

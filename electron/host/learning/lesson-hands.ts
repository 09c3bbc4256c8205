/** Plays a lesson's hands, and the rules' examples, through the same `playRound` as any table. */
import type { GameEngine } from '#engine/game.ts';
import { lastHandRace, lastHandSetup } from '#engine/lessons/last-hand.ts';
import type { Lesson, LessonHand, Line, Scene, Step } from '#engine/lessons/lesson.ts';
import { LIMITS, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { SetDeal, type Random } from '#engine/random.ts';
import { playRound, type Decision, type PlayedRound } from '#engine/round.ts';
import { choiceOf } from '#shared/advice.ts';
import type { Given } from '#shared/exercises.ts';
import type { Answer, Carry, Computer, Position, Rules } from '#shared/game.ts';
import type { Correction, Example, LessonStep } from '#shared/lessons.ts';
import { resultsOf, type RoundProgress, type RoundSeat, type Setup } from '#shared/round.ts';
import type { Message } from '#shared/words/message.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { answersIn, playOn, type Play } from './play-on.ts';

type Person = Pick<RoundSeat, 'name' | 'playerId'>;

/** A step, with the answer that it waits for. */
export interface PlayedStep {
  step: LessonStep;
  right: Given;
  correction: Correction | null;
}

const NO_CHANCE: Random = {
  below() {
    throw new Error('The set hand needs more cards than it lists.');
  },
};

/** The person sits first, with the strongest computer in any other seat that the game needs. */
function setupOf(
  engine: GameEngine,
  rules: Rules,
  carry: Carry,
  person: Person,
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
    seats: [{ ...seat, ...person, computer: null }, ...rivals],
  };
}

function play(
  engine: GameEngine,
  setup: Setup,
  cards: string,
  answers: readonly Answer[],
): PlayedRound {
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
  person: Person,
  coach: AsyncCoach,
): Promise<PlayedStep[]> {
  const rules = { ...engine.rulebook.defaults, ...lesson.rules } as Rules;
  const steps: PlayedStep[] = [];
  const notes: LessonStep['notes'] = [];
  let last: PlayedRound | undefined;
  for (const [index, hand] of lesson.hands.entries()) {
    const carry = hand.carry ?? last?.carry ?? engine.open(rules);
    const setup = hand.stacks
      ? lastHandSetup(engine, rules, person, hand.stacks)
      : withChipsOf(last, setupOf(engine, rules, carry, person, hand.bet));
    const played = (last = await playHand(engine, setup, hand, coach));
    for (const [heading, note] of index === 0 ? lesson.notes : []) {
      notes.push([heading, await fill(note, sceneOf(played, 0, undefined, coach))]);
    }
    for (const { written, shown, decision } of placeSteps(hand, played)) {
      const scene = sceneOf(played, shown, decision, coach);
      const say = await fill(written.say, scene);
      const endsHand = written === hand.steps.at(-1);
      const step = { notes, hand: index, round: played.progress, shown, say, endsHand };
      steps.push(await withTask(step, written, scene, decision));
    }
  }
  return steps;
}

/** The practice chips go on from hand to hand. */
function withChipsOf(last: PlayedRound | undefined, setup: Setup): Setup {
  const results = last && resultsOf(last.progress);
  const seats = setup.seats.map((seat, at) => ({
    ...seat,
    cash: results?.[at]?.cash ?? seat.cash,
  }));
  return { ...setup, seats };
}

async function playHand(
  engine: GameEngine,
  setup: Setup,
  hand: LessonHand,
  coach: AsyncCoach,
): Promise<PlayedRound> {
  const moves = hand.steps.flatMap((step) => ('move' in step ? [step.move] : []));
  const setHand: Play = (answers) => play(engine, setup, hand.cards, answers);
  let played = await playOn(setHand, [], coach);
  for (const move of moves) played = await playOn(setHand, [...answersIn(played), move], coach);
  if (played.progress.question) throw new Error(`The hand ${hand.cards} needs another move.`);
  return played;
}

function placeSteps(
  hand: LessonHand,
  { decisions, progress }: PlayedRound,
): { written: Step; shown: number; decision?: Decision }[] {
  const own = decisions.filter(({ seat }) => !progress.setup.seats[seat]?.computer);
  let made = 0;
  const dealt = hand.steps.map((written) => {
    const next = own['move' in written ? made++ : made];
    const shown = next?.eventsBefore ?? progress.events.length;
    return { written, shown, decision: next ?? own.at(-1) };
  });
  return [...(hand.before ?? []).map((written) => ({ written, shown: 0 })), ...dealt];
}

function sceneOf(
  { progress }: PlayedRound,
  shown: number,
  decision: Decision | undefined,
  coach: AsyncCoach,
): Scene {
  const position = decision?.position as Position;
  const after = (events = 0): RoundProgress => ({
    ...progress,
    events: progress.events.slice(0, events),
  });
  return {
    round: after(shown),
    position,
    advice: () => coach.hint({ position, standard: 'perfect' }),
    strategy: (topic) => coach.strategy({ game: progress.game, topic }),
    betToWin: (given) => coach.adviseBet(lastHandRace(after(0)), given),
    moveToWin: () =>
      coach.adviseMove(lastHandRace(after(decision?.eventsBefore)), decision as Decision),
  };
}

async function fill({ code, figures }: Line, scene: Scene): Promise<Message> {
  const values: Message['values'] = {};
  for (const [name, figure] of Object.entries(figures)) values[name] = await figure(scene);
  return { code, values };
}

async function withTask(
  step: LessonStep,
  written: Step,
  scene: Scene,
  decision?: Decision,
): Promise<PlayedStep> {
  if ('choices' in written) {
    const sought = await written.right(scene);
    return {
      step: { ...step, choices: written.choices.map(({ label }) => label) },
      right: written.choices.findIndex(({ value }) => value === sought),
      correction: { reason: await fill(written.otherwise, scene) },
    };
  }
  if (!('move' in written)) return { step, right: null, correction: null };
  const { seat, stake, position, legal } = decision as Decision;
  const asked = {
    step: { ...step, question: { seat, stake, position, legal } },
    right: written.move,
  };
  if (step.round.setup.stakes === 'chips') {
    return { ...asked, correction: { reason: (await scene.moveToWin()).reason } };
  }
  const hint = await scene.advice();
  return {
    ...asked,
    correction: {
      hint: { ...hint, advised: choiceOf(hint, written.move) },
      reason: written.otherwise && (await fill(written.otherwise, scene)),
    },
  };
}

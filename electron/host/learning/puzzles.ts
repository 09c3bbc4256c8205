/** The part of practice that needs the graded history or the coach, and so runs on their thread. */
import type { Coach } from '#engine/coach.ts';
import { MIN_BET } from '#engine/money.ts';
import { engineOf } from '#engine/registry.ts';
import type { Advice } from '#shared/advice.ts';
import type { Input } from '#shared/bridge.ts';
import type { Position } from '#shared/game.ts';
import type { Consultation, Puzzle } from '#shared/review.ts';
import type { RoundView } from '#shared/round.ts';
import { newRound, viewRound } from '../replay.ts';
import { sumsOf, type FileSummary, type GradedHistory } from '../review/graded-history.ts';
import { readRound, type Ledger } from '../review/ledger.ts';
import type { Practised } from '../saves/practice-record.ts';
import { findPlayer } from '../saves/seats.ts';
import { freshSeed } from '../seeds.ts';
import {
  addExercises,
  chooseExercise,
  type Exercise,
  type HouseRules,
  type OwnExercise,
  type SetExercise,
} from './exercises.ts';

export interface Puzzles {
  /** `houseRules` are for the close calls that the player has never met. */
  nextPuzzle(
    ledger: Ledger,
    player: { playerId: string; record: Practised[]; houseRules: HouseRules[] },
  ): Promise<Omit<Puzzle, 'notice'> & { key: string }>;
  advise(position: Position): Advice;
  consult(input: Input<'consult'>): Consultation;
}

export function createPuzzles(coach: Coach, graded: GradedHistory): Puzzles {
  let own = { stamp: '', exercises: [] as OwnExercise[] };

  /** The costliest first. It takes the whole history, so it is kept until that changes. */
  async function ownExercises(
    folder: string,
    files: FileSummary[],
    playerId: string,
  ): Promise<OwnExercise[]> {
    const stamp = [
      playerId,
      ...files.map(({ stamp, standards }) => stamp + standards[playerId]),
    ].join();
    if (stamp === own.stamp) return own.exercises;
    const found = new Map<string, OwnExercise>();
    for (const file of files.filter((file) => sumsOf(file, playerId))) {
      for (const row of await graded.rows(folder, file, playerId)) addExercises(found, row);
    }
    own = { stamp, exercises: [...found.values()].sort((a, b) => b.past.cost - a.past.cost) };
    return own.exercises;
  }

  const closeCalls = ({ game, rules }: HouseRules): SetExercise[] =>
    coach.closeCalls(game, rules).map(({ position, cards }) => {
      return { key: engineOf(game).keyOf(position), kind: 'close-call', game, rules, cards };
    });

  return {
    nextPuzzle: (ledger, { playerId, record, houseRules }) =>
      graded.withFiles(ledger, async (files) => {
        const met = await ownExercises(ledger.folder, files, playerId);
        const spare = (): SetExercise[] => houseRules.flatMap(closeCalls);
        const { exercise, ...standing } = chooseExercise(met, spare, record);
        const past = 'past' in exercise ? exercise.past : null;
        const round = await setOut(ledger, playerId, exercise);
        return { ...standing, key: exercise.key, kind: exercise.kind, past, round };
      }),
    advise: (position) => coach.advise(position),
    consult({ game, layout }) {
      const position = engineOf(game).positionOf(layout);
      return { position, advice: coach.advise(position) };
    },
  };
}

/** As a round that has stopped at its question. */
async function setOut(ledger: Ledger, playerId: string, exercise: Exercise): Promise<RoundView> {
  if ('line' in exercise) {
    const entry = await readRound(ledger, exercise.line);
    return viewRound({ ...entry, answers: entry.answers.slice(0, exercise.answersBefore) });
  }
  const { game, rules, cards } = exercise;
  const engine = engineOf(game);
  const { name, bankroll } = findPlayer(ledger, playerId);
  const [role, cash] = [engine.rulebook.roles[0], Math.max(bankroll, MIN_BET)];
  const seats = [{ name, playerId, computer: null, role, cash, bet: MIN_BET }];
  const setup = { game, rules, carry: engine.open(rules), seats };
  return viewRound({ ...newRound(0, setup, freshSeed()), setCards: cards });
}

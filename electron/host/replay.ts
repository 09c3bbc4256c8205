/** From a stored round to what may be seen of it, and to what the history records of it. */
import { engineOf } from '#engine/registry.ts';
import { playRound, type PlayedRound } from '#engine/round.ts';
import { SetDeal } from '#engine/set-deal.ts';
import type { Answer } from '#shared/game.ts';
import {
  resultsOf,
  type RoundProgress,
  type RoundView,
  type SeatResult,
  type Setup,
} from '#shared/round.ts';
import { hashOf, SeededRandom } from './seeds.ts';

/** What it takes to play a round again. */
export interface StoredRound {
  round: number;
  /** The version of the game's engine that dealt it. */
  engine: number;
  setup: Setup;
  seed: string;
  answers: Answer[];
  /** No file holds these: a set deal lives in memory alone. */
  setCards?: readonly string[];
}

export interface Replay extends PlayedRound {
  /** What a set deal has left for later rounds. */
  setCards?: readonly string[];
}

export function newRound(round: number, setup: Setup, seed: string): StoredRound {
  return { round, engine: engineOf(setup.game).version, setup, seed, answers: [] };
}

export function replay({ setup, seed, answers, setCards }: StoredRound): Replay {
  const deal = setCards && new SetDeal(setCards);
  return { ...playRound(setup, new SeededRandom(seed), answers, deal), setCards: deal?.remaining };
}

export function viewRound(
  round: StoredRound,
  { progress }: PlayedRound = replay(round),
): RoundView {
  const seed = progress.question ? null : round.seed;
  return { ...progress, number: round.round, seedHash: hashOf(round.seed), seed };
}

/** The cards are in the order that they were seen. */
export function recordOf(progress: RoundProgress): { cards: string[]; results: SeatResult[] } {
  const engine = engineOf(progress.game);
  const cards = progress.events.flatMap((event) => engine.cardOf(event) ?? []);
  return { cards, results: resultsOf(progress) ?? [] };
}

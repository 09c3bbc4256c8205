/** From a stored round to what may be seen of it, and to what the history records of it. */
import { isDeepStrictEqual } from 'node:util';
import { engineOf } from '#engine/games/registry.ts';
import { playRound, type PlayedRound } from '#engine/round.ts';
import { SetDeal, type SetCards } from '#engine/random.ts';
import type { Answer } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import {
  resultsOf,
  type RoundProgress,
  type RoundSeat,
  type RoundView,
  type SeatResult,
  type Setup,
} from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import { freshSeed, hashOf, SeededRandom } from './seeds.ts';

/** What it takes to play a round again. It is never changed, so that one replay serves all who ask. */
export interface StoredRound {
  round: number;
  /** The version of the game's engine that dealt it. */
  engine: number;
  setup: Setup;
  seed: string;
  answers: readonly Answer[];
  /** Seeds that a restore replaced, each with how many answers had been given by then. */
  earlier?: { seed: string; answers: number }[];
  /** No file holds these: a set deal lives in memory alone. */
  setCards?: SetCards;
}

export interface Replay extends PlayedRound {
  /** What a set deal has left for later rounds. */
  setCards?: SetCards;
}

export function newRound(round: number, setup: Setup, seed: string): StoredRound {
  return { round, engine: engineOf(setup.game).version, setup, seed, answers: [] };
}

/** `nameAt` gives nothing for a seat that keeps its name. */
export function withNames(
  round: StoredRound | null,
  nameAt: (seat: RoundSeat, index: number) => string | undefined,
): StoredRound | null {
  if (!round) return null;
  const seats = round.setup.seats.map((seat, at) => ({
    ...seat,
    name: nameAt(seat, at) ?? seat.name,
  }));
  return { ...round, setup: { ...round.setup, seats } };
}

/** By the list of answers, which a round shares with its line of the history. */
const replayed = new WeakMap<readonly Answer[], Replay & { seed: string }>();

export function replay(round: StoredRound): Replay {
  const known = replayed.get(round.answers);
  const isSame = known?.progress.setup === round.setup && known.seed === round.seed;
  if (isSame && known.decisions.length === round.answers.length) return known;
  const played = { ...playAgain(round), seed: round.seed };
  replayed.set(round.answers, played);
  return played;
}

function playAgain(round: StoredRound): Replay {
  const { engine, setup, seed, answers, earlier = [], setCards } = round;
  const last = earlier.at(-1);
  if (!last) {
    const deal = setCards && new SetDeal(setCards);
    return {
      ...playRound(engineOf(setup.game), setup, new SeededRandom(seed), answers, deal, engine),
      setCards: deal?.remaining,
    };
  }
  const before = replay({
    ...round,
    seed: last.seed,
    answers: answers.slice(0, last.answers),
    earlier: earlier.slice(0, -1),
  });
  if (answers.length < last.answers) return before;
  if (!before.progress.question) throw new Refusal(msg('saves.verify.reseededSettled'));
  const seen = new SetDeal(dealtIn(before.progress));
  return playRound(engineOf(setup.game), setup, new SeededRandom(seed), answers, seen, engine);
}

/** Null for a card that lies face down. */
export function dealtIn({ game, events }: RoundProgress): SetCards {
  const engine = engineOf(game);
  return events
    .filter(({ type }) => type === 'card')
    .map((event) => (engine.setCardOf ? engine.setCardOf(event) : engine.cardOf(event)));
}

/** An open round as it stands, but with a new seed for every card that has not been seen. */
function reseed(round: StoredRound): StoredRound {
  const { seed, earlier = [] } = round;
  const answers = round.answers.length;
  const hasShownCards = earlier.at(-1)?.answers !== answers;
  const kept = { ...round, earlier: hasShownCards ? [...earlier, { seed, answers }] : earlier };
  const { progress } = replay(round);
  // A hidden card must also fit what has been said of it, such as that it makes no blackjack.
  for (;;) {
    const fresh = { ...kept, seed: freshSeed() };
    try {
      if (isDeepStrictEqual(replay(fresh).progress, progress)) return fresh;
    } catch (error) {
      if (!(error instanceof Refusal) || !progress.question) throw error;
    }
  }
}

interface Seeds {
  openRound: StoredRound | null;
  nextSeed: string;
}

/** For saves that have gone back in time: the cards that they had still to come may have been seen. */
export function withNewSeeds({ openRound }: Seeds): Seeds {
  // A night's cards follow from its code, and stay as they are.
  const isOwn = openRound && !openRound.setup.night;
  return { openRound: isOwn ? reseed(openRound) : openRound, nextSeed: freshSeed() };
}

export function viewRound(round: StoredRound): RoundView {
  const { progress } = replay(round);
  const seed = progress.question ? null : round.seed;
  return { ...progress, number: round.round, seedHash: hashOf(round.seed), seed };
}

/** The cards are in the order that they were seen. */
export function recordOf(progress: RoundProgress): { cards: string[]; results: SeatResult[] } {
  const engine = engineOf(progress.game);
  const cards = progress.events.flatMap((event) => engine.cardOf(event) ?? []);
  return { cards, results: resultsOf(progress) ?? [] };
}

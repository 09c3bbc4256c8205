/**
 * The counts at which the best play changes, and what knowing each gains. The game is solved for the
 * average shoe at a few true counts, and each cell's values are joined by straight lines between them.
 */
import { centred, type CountSystem } from '#shared/games/blackjack/count-systems.ts';
import { HANDS } from '#shared/games/blackjack/rules.ts';
import type { BlackjackIndices, IndexPlay } from '#shared/games/blackjack/types.ts';
import type { BlackjackMove, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { sizeOf } from '#engine/cards/shoe.ts';
import { DEFAULT_SPREAD } from '../rules.ts';
import { average, isAlwaysAllowed, rank, sampleCells } from './cells.ts';
import type { Average, Parts, Sample } from './cells.ts';
import { planOf, type SolvedChart } from './chart.ts';
import { countOf, shoeAtCount } from './count.ts';
import { ACE, CARDS, cardWorth, chanceOf, DECK_SIZE, leftInFull, without } from './left.ts';
import { Play } from './play.ts';
import { insuranceValue } from './position.ts';
import { unseenAfter, valueAgainst } from './round-value.ts';
import { placeOf, type Preference } from './rows.ts';
import { reachOf, scaleOf, wholeCountsOf, type WholeCount } from './whole-counts.ts';

/** As shares of the system's reach. */
const SOLVED_COUNTS = [-1, -0.5, 0, 0.5, 1];
/** The counter's bet climbs to its largest over this many of Hi-Lo's true counts. */
const RAMP = 4;

export interface Departure {
  cell: number;
  play: IndexPlay;
}

export interface SolvedIndices {
  system: CountSystem;
  shown: BlackjackIndices;
  /** Within a cell, those nearer to the chart come first. */
  departures: Departure[];
  /** For each whole count of the range: how far the bet has climbed, from 0 to 1. */
  ramp: number[];
}

/** One cell at one whole count. */
interface Met extends WholeCount {
  hands: Parts<Average>;
  best: Preference;
  /** Of all rounds: what is bet, in smallest bets, at this count and against this card. */
  staked: number;
}

export function solveIndices(
  house: BlackjackRules,
  chart: SolvedChart,
  system: CountSystem,
): SolvedIndices {
  // Where splitting only breaks even, so does splitting again, which is most of the work.
  const rules = { ...house, hands: HANDS.lowest };
  const solved = SOLVED_COUNTS.map((share) => share * reachOf(system));
  const shoes = solved.map((count) => shoeAtCount(rules.decks, count, system));
  const wholes = wholeCountsOf(system, rules.decks);

  const roundValues = shoes.map(() => 0);
  const columns = CARDS.map((up) => {
    const plays = shoes.map((left) => Play.best(unseenAfter(rules, left, up)));
    const chances = shoes.map((left) => chanceOf(left, up));
    plays.forEach((play, at) => {
      (roundValues[at] as number) += (chances[at] as number) * valueAgainst(play);
    });
    return { up, plays, chances };
  });

  const resplits = chart.shown.returns.perfect - along(solved, roundValues, 0);
  const favourable = gainsFrom(wholes, (count) => along(solved, roundValues, count) + resplits);
  const ramp = wholes.map(({ trueCount }) => {
    const ahead = trueCount - (favourable?.trueCount ?? Infinity);
    return Math.min(Math.max(ahead / (RAMP * scaleOf(system)), 0), 1);
  });
  const stakedAgainst = (chances: number[]): number[] =>
    wholes.map(({ share, trueCount }, at) => {
      const bet = 1 + (DEFAULT_SPREAD - 1) * (ramp[at] as number);
      return share * bet * along(solved, chances, trueCount);
    });

  const departures = columns.flatMap(({ up, plays, chances }) => {
    const staked = stakedAgainst(chances);
    const full = unseenAfter(rules, leftInFull(rules.decks), up);
    return [...sampleCells(Play.planned(full, planOf(chart.table)))].flatMap(([cell, parts]) => {
      const dealt = trendOf(system, solved, plays, parts.dealt);
      const drawn = trendOf(system, solved, plays, parts.drawn);
      const met = wholes.map(({ count, share, trueCount }, at): Met => {
        const hands = { dealt: dealt(trueCount), drawn: drawn(trueCount) };
        const best = rank(hands).preference;
        return { count, share, trueCount, hands, best, staked: staked[at] as number };
      });
      return departuresIn(cell, chart.table[cell] as Preference, met);
    });
  });

  const againstAce = shoes.map((left) => without(left, ACE));
  const insuredAt = againstAce.map((left) => countOf(left, system).trueCount);
  const insurance = (count: number): number =>
    along(insuredAt, againstAce.map(insuranceValue), count);
  const insureFrom = gainsFrom(wholes, insurance)?.count ?? Infinity;
  const insured = stakedAgainst(shoes.map((left) => chanceOf(left, ACE))).map((staked, at) => {
    const { count, trueCount } = wholes[at] as WholeCount;
    return count >= insureFrom ? staked * insurance(trueCount) : 0;
  });

  const shown = {
    range: { lowest: wholes[0]?.count as number, highest: wholes.at(-1)?.count as number },
    insureFrom,
    insuranceWorth: sizeOf(insured),
    favourableFrom: favourable?.count ?? Infinity,
    plays: departures.map(({ play }) => play).sort((first, second) => second.worth - first.worth),
  };
  return { system, shown, departures, ramp };
}

/** These hands' average at any true count, which takes in their own cards and the dealer's. */
function trendOf(
  system: CountSystem,
  solved: number[],
  plays: Play[],
  sample: Sample,
): (count: number) => Average {
  const averages = plays.map((play) => average(play, sample));
  const { rules, up } = (plays[0] as Play).unseen;
  const tags = centred(system.tags);
  const counts = solved.map((before) => {
    const counted = sample.map(({ holding: { hand, size }, chance }) => {
      const seen = [...hand.cards.map(cardWorth), up].map((card) => tags[card] as number);
      const running = before * rules.decks + sizeOf(seen);
      return (chance * running * DECK_SIZE) / (rules.decks * DECK_SIZE - size - 1);
    });
    return sizeOf(counted) / sizeOf(sample.map(({ chance }) => chance));
  });
  const weights = averages.map(({ weight }) => weight);
  const lines = [...(averages[0] as Average).values.keys()].map(
    (move) => [move, averages.map(({ values }) => values.get(move) as number)] as const,
  );
  return (count) => ({
    // Where a line runs out, the hands are rare, but still have a move.
    weight: sample.length === 0 ? 0 : Math.max(along(counts, weights, count), Number.EPSILON),
    values: new Map(lines.map(([move, values]) => [move, along(counts, values, count)])),
  });
}

/** On the straight line through the two nearest points. */
function along(counts: number[], values: number[], count: number): number {
  let from = 0;
  while (from < counts.length - 2 && count > (counts[from + 1] as number)) from++;
  const [low, high] = [counts[from] as number, counts[from + 1] as number];
  const share = (count - low) / (high - low);
  return (1 - share) * (values[from] as number) + share * (values[from + 1] as number);
}

/** The count from which all gain, if the highest does. */
function gainsFrom(
  wholes: WholeCount[],
  valueAt: (trueCount: number) => number,
): WholeCount | undefined {
  return wholes[wholes.findLastIndex(({ trueCount }) => valueAt(trueCount) <= 0) + 1];
}

/** Goes up and down from the count that agrees best with the chart, and notes each change of move. */
function departuresIn(cell: number, charted: Preference, met: Met[]): Departure[] {
  const place = placeOf(cell);
  const misfit = ({ best }: Met): number =>
    2 * Number(best[0] !== charted[0]) + Number(moveIn(best, true) !== moveIn(charted, true));
  const [start] = met.toSorted(
    (a, b) => misfit(a) - misfit(b) || Math.abs(a.trueCount) - Math.abs(b.trueCount),
  );
  if (!start || start.best[0] !== charted[0]) return [];
  const from = met.indexOf(start);

  const walk = (way: Met[], isUpward: boolean): Departure[] => {
    let moves = charted;
    return way.flatMap(({ count, best }, at) =>
      [false, true].flatMap((isFallback) => {
        const [left, taken] = [moveIn(moves, isFallback), moveIn(best, isFallback)];
        // A pair that may not be split is too rare for an index of its own.
        if (left === taken || (isFallback && place.kind === 'pair')) return [];
        const change = isUpward
          ? { index: count, below: left, above: taken, isFallback }
          : { index: count + 1, below: taken, above: left, isFallback };
        const before = moves;
        moves = departed(before, change, isUpward);
        const gains = way
          .slice(at)
          .map(({ hands, staked }) => staked * (worthOf(hands, moves) - worthOf(hands, before)));
        return { cell, play: { ...place, ...change, isUpward, worth: sizeOf(gains) } };
      }),
    );
  };
  return [...walk(met.slice(from + 1), true), ...walk(met.slice(0, from).reverse(), false)];
}

/** A cell's moves, on the side of an index that leaves them. */
export function departed(
  moves: Preference,
  { above, below, isFallback }: Pick<IndexPlay, 'above' | 'below' | 'isFallback'>,
  isUpward: boolean,
): Preference {
  const move = isUpward ? above : below;
  if (isFallback) return [...moves.slice(0, moves.findIndex(isAlwaysAllowed)), move];
  return isAlwaysAllowed(move) ? [move] : [move, ...moves.filter((other) => other !== move)];
}

/** The first choice, or that of a hand which may only hit or stand. */
function moveIn(moves: Preference, isFallback: boolean): BlackjackMove {
  return (isFallback ? moves.find(isAlwaysAllowed) : moves[0]) as BlackjackMove;
}

function worthOf({ dealt, drawn }: Parts<Average>, moves: Preference): number {
  const by = ({ weight, values }: Average, move: BlackjackMove): number =>
    weight * (values.get(move) ?? 0);
  return by(dealt, moveIn(moves, false)) + by(drawn, moveIn(moves, true));
}

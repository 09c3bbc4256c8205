/** A round's result in two sentences: why, and who takes what. */
import type { TableResult } from '#shared/frame.ts';
import { formatPoints } from '#shared/games/twenty-one/points.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { RoundSeat } from '#shared/round.ts';

export interface Verdict {
  /** The one to colour it by. A person who plays a computer reads their own; two read the winner's. */
  result: TableResult;
  why: string;
  who: string;
}

/** A tournament's duel is not played for money. */
export function verdictOf(results: TableResult[], seats: RoundSeat[], forMoney: boolean): Verdict {
  const people = results.filter(({ seat }) => !seats[seat]?.computer);
  const you = people.length === 1 ? people[0] : undefined;
  // The marks keep a name in another script from reordering the sentence.
  const does = (result: TableResult, verb: string): string =>
    result === you ? `You ${verb}` : `\u2068${seats[result.seat]?.name}\u2069 ${verb}s`;

  const winner = results.find(({ outcome }) => outcome === 'win');
  const result = you ?? winner ?? (results[0] as TableResult);
  if (!winner) return { result, why: `${result.reason}.`, who: 'A draw.' };
  const loser = results[1 - winner.seat] as TableResult;
  const busts = loser.ending === 'bust' && winner.ending !== 'perfect';
  return {
    result,
    why: busts ? `${does(loser, 'bust')} with ${formatPoints(loser.total)}.` : `${winner.reason}.`,
    who: `${does(winner, 'take')} ${forMoney ? formatDollars(winner.net) : 'the round'}.`,
  };
}

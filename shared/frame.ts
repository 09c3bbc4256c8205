/** What every game's frame has: whose turn it is, and where the money lies. */
import type { Game, GameTypes, Settlement } from './game.ts';
import type { ExplainedResult, Holder, Setup } from './round.ts';
import type { Ending, Wording } from './wording.ts';
import { say } from './words/say.ts';

/** The table at one moment of a round. Each game's `frame.ts` adds its own. */
export type Frame<G extends Game = Game> = GameTypes[G]['frame'];

export type TableResult = ExplainedResult & { seat: number; ending: Ending | null };

export interface TableFrame {
  turn: Holder | null;
  /** Known once every card has landed. */
  results: TableResult[] | null;
  /** "Dealer busts", known with the results. */
  verdict: string | null;
  /** The chips are on their way, and `cash` has yet to change. */
  paying: boolean;
  cash: number[];
}

export function firstFrame({ seats }: Setup): TableFrame {
  return {
    turn: null,
    results: null,
    verdict: null,
    paying: false,
    cash: seats.map(({ cash }) => cash),
  };
}

export function showResults<G extends Game>(
  frame: TableFrame,
  settlement: Settlement<G>,
  wording: Wording<G>,
  paying: boolean,
): void {
  const results = settlement.results.map((result, seat) => ({
    ...result,
    seat,
    reason: say(wording.result(settlement, seat)),
    ending: wording.ending(settlement, seat),
  }));
  const verdict = wording.dealerVerdict ? say(wording.dealerVerdict(settlement)) : null;
  Object.assign(frame, { turn: null, results, verdict, paying });
  if (!paying) frame.cash = results.map(({ cash }) => cash);
}

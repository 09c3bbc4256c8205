import type { Game } from '#shared/game.ts';
import { blackjackAnalysis } from '../games/blackjack/analysis.ts';
import { goldDukeAnalysis } from '../games/goldduke/analysis.ts';
import { duelAnalysis } from '../games/twenty-one/analysis.ts';
import type { GameAnalysis } from '../solver.ts';

const ANALYSES: { [G in Game]: GameAnalysis<G> } = {
  goldduke: goldDukeAnalysis,
  'twenty-one': duelAnalysis,
  blackjack: blackjackAnalysis,
};

export function analysisOf<G extends Game>(game: G): GameAnalysis<G> {
  return ANALYSES[game];
}

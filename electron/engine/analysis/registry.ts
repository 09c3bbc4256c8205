import type { Game } from '#shared/game.ts';
import { blackjackAnalysis } from '../blackjack/analysis.ts';
import { goldDukeAnalysis } from '../goldduke/analysis.ts';
import { duelAnalysis } from '../twenty-one/analysis.ts';
import type { GameAnalysis } from './analysis.ts';

const ANALYSES: { [G in Game]: GameAnalysis<G> } = {
  goldduke: goldDukeAnalysis,
  'twenty-one': duelAnalysis,
  blackjack: blackjackAnalysis,
};

export function analysisOf<G extends Game>(game: G): GameAnalysis<G> {
  return ANALYSES[game];
}

export { blackjack as blackjackAnalysis } from './game.ts';

import type { Answer } from '#shared/game.ts';
import { GOLDDUKE_RULES } from '#shared/games/goldduke/rules.ts';
import { frameOf } from '#shared/games/registry.ts';
import { findWord, parseYes } from '#shared/typed-words.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import { parseCard } from '#engine/cards/stacked-deck.ts';
import { positionOf } from '#engine/games/goldduke/positions.ts';
import { DEALER_DRAWS_TO, DEFAULT_RULES, TARGET } from '#engine/games/goldduke/rules.ts';
import { adviceLines } from '../../advise.ts';
import { cardList, checkCopies, playingCard, rankOf } from '../../cards.ts';
import { adviseBet, adviseMove, raceFlags, readStanding } from '../../first-place.ts';
import { readFlags, ruleFlags, word } from '../../flags.ts';
import type { Terminal } from '../../game.ts';
import { askEachBet } from '../../play/questions.ts';
import { seatsJson } from '../../play/screen.ts';
import { required } from '../../usage.ts';
import { chart, chartFlags } from './chart.ts';

const houseFlags = ruleFlags(GOLDDUKE_RULES);

const flags = {
  play: houseFlags,
  advise: {
    hand: cardList('your cards, as in 10,8'),
    up: word('<card>', 'the dealer’s face-up card'),
    seen: cardList('the other seats’ cards'),
    ...raceFlags,
    ...houseFlags,
  },
  chart: chartFlags,
  league: houseFlags,
  simulate: { player: word('<player>', 'perfect, chart, dealer or ./bot.mjs'), ...houseFlags },
};

/** The coach and the window say hit and stand, so those answer too. `s` does not: to many it is yes. */
function wantsCard(text: string): boolean {
  return findWord(text, ['hit', 'stand'])?.startsWith('h') ?? parseYes(text);
}

function moveName(answer?: Answer): string {
  return answer ? 'hit' : 'stand';
}

export const goldDukeTerminal: Terminal<'goldduke'> = {
  flags,

  advise(typed, coach) {
    const given = readFlags(flags.advise, typed);
    const { ties = DEFAULT_RULES.ties, seen = [] } = given;
    const standing = readStanding(typed);
    if (standing && !given.hand && !given.up && !given.seen) {
      return adviseBet('goldduke', { ties }, standing, coach);
    }
    const [hand, up] = [required(given.hand, '--hand 10,8'), required(given.up, '--up 10')];
    const layout = { ties, hand: hand.map(rankOf), up: rankOf(up), seen: seen.map(rankOf) };
    const position = positionOf(layout);
    const advice = coach.hint({ position, standard: 'perfect' });
    checkCopies([...hand, up, ...seen], 1);
    const [stand, hit] = advice.choices.map(({ value }) => value);
    const [best, chart] = [advice.best.answer, advice.chart].map(moveName);
    const json = { stand, hit, best, chart, bust: advice.bust };
    if (!standing) return { json, lines: adviceLines(position, advice) };
    const toWin = adviseMove(position, { ties }, standing, coach, moveName);
    return { json: { ...json, ...toWin.json }, lines: toWin.lines };
  },
  chart,
  readPlan(typed) {
    const { player, ...rules } = readFlags(flags.simulate, typed);
    return { rules: { ...DEFAULT_RULES, ...rules }, players: [required(player, '--player chart')] };
  },
  landmarks: () => ['chart', 'perfect'],
  checkCard: parseCard,

  howToPlay: () => [
    `Beat the dealer without going over ${TARGET}.`,
    `An ace is always ${ACE_POINTS}, and the dealer draws on ${DEALER_DRAWS_TO} or less.`,
  ],
  rows: ({ dealer, hands }) =>
    [dealer, ...hands].map(({ cards, total, over }, row) => ({
      holder: row === 0 ? 'dealer' : row - 1,
      total: total ?? 0,
      over,
      cards: cards.map(({ face }) => playingCard(face)),
    })),
  roundJson: (round) => ({
    game: round.game,
    dealer: { total: frameOf(round).dealer.total },
    seats: seatsJson(round),
  }),

  askBets: askEachBet,
  async askAnswer(prompter, name, { position: { total, up } }, hint) {
    const question = `${name}, you have ${total} against the dealer’s ${up}. Another card? (y/n)`;
    return (await prompter.ask(question, wantsCard, hint)) ? 1 : 0;
  },
};

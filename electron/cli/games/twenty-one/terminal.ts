import {
  cardQuestion,
  countQuestion,
  disqualifications,
  MODE_QUESTION,
  parseMode,
} from '#shared/games/twenty-one/console.ts';
import { formatPoints, parsePoints, POINT } from '#shared/games/twenty-one/points.ts';
import type { DuelCardKind, DuelPosition } from '#shared/games/twenty-one/types.ts';
import { formatDollars, MINUS, parseCount } from '#shared/numbers.ts';
import { nameOf } from '#shared/round.ts';
import type { SeatView } from '#shared/table.ts';
import { MAX_BET } from '#engine/money.ts';
import { checkCount } from '#engine/games/twenty-one/answers.ts';
import { twentyOne } from '#engine/games/twenty-one/game.ts';
import { adviceLines } from '../../advise.ts';
import { countOf } from '../../figures.ts';
import { readFlags } from '../../flags.ts';
import type { Terminal } from '../../game.ts';
import { BLUE, RED } from '../../play/cards.ts';
import { askBet, parseYes } from '../../play/questions.ts';
import { seatsJson } from '../../play/screen.ts';
import { reading, required } from '../../usage.ts';
import { duelFlags } from './flags.ts';

const { defaults, figures } = twentyOne.rulebook;
const MODE_NAMES = { regular: 'regular mode', hd: 'HD mode' };
const LEAD_NAMES = { alternate: 'the lead alternates', first: 'the first seat leads' };

export const terminal: Terminal<'twenty-one'> = {
  advise(typed, coach) {
    const given = readFlags(duelFlags.advise, typed);
    const { mode = defaults.mode, me = 'adult', opponent = 'adult', against = null } = given;
    const isOpening = given.total === undefined && given.step === undefined;
    const step = isOpening ? 'opening' : required(given.step, '--step attack');
    const total = isOpening ? 0 : required(given.total, '--total 13');
    const position: DuelPosition = { game: 'twenty-one', step, mode, me, opponent, total, against };
    const hint = coach.hint({ position, standard: 'perfect' });
    const { best, choices } = hint;
    const [decline, take] = choices.map(({ value }) => value);
    const json = isOpening
      ? { value: best.value, best: best.answer }
      : { take, decline, best: best.answer ? 'take' : 'decline' };
    return { json, lines: adviceLines(position, hint) };
  },
  readPlan(typed) {
    const { players: given, ...rules } = readFlags(duelFlags.simulate, typed);
    const players = required(given, '--players adult:perfect,youth:casual');
    return { rules: { ...defaults, ...rules }, players };
  },
  checkCard: (text) => reading(`--cards "${text}"`, () => parsePoints(text)),

  describeRules: ({ mode, lead }) => `${MODE_NAMES[mode]}, ${LEAD_NAMES[lead]}`,
  howToPlay({ seats: [first, second] }) {
    const { youth, adult } = figures.attack;
    const stronger = first?.role === second?.role ? '' : ': Youth is the stronger seat';
    return [
      `End higher than the other player without going over ${formatPoints(figures.target)}.`,
      'Attack cards add to your total, and dependent cards take away from it.',
      `Attack cards reach ${formatPoints(youth.highest)} for Youth and ${formatPoints(adult.highest)} for Adult${stronger}.`,
    ];
  },
  rows({ sides }, { carry }) {
    const rows = sides.map(({ cards, sums }, holder) => ({
      holder,
      total: sums?.total ?? 0,
      over: sums?.over ?? false,
      cards: cards.map(({ kind, value }) => ({
        text: (kind === 'attack' ? '+' : MINUS) + formatPoints(value),
        style: kind === 'attack' ? RED : BLUE,
      })),
    }));
    return carry.leader === 0 ? rows : rows.toReversed();
  },
  roundJson: (round) => ({
    game: round.game,
    seats: seatsJson(round).map((seat) => ({ ...seat, total: seat.total / POINT })),
  }),
  remarks({ events, setup }) {
    const over = events.flatMap((event) => (event.type === 'settled' ? event.over : []));
    return disqualifications(
      over.map((seat) => nameOf(seat, setup)),
      figures.target,
    );
  },
  describeWin: ({ carry: { wins } }, winner) =>
    `by ${countOf(wins[winner] ?? 0, 'round')} to ${wins[1 - winner]}`,

  async askRules(prompter, given) {
    return { ...given, mode: given.mode ?? (await prompter.ask(MODE_QUESTION, parseMode)) };
  },
  async askBets(prompter, { seats, carry }) {
    for (const { name, cash } of seats.filter(({ cash }) => cash < MAX_BET)) {
      prompter.tell(`${name} has ${formatDollars(cash)}, and would end below $0 on losing more.`);
    }
    const leader = seats[carry.leader] as SeatView;
    return [await askBet(prompter, `${leader.name} leads. The bet?`, 'twenty-one', leader)];
  },
  async askAnswer(prompter, name, { position: { step, total } }, hint) {
    if (step !== 'opening') {
      return (await prompter.ask(cardQuestion(name, step, total), parseYes, hint)) ? 1 : 0;
    }
    const askCount = (kind: DuelCardKind): Promise<number> =>
      prompter.ask(
        countQuestion(name, kind, figures.mostCards),
        (text) => checkCount(parseCount(text)),
        hint,
      );
    return { dependent: await askCount('dependent'), attack: await askCount('attack') };
  },
};

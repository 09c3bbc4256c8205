/** What people are asked. The engine checks each answer as it is typed. */
import { MODES, type Mode } from '#shared/games.ts';
import { formatDollars, formatPoints, parseCount, parseDollars } from '#shared/numbers.ts';
import type { Answer } from '#shared/position.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Question, RoundSeat } from '#shared/round.ts';
import type { DuelTable, GoldDukeTable, TableView } from '#shared/table.ts';
import { checkCount } from '#engine/answers.ts';
import { checkGoldDukeBet } from '#engine/goldduke/goldduke-dealer.ts';
import { checkBet, MAX_BET, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { findWord, parseWord } from '../usage.ts';
import type { Hint, Prompter } from './prompter.ts';

function parseYes(text: string): boolean {
  const word = findWord(text, ['y', 'yes', 'n', 'no']);
  if (!word) throw new Refusal('Answer y or n, or q to leave.');
  return word.startsWith('y');
}

export function askMode(prompter: Prompter): Promise<Mode> {
  return prompter.ask('Which mode, regular or hd?', (text) => parseWord(text, MODES, 'The mode'));
}

export function askRebuy(prompter: Prompter, { name, cash }: RoundSeat): Promise<boolean> {
  const plight = `${name} has ${formatDollars(cash)}, too little to play.`;
  return prompter.ask(`${plight} Rebuy for ${formatDollars(STARTING_BANKROLL)}? (y/n)`, parseYes);
}

export function askBets(prompter: Prompter, table: TableView): Promise<number[]> {
  return table.game === 'goldduke' ? askEachBet(prompter, table) : askSharedBet(prompter, table);
}

async function askEachBet(prompter: Prompter, { seats }: GoldDukeTable): Promise<number[]> {
  const bets: number[] = [];
  for (const seat of seats.filter(({ computer }) => !computer)) {
    const question = `${seat.name}, you have ${formatDollars(seat.cash)}. Your bet?`;
    bets.push(await askBet(prompter, question, seat.maxBet, (bet) => checkGoldDukeBet(bet, seat)));
  }
  return bets;
}

async function askSharedBet(prompter: Prompter, { seats, leader }: DuelTable): Promise<number[]> {
  for (const { name, cash } of seats.filter(({ cash }) => cash < MAX_BET)) {
    prompter.tell(`${name} has ${formatDollars(cash)}, and would end below $0 on losing more.`);
  }
  return [await askBet(prompter, `${seats[leader].name} leads. The bet?`, MAX_BET, checkBet)];
}

function askBet(
  prompter: Prompter,
  question: string,
  most: number,
  check: (bet: number) => void,
): Promise<number> {
  return prompter.ask(`${question} (${formatDollars(MIN_BET)}–${formatDollars(most)})`, (text) => {
    const bet = parseDollars(text);
    check(bet);
    return bet;
  });
}

export async function askAnswer(
  prompter: Prompter,
  name: string,
  { position, offer }: Question,
  hint: Hint,
): Promise<Answer> {
  if (offer.type === 'opening') {
    const askCount = (kind: string): Promise<number> =>
      prompter.ask(
        `${name}, how many ${kind} cards? (0–${offer.most})`,
        (text) => checkCount(parseCount(text)),
        hint,
      );
    return { dependent: await askCount('dependent'), attack: await askCount('attack') };
  }
  const question =
    position.game === 'goldduke'
      ? `you have ${position.total} against the dealer’s ${position.up}. Another card?`
      : `you have ${formatPoints(position.total)}. One more ${position.step} card?`;
  return (await prompter.ask(`${name}, ${question} (y/n)`, parseYes, hint)) ? 1 : 0;
}

/** A whole match between two people at the console. */
import { cardQuestion, countQuestion } from '#shared/games/twenty-one/console.ts';
import { disqualifications } from '#shared/games/twenty-one/console.ts';
import { formatPoints } from '#shared/games/twenty-one/points.ts';
import type { DuelCardKind, Pair } from '#shared/games/twenty-one/types.ts';
import { formatDollars, parseCount, parseDollars } from '#shared/numbers.ts';
import type { SeatResult } from '#shared/round.ts';
import { parseYes } from '#shared/typed-words.ts';
import type { DuelMatch, DuelSeat } from '#engine/games/twenty-one/match.ts';
import type { DuelPlayer } from '#engine/games/twenty-one/player.ts';
import { canSit, checkCount, isOver, MOST_CARDS, TARGET } from '#engine/games/twenty-one/rules.ts';
import { checkBet, LIMITS, MAX_BET, MIN_BET } from '#engine/money.ts';
import { ask, say } from './console.ts';

/** Unwinds the match when its players go. No money moves in a round that they leave. */
class Leaving extends Error {}

function need<Value>(question: string, read: (text: string) => Value): Value {
  const answer = ask(question, read);
  if (answer === null) throw new Leaving();
  return answer;
}

export function consoleSeat(player: DuelPlayer): DuelSeat {
  const askCount = (kind: DuelCardKind): number =>
    need(countQuestion(player.name, kind, MOST_CARDS), (text) => checkCount(parseCount(text)));
  return {
    player,
    decide({ step, total }) {
      if (step !== 'opening') return need(cardQuestion(player.name, step, total), parseYes) ? 1 : 0;
      return { dependent: askCount('dependent'), attack: askCount('attack') };
    },
  };
}

function askBet(): number {
  const range = `${formatDollars(MIN_BET)}–${formatDollars(MAX_BET)}`;
  return need(`How much do you both bet? (${range})`, (text) => {
    const bet = parseDollars(text);
    checkBet(bet, LIMITS);
    return bet;
  });
}

function sayCash(players: Pair<DuelPlayer>): void {
  say(players.map(({ name, cash }) => `${name} has ${formatDollars(cash)}.`).join(' '));
}

function sayResults(players: Pair<DuelPlayer>, results: Pair<SeatResult>): void {
  const over = players.filter(({ total }) => isOver(total)).map(({ name }) => name);
  const winner = players[results.findIndex(({ outcome }) => outcome === 'win')];
  say(...disqualifications(over, TARGET), winner ? `${winner.name} has won.` : 'Nobody has won.');
  for (const { name, cash } of players) if (!canSit(cash)) say(`${name} is out of the game.`);
}

export function sayTotal({ name, total }: DuelPlayer): void {
  say(`${name} has ${formatPoints(total)} points.`);
}

export function playAtConsole(match: DuelMatch, players: Pair<DuelPlayer>): void {
  try {
    while (match.winner === null) {
      sayCash(players);
      sayResults(players, match.playRound(askBet()));
    }
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
  }
  say('The game is over.');
  sayCash(players);
}

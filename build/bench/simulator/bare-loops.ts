/** Each game's chart as a plain loop over typed arrays, at the usual table: what a simulator is up against. */
import { HI_LO } from '#shared/games/blackjack/count-systems.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import { cutCardAt, DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { BlackjackSolver } from '#engine/games/blackjack/solver/solver.ts';
import { DEALER_DRAWS_TO, TARGET } from '#engine/games/goldduke/rules.ts';
import { GoldDukeSolver } from '#engine/games/goldduke/solver/solver.ts';
import { hashOf, SeededRandom } from '#host/seeds.ts';
import { RANDOM_BATCH } from '#host/simulation/block-player.ts';

/** Plays a block of rounds, and gives their gain in bets. */
export type BareLoop = (block: number, rounds: number) => number;

const { chart } = new GoldDukeSolver().strategy('push');

/** It has the simulator's random numbers, and nothing else of it. */
export const bareGoldDuke: BareLoop = (block, rounds) => {
  const [target, dealerDrawsTo] = [TARGET, DEALER_DRAWS_TO];
  const random = new SeededRandom(hashOf(String(block)), RANDOM_BATCH);
  const deck = Uint8Array.from(NEW_DECK, ({ points }) => points);
  const drawsTo = new Uint8Array(target);
  for (const column of chart) drawsTo[column.up] = column.drawsTo;
  const draw = (top: number): number => {
    const chosen = top + random.below(deck.length - top);
    const card = deck[chosen] as number;
    deck[chosen] = deck[top] as number;
    return (deck[top] = card);
  };
  let gain = 0;
  for (let round = 0; round < rounds; round++) {
    let player = draw(0) + draw(1);
    const up = draw(2);
    let dealer = up + draw(3);
    let top = 4;
    while (player <= (drawsTo[up] as number)) player += draw(top++);
    while (dealer <= dealerDrawsTo) dealer += draw(top++);
    gain += player > target ? -1 : dealer > target ? 1 : Math.sign(player - dealer);
  }
  return gain;
};

/** A hand is its total, plus `SOFT` while an ace counts 11. A pair's row is `PAIR` plus its card. */
const [SOFT, PAIR] = [32, 64];
const [STAND, HIT, DOUBLE, SPLIT] = [0, 1, 2, 3];
const MOVES = ['stand', 'hit', 'double', 'split'];
const [firstMoves, laterMoves] = [new Uint8Array(80 * 12), new Uint8Array(80 * 12)];
// The chart has a hard 4 only as a pair.
firstMoves.fill(HIT, 4 * 12, 5 * 12);
for (const { kind, total, up, move, fallback } of new BlackjackSolver().chart(DEFAULT_RULES)
  .cells) {
  const cell = (total + (kind === 'pair' ? PAIR : kind === 'soft' ? SOFT : 0)) * 12 + up;
  firstMoves[cell] = MOVES.indexOf(move);
  laterMoves[cell] = MOVES.indexOf(fallback ?? move);
}

const shoe = Uint8Array.from({ length: 312 }, (_, at) => NEW_DECK[at % 52]?.points ?? 0);
const tags = Int8Array.from([0, 0, ...HI_LO.tags]);
const cutCard = cutCardAt(DEFAULT_RULES);
const table = { dealt: 0, running: 0 };

function drawTo(hand: number): number {
  const chosen = table.dealt + Math.floor(Math.random() * (shoe.length - table.dealt));
  const card = shoe[chosen] as number;
  shoe[chosen] = shoe[table.dealt] as number;
  shoe[table.dealt++] = card;
  table.running += tags[card] as number;
  return withCard(hand, card);
}

function withCard(hand: number, card: number): number {
  if (card === 11) hand += hand < 11 ? SOFT + 11 : 1;
  else hand += card;
  return hand > SOFT + 21 ? hand - SOFT - 10 : hand;
}

const [totals, stakes] = [new Uint8Array(4), new Uint8Array(4)];

function blackjackRound(): number {
  const first = drawTo(0);
  let hand = drawTo(first);
  const upHand = drawTo(0);
  const up = upHand % SOFT;
  let dealer = drawTo(upHand);
  if (hand === SOFT + 21) return dealer === hand ? 0 : 1.5;
  if (dealer === SOFT + 21) return -1;
  const pair = withCard(first, first % SOFT);
  const pairCell = (PAIR + (first % SOFT)) * 12 + up;
  const mostHands = first > SOFT ? 2 : 4;
  let hands = 1;
  let isAnyLive = false;
  for (let played = 0; played < hands; played++) {
    if (played > 0) hand = drawTo(first);
    // No other two cards that begin with this one come to the pair's total.
    while (hand === pair && hands < mostHands && firstMoves[pairCell] === SPLIT) {
      hands++;
      hand = drawTo(first);
    }
    let move = hands > 1 && first > SOFT ? STAND : firstMoves[hand * 12 + up];
    stakes[played] = move === DOUBLE ? 2 : 1;
    if (move === DOUBLE) hand = drawTo(hand);
    for (; move === HIT; move = laterMoves[hand * 12 + up]) hand = drawTo(hand);
    totals[played] = hand % SOFT;
    isAnyLive ||= hand % SOFT <= 21;
  }
  while (isAnyLive && dealer % SOFT < 17) dealer = drawTo(dealer);
  dealer %= SOFT;
  let gain = 0;
  for (let played = 0; played < hands; played++) {
    const total = totals[played] as number;
    gain +=
      (stakes[played] as number) * (total > 21 ? -1 : dealer > 21 ? 1 : Math.sign(total - dealer));
  }
  return gain;
}

/** It tallies by Hi-Lo's true count, and has `Math.random`, which takes no seed. */
export const bareBlackjack: BareLoop = (_, rounds) => {
  const gains = new Float64Array(2 * 52 + 1);
  for (let round = 0; round < rounds; round++) {
    if (table.dealt >= cutCard) table.dealt = table.running = 0;
    const count = Math.floor((52 * table.running) / (shoe.length - table.dealt));
    (gains[52 + count] as number) += blackjackRound();
  }
  return gains.reduce((sum, gain) => sum + gain);
};

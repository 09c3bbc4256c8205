import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { moveOf } from '#shared/chart.ts';
import { resultsOf } from '#shared/round.ts';
import { asyncCoach } from '../testing/coach.ts';
import { temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';
import { openService } from '../review/testing/service.ts';

/** A deal on which standing at once is a blunder. */
const seedDealing = (total) =>
  play.findSeed(play.goldDukeSetup(), [0], (progress) => resultsOf(progress)[0].total === total);

async function standOn(folder, service, total, bet) {
  await play.editProfile(folder, (profile) => (profile.nextSeed = seedDealing(total)));
  await play.playRoundAt(service, bet);
}

const GOLDDUKE = { game: 'goldduke', rules: { ties: 'push' }, roles: [null] };
const BLACKJACK = { game: 'blackjack', rules: DEFAULT_RULES, roles: [null] };
const DUEL = {
  game: 'twenty-one',
  rules: { mode: 'regular', lead: 'first' },
  roles: ['adult', 'adult'],
};

/** A player who has stood on each of these totals, at each of these bets. */
async function withBlunders(...blunders) {
  const folder = await temporaryFolder();
  const [playerId] = await play.prepareProfile(folder, { seating: play.goldDukeSeating });
  const service = openService(folder);
  for (const [total, bet] of blunders) await standOn(folder, service, total, bet);
  const start = (topic = 'mistakes', house = GOLDDUKE, place) =>
    service.startExercise({ kind: 'drill', playerId, house, topic, place });
  const answer = ({ turn }, answer) =>
    service.answerExercise({ turn: turn.id, answer, seconds: 2 });
  /** Plays to the end, and gives each hand with what came of it. */
  async function finish(view, choose) {
    const played = [];
    while (view.turn) {
      const { question } = view.turn.ask.puzzle;
      const attempt = await answer(view, await choose(question, played.length));
      played.push({ ...view.turn, ...attempt.judgement, position: question.position });
      view = attempt.next;
    }
    return { played, result: view.result };
  }
  return { folder, playerId, service, start, answer, finish };
}

const advisedBy =
  (standard) =>
  async ({ position }) =>
    (await asyncCoach.hint({ position, standard })).advised.answer;

describe('a person’s own mistakes', () => {
  test('come costliest first, and sooner if missed, until solved twice running', async () => {
    const { start, finish } = await withBlunders([11, 10], [12, 300], [10, 50]);
    const first = await start();
    expect(first.turn.ask).toMatchObject({
      puzzle: { question: { stake: 300 } },
      past: { round: 2, times: 1 },
    });
    const { played, result } = await finish(first, (_, turn) => (turn === 1 ? 0 : 1));
    expect(played.map(({ position }) => position.total)).toEqual([12, 10, 11, 12, 10, 10, 11]);
    expect(played.map(({ isRepeat }) => Number(isRepeat))).toEqual([0, 0, 0, 0, 1, 0, 0]);
    expect(result.score).toEqual({ right: 5, outOf: 6, seconds: 12 });
    expect(await start()).toMatchObject({ length: 0, turn: null });
  });

  test('are set out after the answers before them', async () => {
    const { folder, service, start } = await withBlunders();
    const isLow = ({ question }) => question?.position.total <= 12;
    const seed = play.findSeed(play.goldDukeSetup(), [1], isLow);
    await play.editProfile(folder, (profile) => (profile.nextSeed = seed));
    await play.playRoundAt(service, 25, ({ position }) => Number(position.hand.length === 2));
    expect((await start()).turn.ask.puzzle.question.position.hand).toHaveLength(3);
  });

  test('come back if they are made again at the table, and lie on the chart', async () => {
    const { folder, playerId, service, start, finish } = await withBlunders([12, 25]);
    await finish(await start(), () => 1);
    await standOn(folder, service, 12, 25);
    const { past } = (await start()).turn.ask;
    expect(past).toMatchObject({ streak: 0, round: 2, times: 2 });
    expect(await service.chartErrors({ playerId, house: GOLDDUKE })).toMatchObject([
      { place: { row: 12 }, times: 2, cost: past.cost },
    ]);
  });
});

describe('a mistake made under other rules', () => {
  const EUROPEAN = { ...BLACKJACK, rules: { ...DEFAULT_RULES, peek: false } };

  /** Gives one answer to a hand of two cards, and then keeps to the chart. */
  async function afterPlaying(seating, setup, isWanted, answer) {
    const { folder, playerId, service, start, finish } = await withBlunders();
    await play.send(service, 'openTable', { seating: seating([playerId]) });
    const seed = play.findSeed(
      setup,
      [],
      ({ question }) => question && isWanted(question.position),
    );
    await play.editProfile(folder, (profile) => (profile.nextSeed = seed));
    await play.send(service, 'deal', { bets: [10] });
    let { table } = await play.send(service, 'answer', { seat: 0, answer });
    while (table.round.question) {
      const answer = await advisedBy('chart')(table.round.question);
      ({ table } = await play.send(service, 'answer', { seat: 0, answer }));
    }
    const counts = async (house) => [
      (await start('mistakes', house)).length,
      (await service.chartErrors({ playerId, house })).length,
    ];
    return { counts, start, finish };
  }
  const onEleven = (answer) =>
    afterPlaying(
      play.blackjackSeating,
      play.blackjackSetup(),
      ({ total, up }) => total === 11 && up === 10,
      answer,
    );

  test('is neither drilled nor charted where it is right', async () => {
    const { counts } = await onEleven('hit');
    expect([await counts(BLACKJACK), await counts(EUROPEAN)]).toEqual([
      [2, 1],
      [0, 0],
    ]);
  });

  test('is set out and judged under the present rules where it is still wrong', async () => {
    const { counts, start, finish } = await onEleven('stand');
    expect(await counts(EUROPEAN)).toEqual([2, 1]);
    const { played, result } = await finish(await start('mistakes', EUROPEAN), () => 'hit');
    expect(played[0].ask).toMatchObject({
      past: { round: 1, isMoved: true },
      puzzle: { setup: { rules: EUROPEAN.rules }, question: { position: { total: 11, up: 10 } } },
    });
    expect(result.score.right).toBe(2);
    expect(await start('mistakes', EUROPEAN)).toMatchObject({ length: 0 });
  });

  test('goes with a change of ties that makes it right', async () => {
    const { service } = await withBlunders();
    const losing = { ...GOLDDUKE, rules: { ties: 'lose' } };
    const [cells, others] = [await service.chart(GOLDDUKE), await service.chart(losing)];
    const cell = others.find((cell, at) => moveOf(cell) !== moveOf(cells[at]));
    const isThere = ({ total, up }) => total === cell.row && up === cell.column;
    const setup = play.goldDukeSetup();
    const { counts } = await afterPlaying(play.goldDukeSeating, setup, isThere, moveOf(cell));
    expect([await counts(GOLDDUKE), await counts(losing)]).toEqual([
      [2, 1],
      [0, 0],
    ]);
  });

  test('is asked of a duellist at their present age and mode', async () => {
    const { playerId, service, start, finish } = await withBlunders();
    await play.send(service, 'openTable', { seating: play.duelSeating([playerId], 'hd') });
    await play.playRoundAt(service, 10, ({ position: { step } }) =>
      step === 'opening' ? { dependent: 0, attack: 1 } : Number(step === 'dependent'),
    );
    const young = { ...DUEL, roles: ['youth', 'adult'] };
    const { played } = await finish(await start('mistakes', young), advisedBy('chart'));
    expect(played.length).toBeGreaterThan(0);
    for (const { position } of played) {
      expect(position).toMatchObject({ mode: 'regular', me: 'youth' });
    }
  });
});

test('a replayed decision is drilled as it stood, and then its cell', async () => {
  const { playerId, service, start, finish } = await withBlunders([12, 25]);
  const { puzzle, past } = (await start()).turn.ask;
  const drill = (answersBefore, house = GOLDDUKE) => {
    const from = { line: past.line, answersBefore };
    return service.startExercise({ kind: 'drill', playerId, house, topic: 'replayed', from });
  };
  const { played } = await finish(await drill(0), advisedBy('chart'));
  expect(played[0].ask.puzzle).toEqual(puzzle);
  expect(played).toHaveLength(12);
  for (const { position } of played) expect(position.total).toBeLessThanOrEqual(14);
  await expect(drill(1)).rejects.toThrow('no such drill');
  await expect(drill(0, DUEL)).rejects.toThrow('no such drill');
});

describe('a drill of the chart', () => {
  test.each([
    [GOLDDUKE, 'chart'],
    [GOLDDUKE, 'high'],
    [BLACKJACK, 'chart'],
    [BLACKJACK, 'pair'],
    [DUEL, 'chart'],
    [DUEL, 'opening'],
  ])('never faults the chart’s own move: %j, %s', async (house, topic) => {
    const { start, finish } = await withBlunders();
    const { played, result } = await finish(await start(topic, house), advisedBy('chart'));
    expect(played.map(({ verdict }) => verdict)).toEqual(Array(12).fill('right'));
    expect(result).toEqual({
      score: { right: 12, outOf: 12, seconds: 24 },
      best: null,
      isRecord: true,
    });
  });

  test('ends whatever is answered, keeps the best, and opens next on what was missed', async () => {
    const { start, finish } = await withBlunders();
    const { score } = (await finish(await start('chart'), advisedBy('chart'))).result;
    const wrongly = async (question) => 1 - (await advisedBy('chart')(question));
    const { played, result } = await finish(await start('chart'), wrongly);
    expect(played.length).toBeLessThanOrEqual(36);
    expect(result).toMatchObject({ best: score, isRecord: false });
    const cellOf = ({ total, up }) => `${total} against ${up}`;
    const missed = played.filter(({ verdict }) => verdict === 'wrong');
    const { position } = (await start('chart')).turn.ask.puzzle.question;
    expect(missed.map((hand) => cellOf(hand.position))).toContain(cellOf(position));
  });

  test.each([
    [GOLDDUKE, 'exceptions'],
    [BLACKJACK, 'indices'],
  ])('is not called wrong in a drill that looks for more: %j, %s', async (house, topic) => {
    const { start, finish } = await withBlunders();
    const { played } = await finish(await start(topic, house), advisedBy('chart'));
    const verdicts = played.map(({ verdict }) => verdict);
    expect(verdicts).toContain('allowed');
    expect(verdicts).not.toContain('wrong');
    expect(played).toHaveLength(12);
  });

  test.each([GOLDDUKE, BLACKJACK])(
    'deals no hand twice among its exceptions: %j',
    async (house) => {
      const { start, finish } = await withBlunders();
      const { played } = await finish(await start('exceptions', house), advisedBy('perfect'));
      const hands = played.map(({ position: { hand, up } }) => `${hand.toSorted()} against ${up}`);
      expect(new Set(hands).size).toBe(12);
    },
  );
});

test('a drill leaves the profile, the ledger and an open round alone', async () => {
  const { folder, service, start, answer } = await withBlunders([12, 25]);
  await play.send(service, 'deal', { bets: [25] });
  const saved = () =>
    Promise.all(
      ['profile.json', 'history/000001.jsonl'].map((name) => readFile(join(folder, name))),
    );
  const before = await saved();
  await answer(await start(), 1);
  expect(await saved()).toEqual(before);
});

test('progress outlives the app and its cache, and a double click counts once', async () => {
  const { folder, playerId, service, start, answer } = await withBlunders([12, 25]);
  const view = await start();
  await expect(answer(view, { dependent: 0, attack: 1 })).rejects.toThrow('One card is on offer');
  const clicks = await Promise.allSettled([answer(view, 1), answer(view, 1)]);
  expect(clicks).toMatchObject([
    { value: { judgement: { feedback: { streak: 1 } } } },
    { reason: { code: 'stale' } },
  ]);
  await service.close();
  await rm(join(folder, 'analysis'), { recursive: true });
  const again = await openService(folder).startExercise({
    kind: 'drill',
    playerId,
    house: GOLDDUKE,
    topic: 'mistakes',
  });
  expect(again).toMatchObject({ length: 1, turn: { ask: { past: { streak: 1 } } } });
});

test('a record from a newer version is refused, and left alone', async () => {
  const { folder, start, answer } = await withBlunders([12, 25]);
  const view = await start();
  await writeFile(join(folder, 'practice.json'), '{"version":4}');
  await expect(answer(view, 0)).rejects.toThrow('newer GoldDuke');
  await expect(start()).rejects.toThrow('newer GoldDuke');
  expect(await readFile(join(folder, 'practice.json'), 'utf8')).toBe('{"version":4}');
});

test('a drill waits while a quiz is taken, but not while another drill is', async () => {
  const { playerId, service, start, answer } = await withBlunders([12, 25]);
  const [first, second] = await Promise.all([start(), start('chart')]);
  await service.startExercise({ kind: 'quiz', playerId, house: BLACKJACK, topic: 'countdown' });
  await expect(answer(first, 1)).rejects.toMatchObject({ code: 'stale' });
  expect((await answer(second, 1)).next.marks).toHaveLength(1);
});

describe('a game’s own questions', () => {
  test('are judged and scored by the host, with no second go', async () => {
    const { playerId, service, answer } = await withBlunders();
    const start = (topic, house = BLACKJACK) =>
      service.startExercise({ kind: 'quiz', playerId, house, topic });
    await expect(start('toString')).rejects.toThrow('no such drill');
    await expect(start('countdown', GOLDDUKE)).rejects.toThrow('no such drill');
    const endless = { ...BLACKJACK, rules: { ...DEFAULT_RULES, decks: 1000 } };
    await expect(start('true-count', endless)).rejects.toMatchObject({ code: 'invalid' });

    let view = await start('true-count');
    await expect(answer(view, 'hit')).rejects.toThrow('in numbers');
    while (view.turn) {
      const { cardsLeft, running } = view.turn.ask;
      const decks = cardsLeft / 52;
      view = (await answer(view, [decks, view.marks.length === 2 ? 999 : running / decks])).next;
    }
    const score = { right: 7, outOf: 8, seconds: 16 };
    expect(view.result).toEqual({ score, best: null, isRecord: true });
    expect(await service.scores({ playerId })).toEqual({ 'blackjack true-count': score });
  });

  test('are asked of the live shoe, and add up', async () => {
    const { playerId, service, answer } = await withBlunders();
    const start = () => service.startExercise({ kind: 'check', playerId, game: 'blackjack' });
    await expect(start()).rejects.toThrow('no count');
    await play.send(service, 'openTable', { seating: play.blackjackSeating([playerId]) });
    expect((await answer(await start(), [0])).judgement.verdict).toBe('right');
    expect((await answer(await start(), [1])).judgement).toMatchObject({
      verdict: 'wrong',
      feedback: { running: 0 },
    });
    expect(await service.scores({ playerId })).toEqual({
      'blackjack table': { right: 1, outOf: 2, seconds: 0 },
    });
  });

  test('keep each count’s scores apart, and their misses through a drill and a restore', async () => {
    const { playerId, service, start, answer } = await withBlunders([12, 25]);
    const check = () => service.startExercise({ kind: 'check', playerId, game: 'blackjack' });
    await play.send(service, 'openTable', { seating: play.blackjackSeating([playerId]) });
    let { table } = await play.send(service, 'deal', { bets: [10] });
    while (table.round.question) {
      const move = table.round.question.legal.includes('stand') ? 'stand' : 'decline';
      ({ table } = await play.send(service, 'answer', { seat: 0, answer: move }));
    }
    await service.changeCoaching({ playerId, counting: { system: 'halves', indices: null } });
    const { running } = (await answer(await check(), [99])).judgement.feedback;
    await answer(await check(), [running]);
    await answer(await start(), 1);
    expect(await service.scores({ playerId })).toEqual({
      'blackjack table halves': { right: 1, outOf: 2, seconds: 0 },
    });

    const file = join(await temporaryFolder(), 'backup.tar.gz');
    await service.backUp(file);
    const restored = openService(await temporaryFolder());
    await restored.restore(file);
    expect(await restored.missedCounts({ playerId })).toMatchObject([
      { round: table.round.number, system: 'halves', given: 99, right: running },
    ]);
    for (const scope of [{ game: 'goldduke' }, { since: Infinity }]) {
      expect(await restored.missedCounts({ playerId, ...scope })).toEqual([]);
    }
  });
});

test('the coach answers a position that is set up in cards, and refuses impossible ones', async () => {
  const { service } = await withBlunders();
  const consult = (hand, up, seen = []) =>
    service.consult({
      game: 'goldduke',
      layout: { ties: 'push', hand, up, seen },
      standard: 'chart',
    });
  const { hint } = await consult(['Q', '8'], 'K');
  expect(hint.best).toMatchObject({ answer: 1, value: expect.closeTo(-0.373476358, 8) });
  await expect(consult(['A', 'A'], 'A', ['A', 'A'])).rejects.toThrow('only 4 aces');
  await expect(consult(['K', 'Q', '5'], '2')).rejects.toThrow('over 24');
  await expect(consult(['K'], '2')).rejects.toThrow('at least two cards');
});

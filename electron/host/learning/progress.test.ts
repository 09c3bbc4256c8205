import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { puzzleOf } from '#engine/charts/chart.ts';
import { Coach } from '#engine/coach.ts';
import { engineOf, ENGINES, RULEBOOK } from '#engine/games/registry.ts';
import { shareLine } from '#shared/daily.ts';
import { sameAnswer } from '#shared/game.ts';
import { wordingOf } from '#shared/games/registry.ts';
import { resultsOf } from '#shared/round.ts';
import { say } from '#shared/words/say.ts';
import { LOCK_FILE } from '../saves/layout.ts';
import { saveMarks } from '../saves/progress.ts';
import { hashOf } from '../seeds.ts';
import { createService } from '../service.ts';
import { asyncCoach } from '../testing/coach.ts';
import { FIXTURES, temporaryFolder } from '../testing/folders.ts';
import { readProfile } from '../testing/profiles.ts';
import { createDayHands } from './day-hands.ts';
import { seededPlay } from './play-on.ts';

const DATE = '2026-03-08';
const TARGET = RULEBOOK.games['twenty-one'].figures.target;
const coach = new Coach(ENGINES);
const dealer = createDayHands(coach);
const positionOf = (hand) => puzzleOf(ENGINES[hand.setup.game], hand).question.position;

const services = [];
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 8, 23, 59) }));
afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  for (const service of services.splice(0)) await service.close();
});

/** All of them share one dealer, whose charts take a while to solve. */
async function open(folder, { handsOfDay } = dealer) {
  await services.pop()?.close();
  const close = async () => {};
  const api = { handsOfDay: async (date) => handsOfDay(date) };
  const options = { coach: { api: asyncCoach, close }, review: () => ({ api, close }) };
  const service = createService({ folder, onSignal() {}, ...options });
  services.push(service);
  const { players, revision } = await service.calls.room();
  const { startExercise, answerExercise } = service.calls;
  const day = (asked) => startExercise({ kind: 'day', ...asked });
  const answer = ({ turn }, answer) => answerExercise({ turn: turn.id, answer, seconds: 1 });
  return { ...service, ...service.calls, day, answer, folder, playerId: players[0].id, revision };
}

/** A turn's id is new each time that it is asked. */
const apartFromId = (view) => ({ ...view, turn: view.turn && { ...view.turn, id: 0 } });

/** Answers from where the day stands, wrongly at the hands in `misses`. */
async function play(service, count, misses = []) {
  let day = await service.day({ playerId: service.playerId, date: DATE });
  for (let left = count; left > 0; left--) {
    const { best, choices } = coach.advise(day.turn.ask.question.position);
    const isMissed = misses.includes(day.marks.length);
    const { answer } = isMissed ? choices.find(({ cost }) => cost > 0) : best;
    const { judgement, next } = await service.answer(day, answer);
    expect(judgement.verdict).toBe(isMissed ? 'wrong' : 'right');
    day = next;
    while (day.turn?.isSequel) {
      day = (await service.answer(day, day.turn.ask.question.legal[0])).next;
    }
  }
  return day;
}

const lessonOf = (service, lessonId = 'goldduke-first-hand') =>
  service.startExercise({ kind: 'lesson', playerId: service.playerId, lessonId });

/** Plays one hand of GoldDuke's first lesson, which stands on 21 and on nothing less. */
async function passHand(service) {
  let view = await lessonOf(service);
  for (;;) {
    const { question, endsHand } = view.turn.ask;
    const attempt = await service.answer(view, question ? +(question.position.total < 21) : null);
    if (endsHand) return attempt;
    view = attempt.next;
  }
}

describe('today’s deal', () => {
  test('has ten different decisions from the three games, each with one right move', () => {
    const deals = ['2026-03-08', '2026-03-09', '2028-02-29', '1970-01-01', '2099-12-31'].map(
      (date) => dealer.handsOfDay(date),
    );
    for (const hands of deals) {
      expect(hands.map(({ setup }) => setup.game[0]).join('')).toBe('gggtttbbbb');
      for (const hand of hands) {
        const { hint } = hand;
        const [, nextBest] = hint.choices.map(({ cost }) => cost).sort((a, b) => a - b);
        expect(nextBest).toBeGreaterThan(0);
        expect(nextBest).toBeLessThan(0.35);
        for (const standard of ['count', 'perfect']) {
          const { advised } = coach.hint({ position: positionOf(hand), standard });
          expect(sameAnswer(advised.answer, hint.advised.answer)).toBe(true);
        }
      }
    }
    expect(new Set(deals.map((hands) => JSON.stringify(hands))).size).toBe(deals.length);
  });

  test('asks nobody who is over, or whose opponent is', () => {
    for (let day = 10; day < 30; day++) {
      const duels = dealer.handsOfDay(`2027-01-${day}`).slice(3, 6);
      for (const { step, total, against } of duels.map(positionOf)) {
        const isPlain = step !== 'opening' && (total > TARGET || against > TARGET);
        expect({ day, step, total, against, isPlain }).toMatchObject({ isPlain: false });
      }
    }
  });

  test('is the same on every machine', () => {
    const asked = dealer
      .handsOfDay(DATE)
      .map((hand) => say(wordingOf(hand.setup.game).moveInPlace(positionOf(hand), null)));
    expect(asked).toEqual([
      'Either move on 19 against the dealer’s ace',
      'Either move on 15 against the dealer’s 4',
      'Either move on 18 against the dealer’s 10',
      'Either move on 11',
      'Either move on 12 against 12',
      'Either move against 10',
      'Either move on soft 18 against the dealer’s 7',
      'Either move on 16 against the dealer’s ace',
      'Either move on 9 against the dealer’s 3',
      'Either move on a pair of 2s against the dealer’s 8',
    ]);
  });

  test('is what format 2 dealt, whose marks were saved without their hands', async () => {
    const dealt = JSON.parse(await readFile(join(FIXTURES, 'format-2-days.json'), 'utf8'));
    const digestOf = (date) => {
      const hands = dealer
        .handsOfDay(date)
        .map((hand) => [
          engineOf(hand.setup.game).keyOf(positionOf(hand)),
          hand.hint.choices.map(({ answer }) => answer),
        ]);
      return hashOf(JSON.stringify(hands)).slice(0, 16);
    };
    expect(Object.fromEntries(Object.keys(dealt).map((date) => [date, digestOf(date)]))).toEqual(
      dealt,
    );
  });

  test('is the same on a local date in every time zone, whatever was dealt before', async () => {
    const [first] = createDayHands(coach).handsOfDay(DATE);
    for (const [zone, time] of [
      ['Pacific/Kiritimati', '2026-03-07T10:01Z'],
      ['America/New_York', '2026-03-08T07:00Z'],
      ['Pacific/Pago_Pago', '2026-03-09T10:59Z'],
    ]) {
      vi.stubEnv('TZ', zone);
      vi.setSystemTime(time);
      const { calendar, day, playerId } = await open(await temporaryFolder());
      const { today } = await calendar({ playerId });
      expect(today).toBe(DATE);
      expect((await day({ playerId, date: today })).turn.ask.events).toEqual(
        puzzleOf(ENGINES[first.setup.game], first).events,
      );
    }
  });

  test('takes each answer once, marks it at once, and moves no money', async () => {
    let service = await open(await temporaryFolder());
    const { playerId, folder } = service;
    const before = await readProfile(folder);
    const midway = await play(service, 4, [1]);
    expect(midway).toEqual({
      ...{ choice: { kind: 'day', playerId, date: DATE }, length: 10, result: null },
      marks: [true, false, true, true],
      turn: { id: expect.any(Number), ask: expect.any(Object), isRepeat: false, isSequel: false },
    });
    expect(Object.keys(midway.turn.ask).sort()).toEqual(['events', 'game', 'question', 'setup']);

    service = await open(folder);
    const resumed = await service.day({ playerId, date: DATE });
    expect(apartFromId(resumed)).toEqual(apartFromId(midway));
    expect((await service.calendar({ playerId })).days).toEqual({
      [DATE]: { answered: 4, score: null },
    });
    for (const id of [-1, resumed.turn.id + 1]) {
      await expect(service.answer({ turn: { id } }, 0)).rejects.toMatchObject({ code: 'stale' });
    }
    await expect(service.answer(resumed, 'split')).rejects.toMatchObject({ code: 'invalid' });

    const { result: hands, turn } = await play(service, 6, [9]);
    expect(turn).toBeNull();
    expect(say(shareLine(DATE, hands))).toBe('GoldDuke 2026-03-08: 8/10 ●○●●●●●●●○');
    expect(hands[9].answer).not.toEqual(hands[9].hint.best.answer);
    await expect(service.answer(resumed, 0)).rejects.toMatchObject({ code: 'stale' });
    expect(await readProfile(folder)).toEqual(before);
  });

  test('plays each hand out with the same cards for everyone, whatever its mark', async () => {
    const playAll = async () => {
      const service = await open(await temporaryFolder());
      let day = await service.day({ playerId: service.playerId, date: DATE });
      const rounds = [];
      while (day.turn) {
        const { events, question } = day.turn.ask;
        const hit = question.legal.find((answer) => answer === 1 || answer === 'hit');
        const { judgement, next } = await service.answer(day, hit ?? question.legal[1]);
        const { round } = judgement.feedback;
        expect(round.events.slice(0, events.length)).toEqual(events);
        if (hit)
          expect(round.events.slice(events.length).map(({ type }) => type)).toContain('card');
        expect(next.marks).toHaveLength(rounds.length + 1);
        if (!next.turn?.isSequel) rounds.push([round.events, resultsOf(round)[0].outcome]);
        day = next;
      }
      return rounds;
    };
    const rounds = await playAll();
    expect(rounds).toHaveLength(10);
    expect(await playAll()).toEqual(rounds);
  });

  test('draws the hidden card afresh, but never a blackjack that was looked for', () => {
    const hand = dealer.handsOfDay(DATE)[7];
    const hidden = Array.from({ length: 100 }, (_, seed) => {
      const { events } = seededPlay(hand, `${seed}`)([...hand.answers, 'stand']).progress;
      return events.find(({ type }) => type === 'reveal').card.rank;
    });
    expect([...new Set(hidden)].sort().join('')).toBe('23456789A');
  });

  test('gives no second try to someone who quits while a hand is played out', async () => {
    let service = await open(await temporaryFolder());
    const { playerId, folder } = service;
    const { next } = await service.answer(await play(service, 8), 'hit');
    expect(next.turn.isSequel).toBe(true);
    await expect(service.answer(next, 'split')).rejects.toMatchObject({ code: 'invalid' });
    service = await open(folder);
    const { marks, turn } = await service.day({ playerId, date: DATE });
    expect(marks).toEqual([...Array(8).fill(true), false]);
    expect(turn.ask.question.position.hand).toEqual([2, 2]);
  });

  test('keeps a begun day’s hands, score and review when the picker and the solver change', async () => {
    const otherMind = (hand) => {
      const choices = hand.hint.choices.map((each) => ({ ...each, grade: 'blunder' })).reverse();
      return { ...hand, hint: { ...hand.hint, choices } };
    };
    const changed = { handsOfDay: () => dealer.handsOfDay('2026-03-09').map(otherMind) };
    const seenIn = async ({ calendar, day, playerId }) => [
      apartFromId(await day({ playerId, date: DATE })),
      await calendar({ playerId }),
    ];

    let service = await open(await temporaryFolder());
    const [folder, copy] = [service.folder, await temporaryFolder()];
    const unbegun = await seenIn(service);
    expect(await seenIn(await open(folder, changed))).not.toEqual(unbegun);

    service = await open(folder);
    await play(service, 4, [1]);
    const begun = await seenIn(service);
    await cp(folder, copy, { recursive: true, filter: (path) => !path.endsWith(LOCK_FILE) });
    await play(service, 6, [7]);
    const finished = await seenIn(service);
    expect(finished[1].days[DATE].score).toBe(8);
    expect(await seenIn(await open(folder, changed))).toEqual(finished);

    service = await open(copy, changed);
    expect(await seenIn(service)).toEqual(begun);
    await play(service, 6, [7]);
    expect(await seenIn(service)).toEqual(finished);
  });

  test('takes no first answer after midnight, and none to a hand answered elsewhere', async () => {
    const service = await open(await temporaryFolder());
    const { playerId, folder } = service;
    const day = await service.day({ playerId, date: DATE });
    vi.setSystemTime(new Date(2026, 2, 9, 0, 1));
    await expect(service.answer(day, 0)).rejects.toThrow('not today’s');
    await saveMarks(folder, playerId, DATE, [{ choice: 0, isRight: true }]);
    await expect(service.answer(day, 0)).rejects.toThrow('has been answered');
  });

  test('goes on past midnight, and a clock that is set back gives no second try', async () => {
    const service = await open(await temporaryFolder());
    const { playerId } = service;
    await expect(service.day({ playerId, date: '2026-03-09' })).rejects.toThrow('not today’s');
    await play(service, 1);
    vi.setSystemTime(new Date(2026, 2, 9, 0, 1));
    const over = await play(service, 9, [3]);
    expect(await service.day({ playerId, date: '2026-03-09' })).toMatchObject({ marks: [] });

    for (const time of [new Date(2026, 2, 8), new Date(1999, 0, 1)]) {
      vi.setSystemTime(time);
      expect(await service.day({ playerId, date: DATE })).toEqual(over);
      expect((await service.calendar({ playerId })).days[DATE].score).toBe(9);
    }
  });
});

test('a lesson asks again until it is answered rightly, and goes on where it cannot save', async () => {
  const service = await open(await temporaryFolder());
  const { next: quiz } = await service.answer(
    await lessonOf(service, 'blackjack-true-count'),
    null,
  );
  expect(quiz.turn.ask.choices.map(say)).toEqual(['+1', '+2', '+4', '+8']);
  let view = quiz;
  for (const wrong of [0, 2, 3, null]) {
    const { judgement, next } = await service.answer(view, wrong);
    expect(say(judgement.feedback.reason)).toBe('Divide +8 by 4.');
    expect(next.turn.ask).toEqual(quiz.turn.ask);
    view = next;
  }
  expect((await service.answer(view, 1)).next.turn.ask.question).toBeDefined();

  await passHand(service);
  const { next } = await service.answer(await lessonOf(service), 0);
  await service.removePlayer({ revision: service.revision, playerId: service.playerId });
  expect(await service.answer(next, null)).toMatchObject({
    unsaved: { code: 'players.noSuchPlayer' },
    next: { turn: null },
  });
});

test('progress is one person’s, through a rename, a removal and a restore', async () => {
  const service = await open(await temporaryFolder());
  const { playerId, revision } = service;
  const playedBy = async (playerId) => [
    (await service.lessons({ playerId }))[0].played,
    (await service.calendar({ playerId })).days[DATE]?.answered,
  ];
  await passHand(service);
  expect((await passHand(service)).next.turn).toBeNull();
  expect((await passHand(service)).next.turn.ask.hand).toBe(1);
  await expect(lessonOf(service, 'poker')).rejects.toThrow('no such lesson');
  await play(service, 2);

  let room = await service.renamePlayer({ revision, playerId, name: 'Ada' });
  expect(await playedBy(playerId)).toEqual([2, 2]);
  const backup = join(await temporaryFolder(), 'backup.tar.gz');
  await service.backUp(backup);

  room = await service.removePlayer({ revision: room.revision, playerId });
  await expect(passHand(service)).rejects.toHaveProperty('code');
  await expect(play(service, 1)).rejects.toHaveProperty('code');
  room = await service.addPlayer({ revision: room.revision, name: 'Ada' });
  expect(await playedBy(room.players[0].id)).toEqual([0, undefined]);
  await service.restore(backup);
  expect(await playedBy(playerId)).toEqual([2, 2]);
});

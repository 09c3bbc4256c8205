/** The part of charts and drills that needs the graded history or the coach, on their thread. */
import { Chart } from '#engine/charts/chart.ts';
import type { Coach } from '#engine/coach.ts';
import type { Random } from '#engine/random.ts';
import { engineOf } from '#engine/games/registry.ts';
import type { Input, Result } from '#shared/bridge.ts';
import { placeKey, type House } from '#shared/chart.ts';
import type { Measure } from '#shared/coaching.ts';
import type { DrillChoice, Puzzle } from '#shared/drills.ts';
import type { Game, Position } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import { replay } from '../replay.ts';
import { sumsOf, type GradedHistory } from '../review/graded-history.ts';
import { measureOf, readRound, type Ledger } from '../review/ledger.ts';
import { mistakesAt, type Mistake } from '../review/mistakes.ts';
import type { Practised } from '../saves/progress.ts';
import { findPlayer } from '../saves/seats.ts';
import { planChart, planMistakes, planReplayed, type Planned } from './drill-plan.ts';

type Choice = DrillChoice & { playerId: string };

export interface Study extends Pick<Coach, 'hint'> {
  chart(house: Input<'chart'>): Result<'chart'>;
  studyCell(input: Input<'studyCell'>): Result<'studyCell'>;
  chartErrors(ledger: Ledger, input: Input<'chartErrors'>): Promise<Result<'chartErrors'>>;
  planDrill(ledger: Ledger, choice: Choice, record: Practised[]): Promise<Planned[]>;
  /** `dealt` are the drill's hands so far, which are not dealt again while there are others. */
  dealHand(ledger: Ledger, choice: Choice, planned: Planned, dealt: Position[]): Promise<Puzzle>;
  consult(input: Input<'consult'>): Result<'consult'>;
}

export function createStudy(coach: Coach, graded: GradedHistory, random: Random): Study {
  /** Each game's latest. */
  const charts = new Map<Game, Chart>();

  function chartOf(house: House): Chart {
    const kept = charts.get(house.game);
    const isKept = kept && JSON.stringify(kept.house) === JSON.stringify(house);
    const chart = isKept ? kept : new Chart(house, coach);
    charts.set(house.game, chart);
    return chart;
  }

  const mistakesOf = (ledger: Ledger, playerId: string, house: House): Promise<Mistake[]> =>
    graded.withFiles(ledger, async (files) => {
      const own = files.filter((file) => sumsOf(file, playerId));
      const lists = await Promise.all(own.map((file) => graded.mistakes(ledger.folder, file)));
      const made = lists.flat().filter((mistake) => mistake.playerId === playerId);
      return mistakesAt(coach, house, measureOf(ledger, playerId), made);
    });

  function positionFor(
    chart: Chart,
    planned: Exclude<Planned, { kind: 'replayed' }>,
    dealt: Position[],
    { counting }: Measure,
  ): Position {
    if (planned.kind === 'mistake') return planned.mistake.position;
    if (planned.kind === 'cell') return chart.positionIn(chart.cellAt(planned.place), random);
    if (planned.kind === 'index') return chart.indexHand(random, counting);
    return chart.exceptionHand(planned.kind === 'no-exception', dealt, random);
  }

  return {
    hint: (input) => coach.hint(input),
    chart: (house) => chartOf(house).cells,

    studyCell({ house, place }) {
      const chart = chartOf(house);
      return chart.study(chart.cellAt(place));
    },

    async chartErrors(ledger, { playerId, house }) {
      const tolls = new Map<string, Result<'chartErrors'>[number]>();
      for (const { position, times, cost } of await mistakesOf(ledger, playerId, house)) {
        const place = engineOf(house.game).charting.placeOf(position);
        if (!place) continue;
        const before = tolls.get(placeKey(place)) ?? { times: 0, cost: 0 };
        tolls.set(placeKey(place), {
          place,
          times: before.times + times,
          cost: before.cost + cost,
        });
      }
      return [...tolls.values()];
    },

    async planDrill(ledger, choice, record) {
      const { playerId, house, topic, from } = choice;
      if (from) {
        const puzzle = await puzzleAt(ledger, from.line, from.answersBefore);
        if (puzzle.game !== house.game) throw new Refusal(msg('learn.noSuchDrill'));
        return planReplayed(chartOf(house), puzzle, record, random);
      }
      if (topic !== 'mistakes') return planChart(chartOf(house), choice, record, random);
      return planMistakes(await mistakesOf(ledger, playerId, house), record);
    },

    async dealHand(ledger, { playerId, house }, planned, dealt) {
      if (planned.kind === 'replayed') return planned.puzzle;
      if (planned.kind === 'mistake' && !planned.mistake.isMoved) {
        return puzzleAt(ledger, planned.mistake.line, planned.mistake.answersBefore);
      }
      const chart = chartOf(house);
      const person = { name: findPlayer(ledger, playerId).name, playerId };
      return chart.stage(
        positionFor(chart, planned, dealt, measureOf(ledger, playerId)),
        person,
        random,
      );
    },

    consult({ game, layout, ...measure }) {
      const position = engineOf(game).positionOf(layout);
      return { position, hint: coach.hint({ position, ...measure }) };
    },
  };
}

/** A round of the history, as it stood after so many of its answers. */
async function puzzleAt(ledger: Ledger, line: number, answersBefore: number): Promise<Puzzle> {
  const entry = await readRound(ledger, line);
  const { progress } = replay({ ...entry, answers: entry.answers.slice(0, answersBefore) });
  if (!progress.question || entry.setup.night) throw new Refusal(msg('learn.noSuchDrill'));
  return progress as Puzzle;
}

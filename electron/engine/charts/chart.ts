/** Every game's chart: its cells, their exceptions, and rounds that stop at a cell's question. */
import { cellAt, moveOf, placeKey } from '#shared/chart.ts';
import type { CellStudy, ChartedCell, ChartException, House, Place } from '#shared/chart.ts';
import type { Counting } from '#shared/coaching.ts';
import type { Puzzle } from '#shared/drills.ts';
import { sameAnswer, type Answer, type Position } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundSeat, Setup } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import type { Coach } from '../coach.ts';
import type { GameEngine } from '../game.ts';
import { judge } from '../grades.ts';
import { LIMITS, STARTING_BANKROLL } from '../money.ts';
import { SetDeal, type Random, type SetCards } from '../random.ts';
import { playRound } from '../round.ts';
import type { Weighted } from './charting.ts';
import { byLot, weightOf } from './pick.ts';

/** A round figure, so that a worth reads as a percentage too. */
const BET = 100;
/** Below this, a choice is too fine to set as a puzzle. */
const LEAST_MARGIN = 0.01;
/** Above this, it is too obvious. */
const MOST_MARGIN = 0.3;

type Person = Pick<RoundSeat, 'name' | 'playerId'>;

/** The game's default rules, with the usual role in each seat. */
export function usualHouse({ id: game, rulebook }: GameEngine): House {
  const { defaults, roles, seats } = rulebook;
  return { game, rules: defaults, roles: Array.from({ length: seats.lowest }, () => roles[0]) };
}

/** All that it takes to play a round up to a question. */
export interface Staged {
  engine: number;
  setup: Setup;
  cards: SetCards;
  answers: readonly Answer[];
}

/** `random` chooses only among cards that stay hidden. */
export function puzzleOf(
  game: GameEngine,
  staged: Staged,
  random: Random = { below: () => 0 },
): Puzzle {
  const { engine, setup, cards, answers } = staged;
  return playRound(game, setup, random, answers, new SetDeal(cards), engine).progress as Puzzle;
}

/** The chart of one house. It solves its cells at once, and keeps what it finds of them. */
export class Chart {
  readonly cells: ChartedCell[];
  readonly #exceptions = new Map<ChartedCell, Weighted<ChartException>[]>();

  constructor(
    readonly house: House,
    private readonly coach: Coach,
  ) {
    const { rulebook, charting } = this.#engine;
    if (house.roles.length !== rulebook.seats.lowest) {
      throw new Refusal(msg('learn.chartSeats', { seats: rulebook.seats.lowest }));
    }
    this.cells = charting.cells(house, coach).map((cell) => {
      const [first = 0, second = first] = cell.values.map(({ value }) => value);
      const { cost, grade } = judge(first, second);
      return { ...cell, margin: cost, isClose: grade === 'close' };
    });
  }

  get #engine(): GameEngine {
    return this.coach.engineOf(this.house.game);
  }

  cellAt(place: Place): ChartedCell {
    const cell = cellAt(this.cells, place);
    if (!cell) throw new Refusal(msg('learn.noSuchCell', { place: placeKey(place) }));
    return cell;
  }

  /** The cells above, below and to either side. */
  neighboursOf(cell: ChartedCell): ChartedCell[] {
    const lines = [
      this.cells.filter(({ part, row }) => row === cell.row && part === cell.part),
      this.cells.filter(({ part, column }) => column === cell.column && part === cell.part),
    ];
    return lines.flatMap((line) =>
      [-1, 1].flatMap((step) => line[line.indexOf(cell) + step] ?? []),
    );
  }

  /** Whether the move changes beside it, which is where a chart has to be learnt. */
  isOnEdge(cell: ChartedCell): boolean {
    return this.neighboursOf(cell).some(
      (other) => other.margin > 0 && !sameAnswer(moveOf(other), moveOf(cell)),
    );
  }

  study(cell: ChartedCell): CellStudy {
    const positions = this.#positionsIn(cell);
    const exceptions = this.exceptionsIn(cell);
    return {
      position: (positions[0] as Weighted<Position>).item,
      exceptions: exceptions.map(({ item }) => item),
      share: weightOf(exceptions) / weightOf(positions),
    };
  }

  exceptionsIn(cell: ChartedCell): Weighted<ChartException>[] {
    const found =
      this.#exceptions.get(cell) ??
      this.#positionsIn(cell).flatMap(({ item: position, weight }) => {
        const { choices, best } = this.coach.advise(position);
        const [charted] = [moveOf(cell), cell.fallback].flatMap((move) =>
          choices.filter(({ answer }) => move !== null && sameAnswer(answer, move)),
        );
        if (!charted?.cost) return [];
        const item = { position, best: best.answer, charted: charted.answer, gain: charted.cost };
        return { item, weight };
      });
    this.#exceptions.set(cell, found);
    return found;
  }

  /** A hand of the cell in which the chart's move is the best, so that every standard agrees. */
  plainPosition(
    cell: ChartedCell,
    random: Random,
    isWanted: (position: Position) => boolean = () => true,
  ): Position | undefined {
    return byLot(this.#positionsIn(cell), random).find(
      (position) =>
        isWanted(position) && sameAnswer(this.coach.advise(position).best.answer, moveOf(cell)),
    );
  }

  /** The same, or else the cell's most common hand. */
  positionIn(cell: ChartedCell, random: Random): Position {
    return this.plainPosition(cell, random) ?? this.study(cell).position;
  }

  /**
   * An exception that matters or, as a decoy, a plain hand from a cell that has one. It is not
   * among those `dealt` while there are others.
   */
  exceptionHand(isDecoy: boolean, dealt: Position[], random: Random): Position {
    const engine = this.#engine;
    const keys = new Set(dealt.map((position) => engine.keyOf(position)));
    const isFresh = (position: Position): boolean => !keys.has(engine.keyOf(position));
    const close = this.cells.filter(({ isClose }) => isClose && engine.standards.chart);
    // The closer a cell's call, the likelier it is to have any.
    const lots = close.map((item) => ({
      item,
      weight: 1 / Math.max(item.margin, LEAST_MARGIN / 4),
    }));
    for (const cell of byLot(lots, random)) {
      const exceptions = this.exceptionsIn(cell).map(({ item, weight }) => ({
        item: item.position,
        weight: weight * item.gain,
      }));
      if (exceptions.length === 0) continue;
      const position = isDecoy
        ? this.plainPosition(cell, random, isFresh)
        : byLot(exceptions, random).find(isFresh);
      if (position) return position;
    }
    if (dealt.length > 0) return this.exceptionHand(isDecoy, [], random);
    throw new Refusal(msg('learn.noExceptions'));
  }

  /** A hand near an index that is being learnt, on which the count and the exact cards agree. */
  indexHand(random: Random, counting?: Counting): Position {
    const { house, coach } = this;
    const position = this.#engine.charting.nearIndex?.(house, coach, random, counting);
    if (!position) throw new Refusal(msg('learn.noCount'));
    const { advised, best } = coach.hint({ position, standard: 'count', counting });
    return sameAnswer(advised.answer, best.answer) ? position : this.indexHand(random, counting);
  }

  /** Real decisions, where the chart's move changes. No two share a row or a column. */
  puzzles(count: number, person: Person, random: Random): (Staged & { position: Position })[] {
    const lots = this.cells
      .filter((cell) => cell.margin >= LEAST_MARGIN && cell.margin <= MOST_MARGIN)
      .flatMap((item) => (this.isOnEdge(item) ? { item, weight: 1 } : []));
    const chosen = new Map<Place, Staged & { position: Position }>();
    for (const cell of byLot(lots, random)) {
      if (chosen.size === count) break;
      const isAlike = ({ row, column }: Place): boolean =>
        row === cell.row || column === cell.column;
      const position = ![...chosen.keys()].some(isAlike) && this.plainPosition(cell, random);
      if (!position) continue;
      const staged = this.#script(position, person, random);
      chosen.set(cell, {
        ...staged,
        position: puzzleOf(this.#engine, staged, random).question.position,
      });
    }
    return [...chosen.values()];
  }

  /** Plays a round up to the position, for no one's money. */
  stage(position: Position, person: Person, random: Random): Puzzle {
    return puzzleOf(this.#engine, this.#script(position, person, random), random);
  }

  #script(position: Position, person: Person, random: Random): Staged {
    const { game, roles } = this.house;
    const { rulebook, version, charting } = this.#engine;
    const { rules, carry, cards, answers } = charting.stage(position, this.house, random);
    const opponent = { name: 'Opponent', playerId: null, computer: rulebook.computers[0] };
    const seats = roles.map((role, seat) => ({
      ...(seat === 0 ? { ...person, computer: null } : opponent),
      ...{ role, cash: STARTING_BANKROLL, bet: BET },
    }));
    const setup: Setup = { game, rules, stakes: 'dollars', limits: LIMITS, carry, seats };
    return { engine: version, setup, cards, answers };
  }

  #positionsIn(cell: Place): Weighted<Position>[] {
    const { house, coach } = this;
    const positions = this.#engine.charting.positionsIn(cell, house, coach);
    return positions.sort((first, second) => second.weight - first.weight);
  }
}

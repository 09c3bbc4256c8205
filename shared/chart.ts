/** Every game's chart, in one shape. Values are expected gains per unit bet. */
import type { Answer, Game, Position, Role, Rules } from './game.ts';

/** What a chart or a drill is for. */
export interface House<G extends Game = Game> {
  game: G;
  rules: Rules<G>;
  /** One for each seat that a round needs, the learner's first. */
  roles: Role<G>[];
}

/** A row and a column are in the game's own units. */
export interface Place {
  part: string;
  row: number;
  column: number;
}

export interface Cell<G extends Game = Game> extends Place {
  /** The chart's move comes first, and the others from the best down. */
  values: { answer: Answer<G>; value: number }[];
  /** What to do where that move is not allowed, if that can be. */
  fallback: Answer<G> | null;
  /** The chance that the dealer busts or, with no dealer, that the chart's move ends over. */
  bust: number;
}

export interface ChartedCell<G extends Game = Game> extends Cell<G> {
  /** What the second-best move gives up. */
  margin: number;
  /** It gives up something, but too little to be called a mistake. */
  isClose: boolean;
}

/** A hand whose exact cards make another move better than the chart's, by `gain`. */
export interface ChartException<G extends Game = Game> {
  position: Position<G>;
  best: Answer<G>;
  /** The cell's move, or its fallback where this hand may not make that. */
  charted: Answer<G>;
  gain: number;
}

export interface CellStudy<G extends Game = Game> {
  /** The cell's most common hand. */
  position: Position<G>;
  /** The most common first. */
  exceptions: ChartException<G>[];
  /** Their share of the times that the cell comes up. */
  share: number;
}

export function placeKey({ part, row, column }: Place): string {
  return `${part} ${row} ${column}`;
}

export function moveOf<G extends Game>({ values }: Cell<G>): Answer<G> {
  return (values[0] as Cell<G>['values'][number]).answer;
}

/** Cells run down each column, and one stands for every row up to the next. */
export function cellAt<Found extends Place>(cells: Found[], place: Place): Found | undefined {
  const column = cells.filter(({ part, column }) => part === place.part && column === place.column);
  return column.findLast(({ row }) => row <= place.row) ?? column[0];
}

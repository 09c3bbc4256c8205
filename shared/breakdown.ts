/** A result in its parts, in figures that still add up once they are rounded, and in words. */
import { formatDollars } from './numbers.ts';

/**
 * What a result is made of. Each part is signed, and together they add up to it.
 * - `edge` and `seat`: what the seat was worth before the deal, against the dealer and head to head.
 * - `shoe`: what the cards left added to that, by estimate, and any side bet that they made good.
 * - `gifts` and `errors`: what the opponent's choices gave away, and the player's own.
 * - `forgone`: what perfect play would have added to the player's standard. It is no error.
 * - `ungraded`: the results of rounds that do not verify, which cannot be broken down.
 */
export const PARTS = [
  'edge',
  'shoe',
  'seat',
  'gifts',
  'errors',
  'forgone',
  'luck',
  'ungraded',
] as const;
export type Part = (typeof PARTS)[number];
export type Breakdown = Record<Part, number>;

export function emptyBreakdown(): Breakdown {
  return { edge: 0, shoe: 0, seat: 0, gifts: 0, errors: 0, forgone: 0, luck: 0, ungraded: 0 };
}

const NAMES: Record<Part, { gain: string; loss: string }> = {
  edge: { gain: 'the house edge', loss: 'the house edge' },
  shoe: { gain: 'the shoe (an estimate)', loss: 'the shoe (an estimate)' },
  seat: { gain: 'your seat in duels', loss: 'your seat in duels' },
  gifts: { gain: 'opponents’ mistakes', loss: 'opponents’ mistakes' },
  errors: { gain: 'mistakes', loss: 'mistakes' },
  forgone: { gain: 'exceptions to your standard', loss: 'exceptions to your standard' },
  luck: { gain: 'good luck', loss: 'bad luck' },
  ungraded: { gain: 'rounds that do not verify', loss: 'rounds that do not verify' },
};

/** To dollars or to cents. The parts that are nearest to rounding up do so, until the sum is kept. */
export function roundBreakdown(breakdown: Breakdown, decimals: 0 | 2): Breakdown {
  const scale = 10 ** decimals;
  const floorOf = (part: Part): number => Math.floor(breakdown[part] * scale);
  const restOf = (part: Part): number => breakdown[part] * scale - floorOf(part);
  const spare = Math.round(PARTS.reduce((sum, part) => sum + restOf(part), 0));
  const rounded = emptyBreakdown();
  PARTS.toSorted((first, second) => restOf(second) - restOf(first)).forEach((part, place) => {
    rounded[part] = (floorOf(part) + Number(place < spare)) / scale;
  });
  return rounded;
}

/** "Down $340: the house edge took $95, mistakes $60, bad luck $185." */
export function explainBreakdown(breakdown: Breakdown): string {
  const dollars = roundBreakdown(breakdown, 0);
  const net = PARTS.reduce((sum, part) => sum + dollars[part], 0);
  const clause = (side: 'gain' | 'loss', verb: string): string =>
    PARTS.filter((part) => (side === 'gain' ? dollars[part] > 0 : dollars[part] < 0))
      .map((part, place) => {
        const amount = formatDollars(Math.abs(dollars[part]));
        return `${NAMES[part][side]} ${place === 0 ? `${verb} ` : ''}${amount}`;
      })
      .join(', ');
  const [gains, losses] = [clause('gain', 'gave'), clause('loss', 'took')];
  const causes = (net > 0 ? [gains, losses] : [losses, gains]).filter(Boolean).join(', while ');
  const standing =
    net === 0 ? 'Even' : `${net > 0 ? 'Up' : 'Down'} ${formatDollars(Math.abs(net))}`;
  return causes ? `${standing}: ${causes}.` : `${standing}.`;
}

/** A split in words, and in figures that still add up once they are rounded. */
import { formatDollars } from './numbers.ts';
import { noSplit, PARTS, type Part, type Split } from './review.ts';

const NAMES: Record<Part, { gain: string; loss: string }> = {
  edge: { gain: 'the house edge', loss: 'the house edge' },
  seat: { gain: 'your seat in duels', loss: 'your seat in duels' },
  gifts: { gain: 'opponents’ mistakes', loss: 'opponents’ mistakes' },
  errors: { gain: 'mistakes', loss: 'mistakes' },
  luck: { gain: 'good luck', loss: 'bad luck' },
  ungraded: { gain: 'rounds that do not verify', loss: 'rounds that do not verify' },
};

/** To dollars or to cents. The parts that are nearest to rounding up do so, until the sum is kept. */
export function roundSplit(split: Split, decimals: 0 | 2): Split {
  const scale = 10 ** decimals;
  const floorOf = (part: Part): number => Math.floor(split[part] * scale);
  const restOf = (part: Part): number => split[part] * scale - floorOf(part);
  const spare = Math.round(PARTS.reduce((sum, part) => sum + restOf(part), 0));
  const rounded = noSplit();
  PARTS.toSorted((first, second) => restOf(second) - restOf(first)).forEach((part, place) => {
    rounded[part] = (floorOf(part) + Number(place < spare)) / scale;
  });
  return rounded;
}

/** "Down $340: the house edge took $95, mistakes $60, bad luck $185." */
export function explainSplit(split: Split): string {
  const dollars = roundSplit(split, 0);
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

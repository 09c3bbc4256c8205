/** The print on the back of a card. The card itself paints the ground. */
import { BACK_INKS, type BackName } from '#renderer/kit/art/backs.ts';
import { CREST } from '#renderer/kit/art/crest.ts';

/** The tile that each back repeats, 24 by 34: a shaded shape, and an inked one. */
const TILES: Record<BackName, [string, string]> = {
  house: ['M12 0L24 17L12 34L0 17Z', 'M12 12.500L15 17L12 21.500L9 17Z'],
  ivy: [
    'M12 0Q-2 8 12 17T12 34Q26 25 12 17T12 0Z',
    'M12 17Q12 6 23 6Q23 17 12 17M12 34Q12 23 1 23Q1 34 12 34',
  ],
  sapphire: [
    'M7 0H17L24 10V24L17 34H7L0 24V10Z',
    'M12 7L14 15L20 17L14 19L12 27L10 19L4 17L10 15Z',
  ],
  onyx: ['M0 0L12 12L24 0V17L12 29L0 17Z', 'M0 6L12 18L24 6V9L12 21L0 9Z'],
  ivory: [
    'M0 0A12 17 0 0 0 24 0M-12 17A12 17 0 0 0 12 17A12 17 0 0 0 36 17',
    'M12 4L14 8L12 12L10 8Z',
  ],
  gilt: ['M0 0H24V34H0Z', 'M5 22L4 11L9 16L12 9L15 16L20 11L19 22ZM5 23.500H19V25.500H5Z'],
};

/** Rays about the origin, as on an engine-turned watch case. */
function rosette(petals: number, radius: number): string {
  return Array.from(
    { length: petals },
    (_, petal) =>
      `<ellipse rx="${radius}" ry="${radius * 0.62}" transform="rotate(${(petal * 180) / petals})"/>`,
  ).join('');
}

export function cardBackSvg(back: BackName): string {
  const { ground, shade, ink } = BACK_INKS[back];
  const [shaded, inked] = TILES[back];
  const frame =
    'M-88-152H88a14 14 0 0 0 14 14V138a14 14 0 0 0-14 14H-88a14 14 0 0 0-14-14V-138a14 14 0 0 0 14-14Z';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-114 -164 228 328">
<pattern id="lattice" width="24" height="34" patternUnits="userSpaceOnUse">
<path d="${shaded}" fill="${shade}" fill-opacity=".55" stroke="${ink}" stroke-opacity=".5" stroke-width=".9"/>
<path d="${inked}" fill="${ink}" fill-opacity=".8"/>
</pattern>
<rect x="-108" y="-158" width="216" height="316" rx="5" fill="none" stroke="${ink}" stroke-width="2.4"/>
<path d="${frame}" fill="url(#lattice)" stroke="${ink}" stroke-width="1.2"/>
<circle r="92" fill="${ground}" stroke="${ink}" stroke-width="1.2"/>
<g fill="none" stroke="${ink}" stroke-opacity=".7" stroke-width=".7">${rosette(18, 90)}</g>
<circle r="75" fill="${shade}" stroke="${ink}" stroke-width="2.4"/>
<path d="${CREST}" fill="${ink}" transform="scale(.63) translate(-100 -102)"/>
</svg>
`;
}

/** The gold on the back of a card. The card itself paints the ground. */
import { CREST } from '#renderer/components/art/crest.ts';
import { PALETTE } from '#renderer/components/art/palette.ts';

const { gold, wine } = PALETTE;
const SHADE = '#450b16';

/** Rays about the origin, as on an engine-turned watch case. */
function rosette(petals: number, radius: number): string {
  return Array.from(
    { length: petals },
    (_, petal) =>
      `<ellipse rx="${radius}" ry="${radius * 0.62}" transform="rotate(${(petal * 180) / petals})"/>`,
  ).join('');
}

export function cardBackSvg(): string {
  const frame =
    'M-88-152H88a14 14 0 0 0 14 14V138a14 14 0 0 0-14 14H-88a14 14 0 0 0-14-14V-138a14 14 0 0 0 14-14Z';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-114 -164 228 328">
<pattern id="lattice" width="24" height="34" patternUnits="userSpaceOnUse">
<path d="M12 0L24 17L12 34L0 17Z" fill="${SHADE}" fill-opacity=".55" stroke="${gold}" stroke-opacity=".5" stroke-width=".9"/>
<path d="M12 12.500L15 17L12 21.500L9 17Z" fill="${gold}" fill-opacity=".8"/>
</pattern>
<rect x="-108" y="-158" width="216" height="316" rx="5" fill="none" stroke="${gold}" stroke-width="2.4"/>
<path d="${frame}" fill="url(#lattice)" stroke="${gold}" stroke-width="1.2"/>
<circle r="92" fill="${wine}" stroke="${gold}" stroke-width="1.2"/>
<g fill="none" stroke="${gold}" stroke-opacity=".7" stroke-width=".7">${rosette(18, 90)}</g>
<circle r="75" fill="${SHADE}" stroke="${gold}" stroke-width="2.4"/>
<path d="${CREST}" fill="${gold}" transform="scale(.63) translate(-100 -102)"/>
</svg>
`;
}

import { CORONET, CREST, TWENTY_FOUR } from '#renderer/kit/art/crest.ts';

/** A coronet of straight lines on the 16-pixel grid, where leaves would be a smudge. */
const TINY_CORONET = 'M2 4.5L5.5 8L8 2.5L10.5 8L14 4.5L12.5 11H3.5ZM3.5 12H12.5V13.5H3.5Z';

/** The smaller the icon, the less of the crest it carries. */
function emblem(size: number): string {
  const gilt = (path: string, transform: string): string =>
    `<path d="${path}" transform="translate(0 7) ${transform}" fill="#02170d" fill-opacity=".55"/>
<path d="${path}" transform="${transform}" fill="url(#gold)"/>`;
  if (size <= 32) return `<path d="${TINY_CORONET}" transform="scale(64)" fill="#f0d388"/>`;
  if (size <= 64)
    return gilt(CORONET + TWENTY_FOUR, 'translate(512 512) scale(5.4) translate(-100 -81)');
  return `<rect x="52" y="52" width="920" height="920" rx="176" fill="none" stroke="url(#gold)" stroke-width="10"/>
${gilt(CREST, 'translate(512 512) scale(4) translate(-100 -100)')}`;
}

/** The app's icon for showing at `size` pixels, with a clear `margin` as a share of the tile. */
export function iconSvg(size: number, margin = 0): string {
  const edge = 1024 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${-edge} ${-edge} ${1024 + 2 * edge} ${1024 + 2 * edge}">
<linearGradient id="felt" x2="0" y2="1"><stop stop-color="#186642"/><stop offset="1" stop-color="#06291b"/></linearGradient>
<linearGradient id="gold" x2="0" y2="1"><stop stop-color="#fae9b0"/><stop offset=".5" stop-color="#e2c174"/><stop offset="1" stop-color="#bd9545"/></linearGradient>
<rect width="1024" height="1024" rx="228" fill="url(#felt)"/>
${emblem(size)}
</svg>
`;
}

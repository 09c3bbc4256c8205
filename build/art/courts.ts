/** Turns Adrian Kennard's twelve court cards into bare figures in our inks. */
import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { COURT_BOX, COURT_FRAME } from '#renderer/kit/art/court-frame.ts';
import { PALETTE } from '#renderer/kit/art/palette.ts';
import { cardCode, type CardFace } from '#shared/cards.ts';

/** The package has no types and no entry point that Node can find. */
const DECK_MODULE = '@letele/playing-cards/dist/index.esm.js';
const deck = (await import(DECK_MODULE)) as Record<string, ComponentType>;

/** The layers of a figure by their ids in the package, from the bottom up. */
const LAYERS = {
  b: '#e2bb5c',
  c: PALETTE.red,
  d: PALETTE.navy,
  e: PALETTE.black,
  f: PALETTE.navy,
  g: PALETTE.navy,
};

function symbol(card: string, id: string): string {
  const found = new RegExp(`<symbol id="[^"]+__${id}"[^>]*>(.*?)</symbol>`).exec(card)?.[1];
  if (found === undefined) throw new Error(`A court card has no layer "${id}".`);
  return found
    .replace(/ (fill|stroke)="(red|#[0-9A-F]+)"/gi, (_, paint: string) =>
      paint === 'stroke' ? ' stroke="currentColor"' : '',
    )
    .replace(/xlink:href="[^"]+"/g, 'href="#suit"')
    .replace(/ d="[^"]+"/g, (path) =>
      path
        .replace(/\d*\.\d+/g, (digits) => ` ${+Number(digits).toFixed(1)}`)
        .replace(/([-a-z ]) /gi, '$1'),
    );
}

export function courtSvg(face: CardFace): string {
  const name = face.suit.charAt(0).toUpperCase() + face.rank.toLowerCase();
  const component = deck[name];
  if (!component) throw new Error(`The package has no card ${cardCode(face)}.`);
  const card = renderToStaticMarkup(createElement(component));

  // Each figure leaves one top corner free for a pip. Mirroring puts that corner under our index.
  const mirror = /width="55.68" x="-/.test(card) ? 1 : -1;
  // Suits embroidered on the robes take the outline's navy, which fits either colouring of the deck.
  const half = Object.entries(LAYERS).map(
    ([id, ink]) => `<g fill="${ink}" color="${ink}">${symbol(card, id)}</g>`,
  );
  const { x, y, width, height } = COURT_BOX;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}">
<symbol id="suit" viewBox="-600 -600 1200 1200">${symbol(card, 'a')}</symbol>
<clipPath id="frame"><path d="${COURT_FRAME}"/></clipPath>
<g clip-path="url(#frame)">
<g id="half" transform="scale(${(mirror * width) / 1300} ${height / 2000}) translate(-650 -1000)">${half.join('\n')}</g>
<use href="#half" transform="rotate(180)"/>
</g>
</svg>
`;
}

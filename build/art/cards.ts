/** Writes the court figures and the card back. Run: npx tsx build/art/cards.ts */
import { writeFileSync } from 'node:fs';
import { cardCode, SUITS } from '#shared/cards.ts';
import { cardBackSvg } from './card-back.ts';
import { courtSvg } from './courts.ts';

const ASSETS = new URL('../../renderer/assets/', import.meta.url);

writeFileSync(new URL('card-back.svg', ASSETS), cardBackSvg());
for (const suit of SUITS) {
  for (const rank of ['J', 'Q', 'K'] as const) {
    const card = { rank, suit };
    writeFileSync(new URL(`courts/${cardCode(card)}.svg`, ASSETS), courtSvg(card));
  }
}

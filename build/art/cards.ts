/** Writes the court figures and the card backs. Run: npx tsx build/art/cards.ts */
import { writeFileSync } from 'node:fs';
import { cardCode, SUITS } from '#shared/cards.ts';
import { BACKS } from '#shared/ladder.ts';
import { cardBackSvg } from './card-back.ts';
import { courtSvg } from './courts.ts';

const ASSETS = new URL('../../renderer/assets/', import.meta.url);

for (const back of ['house', ...BACKS] as const) {
  writeFileSync(new URL(`backs/${back}.svg`, ASSETS), cardBackSvg(back));
}
for (const suit of SUITS) {
  for (const rank of ['J', 'Q', 'K'] as const) {
    const card = { rank, suit };
    writeFileSync(new URL(`courts/${cardCode(card)}.svg`, ASSETS), courtSvg(card));
  }
}

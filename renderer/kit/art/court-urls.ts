import { cardCode, type CardFace } from '#shared/cards.ts';

const URLS = import.meta.glob<string>('../../assets/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Chromium drops a picture that nothing holds, and would load and parse it again at each deal. */
const held = new Map<string, HTMLImageElement>();

export function courtUrl(card: CardFace): string | undefined {
  const src = URLS[`../../assets/courts/${cardCode(card)}.svg`];
  if (src && !held.has(src)) held.set(src, Object.assign(new Image(), { src }));
  return src;
}

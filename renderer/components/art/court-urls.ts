import { cardCode, type CardFace } from '#shared/cards.ts';

const URLS = import.meta.glob<string>('../../assets/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

export function courtUrl(card: CardFace): string | undefined {
  return URLS[`../../assets/courts/${cardCode(card)}.svg`];
}

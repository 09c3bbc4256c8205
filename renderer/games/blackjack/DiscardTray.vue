<script setup lang="ts">
/** The cards played since the shuffle, to scale, in a tray that the whole shoe would just fill. */
import { trayByEye } from '#shared/games/blackjack/casino-wording.ts';
import { DECK_SIZE } from '#shared/games/blackjack/counting.ts';
import type { ShoeFrame } from '#shared/games/blackjack/frame.ts';
import { t } from '#shared/words/say.ts';

defineProps<{
  shoe: ShoeFrame;
  decks: number;
  /** The glass has a mark for each deck. */
  marked: boolean;
  /** The cards are counted under it. */
  labelled?: boolean;
}>();
</script>

<template>
  <div class="tray" :style="{ '--decks': decks }">
    <div class="glass pictured" :class="{ marked }" aria-hidden="true">
      <div class="pile" :style="{ height: `${(100 * shoe.discarded) / shoe.size}%` }"></div>
    </div>
    <p v-if="labelled">{{ t('blackjack.felt.played', { cards: shoe.discarded }) }}</p>
    <span v-else class="visually-hidden">{{
      marked
        ? t('blackjack.trueCount.tray', { marks: Math.round((4 * shoe.discarded) / DECK_SIZE) / 4 })
        : t('blackjack.casino.tray', { fullness: trayByEye(shoe) })
    }}</span>
  </div>
</template>

<style scoped>
/* A real deck is 16 mm thick and 63 mm wide: a quarter. A larger tray is seen from further off. */
.tray {
  --deck: min(1.05em, 4.5em / var(--decks));
}

.glass {
  position: relative;
  box-sizing: content-box;
  display: grid;
  align-items: end;
  width: calc(4 * var(--deck));
  height: calc(var(--decks) * var(--deck));
  margin: auto;
  padding: 0 0.4em;
  border: 0.08em solid rgb(200 225 255 / 40%);
  border-top: 0;
  border-bottom: 0.35em solid #2e1d14;
  border-radius: 0.1em 0.1em 0.35em 0.35em;
  background: linear-gradient(
    105deg,
    rgb(255 255 255 / 14%),
    rgb(0 0 0 / 22%) 55%,
    rgb(255 255 255 / 7%)
  );
  box-shadow: 0 0.25em 0.6em rgb(0 0 0 / 45%);
}

.marked::before {
  content: '';
  position: absolute;
  inset: 0 auto 0 0;
  width: 0.35em;
  background: linear-gradient(var(--gold) max(1px, 0.04em), transparent 0) 0 0 / 100% var(--deck);
}

/* The edges are too fine to count, as real ones are. */
.pile {
  background:
    linear-gradient(#7b1f2b 2px, transparent 0),
    repeating-linear-gradient(0deg, #f0e9d6 0 2px, #b9b19c 0 3px);
}

p {
  margin-top: 0.35em;
  font-size: max(0.72em, 11px);
  line-height: 1.25;
  text-align: center;
  white-space: nowrap;
}
</style>

<script setup lang="ts">
/** The cards played since the shuffle, with a mark on the glass for each deck. */
import type { ShoeFrame } from '#shared/games/blackjack/frame.ts';
import { t } from '#shared/words/say.ts';

defineProps<{
  shoe: ShoeFrame;
  decks: number;
  /** Where the pile is to be judged by eye. */ unlabelled?: boolean;
}>();
</script>

<template>
  <div>
    <div class="glass pictured" :style="{ '--decks': decks }" aria-hidden="true">
      <div class="pile" :style="{ height: `${(100 * shoe.discarded) / shoe.size}%` }"></div>
    </div>
    <p v-if="!unlabelled">{{ t('blackjack.felt.played', { cards: shoe.discarded }) }}</p>
  </div>
</template>

<style scoped>
.glass {
  display: grid;
  align-items: end;
  width: 4em;
  height: 4.5em;
  margin: auto;
  padding: 0 0.3em 0 0.5em;
  border: 0.08em solid rgb(200 225 255 / 40%);
  border-top: 0;
  border-bottom: 0.35em solid #2e1d14;
  border-radius: 0.1em 0.1em 0.35em 0.35em;
  background:
    linear-gradient(var(--gold) 1px, transparent 0) 0 0 / 0.35em calc(100% / var(--decks)) repeat-y,
    linear-gradient(105deg, rgb(255 255 255 / 14%), rgb(0 0 0 / 22%) 55%, rgb(255 255 255 / 7%));
  box-shadow: 0 0.25em 0.6em rgb(0 0 0 / 45%);
}

.pile {
  background:
    linear-gradient(#7b1f2b 0.14em, transparent 0),
    repeating-linear-gradient(0deg, #f0e9d6 0 0.11em, #a59d89 0 0.17em);
}

p {
  margin-top: 0.35em;
  font-size: max(0.72em, 11px);
  line-height: 1.25;
  text-align: center;
  white-space: nowrap;
}
</style>

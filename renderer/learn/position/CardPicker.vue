<script setup lang="ts">
/** The deck, a pile for each rank. A rank's own key lays its top card, and 0 stands for 10. */
import { RANKS, type CardFace, type Rank } from '#shared/cards.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import { t } from '#shared/words/say.ts';

defineProps<{ /** The cards of a rank that remain. */ left: (rank: Rank) => CardFace[] }>();
defineEmits<{ pick: [rank: Rank] }>();
</script>

<template>
  <div class="picker" role="group" :aria-label="t('learn.position.deck')">
    <button
      v-for="rank in RANKS"
      :key="rank"
      type="button"
      :aria-label="t('learn.position.pile', { rank, left: left(rank).length })"
      :aria-keyshortcuts="rank === '10' ? '0 T' : rank"
      @click="$emit('pick', rank)"
    >
      <span class="pile edged" aria-hidden="true">
        <PlayingCard v-if="left(rank)[0]" :card="left(rank)[0]!" />
      </span>
      <kbd class="muted" aria-hidden="true">{{ rank.at(-1) }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: repeat(13, minmax(0, 4.4em));
  justify-content: center;
  gap: 0.35em;
}

button {
  display: grid;
  justify-items: center;
  gap: 0.35em;
  border-radius: 0.3em;
}

.pile {
  width: 100%;
  aspect-ratio: 5 / 7;
  border-radius: 6.8% / 4.9%;
  box-shadow: inset 0 0 0 1px var(--line-strong);
  transition: translate var(--quick);
}

button:hover .pile {
  translate: 0 -0.25em;
}
</style>

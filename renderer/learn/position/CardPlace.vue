<script setup lang="ts">
/** A part of the felt that takes cards. A card that is pressed goes back to the deck. */
import { Plus } from '@lucide/vue';

import { cardName, type CardFace } from '#shared/cards.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import { t } from '#shared/words/say.ts';

defineProps<{
  name: string;
  keys: string;
  cards: CardFace[];
  chosen: boolean;
  note?: string;
  /** It holds one card, which then takes the space's place and its key. */ single?: boolean;
}>();
defineEmits<{ choose: []; takeBack: [card: CardFace] }>();
</script>

<template>
  <div class="place" role="group" :aria-label="name" :class="{ chosen }">
    <p class="eyebrow">
      {{ name }} <b v-if="note">{{ note }}</b>
    </p>
    <div class="cards">
      <div v-for="(card, index) in cards" :key="index" class="slot">
        <button
          type="button"
          class="card"
          :aria-label="t('learn.position.takeBack', { card: cardName(card) })"
          :aria-keyshortcuts="single ? keys : undefined"
          @click="$emit('takeBack', card)"
        >
          <PlayingCard :card="card" aria-hidden="true" />
        </button>
      </div>
      <button
        v-if="!single || cards.length === 0"
        type="button"
        class="card space"
        :aria-label="t('learn.position.lay', { place: name })"
        :aria-pressed="chosen"
        :aria-keyshortcuts="keys"
        @click="$emit('choose')"
      >
        <Plus aria-hidden="true" /><kbd aria-hidden="true">{{ keys }}</kbd>
      </button>
    </div>
  </div>
</template>

<style scoped>
.place {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5em;
}

.eyebrow {
  color: var(--ivory);
  text-align: center;
}

b {
  margin-left: 0.4em;
  color: var(--gold-light);
}

.cards {
  display: flex;
  justify-content: center;
}

/* Slots shrink when the row is full, so that the cards overlap. */
.slot {
  flex: 0 1 calc(var(--card) + 0.4em);
  min-width: 0;
}

.slot:last-of-type {
  flex-shrink: 0;
}

.card {
  position: relative;
  display: block;
  flex: none;
  width: var(--card);
  aspect-ratio: 5 / 7;
  border-radius: 6.8% / 4.9%;
  box-shadow: var(--shadow);
  transition: translate var(--quick);
}

.slot .card:hover {
  translate: 0 -0.3em;
}

.space {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.5em;
  border: 0.1em dashed rgb(246 240 223 / 50%);
  box-shadow: none;
}

.space:hover,
.chosen .space {
  background: rgb(0 0 0 / 18%);
}

.chosen .space {
  border: 0.14em solid var(--gold-light);
  color: var(--gold-light);
}
</style>

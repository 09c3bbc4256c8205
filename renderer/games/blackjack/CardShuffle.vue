<script setup lang="ts">
/** Two packets that part and riffle together. Without motion they lie parted. */
import { SHUFFLE_MS } from '#renderer/felt/timeline.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import { t } from '#shared/words/say.ts';

const CARDS = 12;
</script>

<template>
  <div class="shuffle" :style="{ '--length': `${SHUFFLE_MS}ms` }">
    <div
      v-for="index in CARDS"
      :key="index"
      class="leaf"
      aria-hidden="true"
      :style="{ '--side': index % 2 ? -1 : 1, '--index': index }"
    >
      <PlayingCard :card="null" />
    </div>
    <p>{{ t('blackjack.felt.shuffling') }}</p>
  </div>
</template>

<style scoped>
.shuffle {
  width: 4.4em;
  height: 6.2em;
}

.leaf {
  position: absolute;
  inset: 0;
  border-radius: 0.3em;
  box-shadow: 0 0.05em 0.15em rgb(0 0 0 / 45%);
  transform: translateX(calc(var(--side) * 3.4em)) rotate(calc(var(--side) * 14deg));
  translate: 0 calc(var(--index) * -0.04em);
  animation: riffle calc(var(--tempo) * var(--length) * 0.22) ease-in-out 3 alternate both;
  animation-delay: calc(var(--tempo) * var(--length) * var(--index) * 0.025);
}

@keyframes riffle {
  to {
    transform: none;
  }
}

p {
  position: absolute;
  top: 105%;
  left: 50%;
  color: var(--gold-light);
  font: 600 1.1em var(--display);
  translate: -50%;
}
</style>

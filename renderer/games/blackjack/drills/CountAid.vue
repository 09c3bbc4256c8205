<script setup lang="ts">
/** The true count, which a hand from the middle of a shoe cannot be played without. */
import { computed } from 'vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import type { BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { askPart } from '../ask.ts';
import { signed } from '../words.ts';
import { DECK_SIZE } from './counting.ts';

const props = defineProps<{ position: BlackjackPosition }>();

const count = useReply(() => {
  const { rules, left, hand } = props.position;
  const dealt = rules.decks * DECK_SIZE - left.reduce((sum, cards) => sum + cards);
  return dealt > hand.length + 1 ? askPart({ part: 'count', rules, left: [...left] }) : null;
});
const shown = computed(() => (count.pending ? null : count.value));
</script>

<template>
  <b v-if="shown" class="figures edged">True count {{ signed(Math.floor(shown.trueCount)) }}</b>
</template>

<style scoped>
b {
  display: inline-block;
  margin-left: 0.4em;
  padding: 0.1em 0.7em;
  border-radius: 1em;
  background: var(--gold-leaf);
  color: var(--ink);
}
</style>

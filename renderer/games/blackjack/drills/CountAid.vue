<script setup lang="ts">
/** The person's count, which a hand from the middle of a shoe cannot be played without. */
import { computed } from 'vue';
import { usePlaying } from '#renderer/people/playing.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import type { BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { systemOf, wholeCount } from '#shared/games/blackjack/count-systems.ts';
import { DECK_SIZE } from '#shared/games/blackjack/counting.ts';
import { t } from '#shared/words/say.ts';
import { askPart } from '../ask.ts';

const props = defineProps<{ position: BlackjackPosition }>();

const playing = usePlaying();

const system = computed(() => systemOf(playing.player?.counting?.system));
const count = useReply(() => {
  const { rules, left, hand } = props.position;
  const dealt = rules.decks * DECK_SIZE - left.reduce((sum, cards) => sum + cards);
  return dealt > hand.length + 1
    ? askPart({ part: 'count', rules, left: [...left], system: system.value.id })
    : null;
});
const shown = computed(() => (count.pending ? null : count.value));
</script>

<template>
  <b v-if="shown" class="figures edged">{{
    t(system.isBalanced ? 'blackjack.quiz.aid' : 'blackjack.quiz.runningAid', {
      count: wholeCount(system, shown),
    })
  }}</b>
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

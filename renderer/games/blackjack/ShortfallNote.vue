<script setup lang="ts">
/** Why a person's move is not on offer, or was passed over. The commentary reads it out. */
import { computed } from 'vue';
import type { Shortfall } from '#shared/games/blackjack/types.ts';
import { describeShortfall } from '#shared/games/blackjack/wording.ts';
import type { Setup } from '#shared/round.ts';
import { say } from '#shared/words/say.ts';
import WholeSums from '#renderer/kit/WholeSums.vue';

/** The corner has room for no more. */
const MOST = 2;

const props = defineProps<{ shortfalls: Shortfall[]; setup: Setup }>();

const lines = computed(() =>
  props.shortfalls
    .filter(({ seat }) => !props.setup.seats[seat]?.computer)
    .slice(-MOST)
    .map((shortfall) => say(describeShortfall(shortfall, props.setup))),
);
</script>

<template>
  <div v-if="lines.length > 0" class="shortfalls" role="note">
    <p v-for="(line, index) in lines" :key="index"><WholeSums :text="line" /></p>
  </div>
</template>

<style scoped>
.shortfalls {
  position: absolute;
  z-index: 4;
  bottom: 0.1em;
  left: 0.6em;
  max-width: 23em;
  padding: 0.25em 0.7em;
  border: 1px solid var(--gold-dark);
  border-radius: var(--radius);
  background: #2f2710;
  color: var(--gold-light);
  font-size: 0.8em;
  line-height: 1.25;
}
</style>

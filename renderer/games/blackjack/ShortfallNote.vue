<script setup lang="ts">
/** Why a move that was tried is not on offer, or why one was passed over. The commentary reads it out. */
import { computed } from 'vue';
import type { Frame } from '#shared/frame.ts';
import type { Shortfall } from '#shared/games/blackjack/types.ts';
import { describeShortfalls } from '#shared/games/blackjack/wording.ts';
import type { Setup } from '#shared/round.ts';
import { say } from '#shared/words/say.ts';
import { useTriedMove } from './tried-move.ts';
import WholeSums from '#renderer/kit/WholeSums.vue';

const props = defineProps<{ frame: Frame<'blackjack'>; setup: Setup; crowded: boolean }>();
const tried = useTriedMove();

/** Said unasked of the hand in play, it would sound like advice. */
function isDue({ seat, hand, answers }: Shortfall): boolean {
  const isInPlay = seat === props.frame.turn && hand === props.frame.hand;
  return !isInPlay || answers.some((answer) => answer === 'insure' || answer === tried.answer);
}

/** The corner has room for one seat's: the latest. */
const text = computed(() => {
  const [shortfalls, { setup }] = [props.frame.shortfalls.filter(isDue), props];
  const latest = shortfalls.findLast(({ seat }) => !setup.seats[seat]?.computer);
  const [first, ...rest] = shortfalls.filter(({ seat }) => seat === latest?.seat);
  return first && say(describeShortfalls([first, ...rest.slice(-1)], setup));
});
</script>

<template>
  <p v-if="text" class="shortfall" :class="{ crowded }" role="note"><WholeSums :text="text" /></p>
</template>

<style scoped>
.shortfall {
  position: absolute;
  z-index: 4;
  bottom: 0.1em;
  right: 0.6em;
  max-width: 22em;
  padding: 0.25em 0.7em;
  border: 1px solid var(--gold-dark);
  border-radius: var(--radius);
  background: #2f2710;
  color: var(--gold-light);
  font-size: 0.8em;
  line-height: 1.25;
}

.crowded {
  max-width: 13em;
}

/* The count takes the corner, so the note goes under it, beside the moves. */
.table-screen:has(.shoe-count) .shortfall {
  top: calc(100% + 1.2em);
  bottom: auto;
  max-width: 13em;
}

/* Once the round is over, the bets need that place. */
.table-screen:has(.shoe-count):has(.dock .aside) .shortfall {
  display: none;
}
</style>

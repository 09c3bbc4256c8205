<script setup lang="ts">
/** A speaker's reaction, if there is one. Its parent places it; `MomentCommentary` says it aloud. */
import { inject } from 'vue';
import { MOMENTS } from '#renderer/table/moments.ts';
import type { Holder } from '#shared/round.ts';
import { say } from '#shared/words/say.ts';

/** `tail` is the side on which the speaker is. */
defineProps<{ speaker: Holder; tail: 'left' | 'right' | 'below' }>();
const moments = inject(MOMENTS, null);
</script>

<template>
  <p
    v-if="moments?.reaction?.speaker === speaker"
    class="bubble edged"
    :class="tail"
    aria-hidden="true"
  >
    {{ say(moments.reaction.words) }}
  </p>
</template>

<style scoped>
.bubble {
  position: absolute;
  z-index: 4;
  width: max-content;
  padding: 0.35em 0.7em;
  border-radius: 0.8em;
  background: var(--ivory);
  box-shadow: var(--shadow);
  color: var(--ink);
  font: 500 0.95em / 1.2 var(--display);
  text-align: center;
  text-wrap: balance;
  pointer-events: none;
  animation: pop var(--glide) var(--ease) var(--quick) backwards;
}

.bubble::before {
  content: '';
  position: absolute;
  top: calc(50% - 0.3em);
  width: 0.6em;
  height: 0.6em;
  background: inherit;
  rotate: 45deg;
}

.left::before {
  left: -0.25em;
}

.right::before {
  right: -0.25em;
}

.below::before {
  top: calc(100% - 0.35em);
  right: 1.2em;
}
</style>

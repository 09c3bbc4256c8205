<script setup lang="ts">
import { describePayout } from '#shared/narration.ts';
import type { ExplainedResult } from '#shared/round.ts';
import WholeSums from '../base/WholeSums.vue';

/** `stacked` puts the amount under the reason, where there is no room beside it. */
defineProps<{ result: ExplainedResult; stacked?: boolean }>();
</script>

<template>
  <div class="result" :class="[result.outcome, { stacked }]">
    <slot />
    <p>
      <span class="reason">{{ result.reason }}<span class="colon">: </span></span>
      <strong><WholeSums :text="describePayout(result)" /></strong>
    </p>
  </div>
</template>

<style scoped>
.result {
  --accent: var(--ivory);
  --edge: #8a9a8f;
  padding: 0.4em 1.1em;
  border-radius: 1.2em;
  background: linear-gradient(#14221b, #08110d);
  box-shadow:
    inset 0 0 0 0.06em var(--edge),
    0 0.3em 0.9em rgb(0 0 0 / 50%);
  font-family: var(--display);
  font-weight: 500;
  text-align: center;
  animation: pop var(--glide) var(--ease);
}

.win {
  --accent: var(--win);
  --edge: var(--gold);
}

.win:not(.stacked) {
  box-shadow:
    inset 0 0 0 0.08em var(--edge),
    0 0 1.1em rgb(246 226 168 / 35%);
}

.lose {
  --accent: var(--lose);
  --edge: #8d4a42;
}

strong {
  color: var(--accent);
  font-weight: 700;
}

.stacked {
  padding: 0.35em 0.55em;
  border-radius: 0.6em;
  font-family: var(--text);
  line-height: 1.2;
}

.stacked .reason {
  display: block;
  font-size: 0.8em;
  text-wrap: balance;
}

.stacked strong {
  display: block;
}

.stacked strong::first-letter {
  text-transform: uppercase;
}

.stacked .colon {
  font-size: 0;
}
</style>

<script setup lang="ts">
import { CircleCheck, CircleDot, CircleX } from '@lucide/vue';
import type { Verdict } from '#shared/exercises.ts';

defineProps<{ verdict: Verdict }>();

const ICONS = { right: CircleCheck, allowed: CircleDot, wrong: CircleX };
</script>

<template>
  <p class="verdict" :class="verdict">
    <component :is="ICONS[verdict]" aria-hidden="true" /><slot />
  </p>
</template>

<style scoped>
.verdict {
  display: flex;
  align-items: center;
  gap: 0.35em;
  color: var(--gold-light);
  font: 600 1.25em / 1.2 var(--display);
}

.right {
  color: var(--win);
}

.wrong {
  color: var(--lose);
}
</style>

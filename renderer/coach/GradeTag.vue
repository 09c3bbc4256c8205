<script setup lang="ts">
import type { Grade } from '#shared/advice.ts';
import { t } from '#shared/words/say.ts';

defineProps<{ grade: Grade; /** It earns no credit, and no blame. */ isUnclear?: boolean }>();
</script>

<template>
  <span class="grade" :class="!isUnclear && grade"
    ><slot>{{ t(isUnclear ? 'coach.race.ungraded' : `coach.grade.${grade}`) }}</slot></span
  >
</template>

<style scoped>
.grade {
  display: inline-block;
  padding: 0.1em 0.6em;
  border-radius: 1em;
  background: #cfd8d0;
  color: var(--ink);
  font: 700 0.72em / 1.5 var(--text);
  white-space: nowrap;
}

.grade::first-letter {
  text-transform: uppercase;
}

.best {
  background: var(--win);
}

.inaccuracy {
  background: var(--gold-light);
}

.mistake {
  background: #ffbd80;
}

.blunder {
  background: var(--lose);
}
</style>

<script setup lang="ts">
import { DUEL_STEPS, type DuelStep } from '#shared/games/twenty-one/types.ts';
import { t } from '#shared/words/say.ts';

defineProps<{ current: DuelStep | null }>();
</script>

<template>
  <ol class="steps edged" :aria-label="t('twenty-one.felt.steps')">
    <li
      v-for="(step, index) in DUEL_STEPS"
      :key="step"
      :aria-current="step === current ? 'step' : undefined"
    >
      <span class="number" aria-hidden="true">{{ index + 1 }}</span>
      {{ t(`twenty-one.felt.step.${step}`) }}
    </li>
  </ol>
</template>

<style scoped>
.steps {
  display: flex;
  padding: 0.22em;
  border-radius: 1.2em;
  background: var(--plate);
  box-shadow:
    inset 0 0 0 0.07em var(--pewter),
    var(--shadow);
}

li {
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding: 0.3em 1.1em 0.3em 0.4em;
  border-radius: 1.2em;
  color: var(--muted);
  font-size: 0.82em;
  font-weight: 600;
  white-space: nowrap;
}

.number {
  width: 1.5em;
  border-radius: 50%;
  box-shadow: inset 0 0 0 0.08em;
  font-size: 0.9em;
  line-height: 1.5;
  text-align: center;
}

[aria-current] {
  background: var(--gold-leaf);
  color: var(--ink);
}
</style>

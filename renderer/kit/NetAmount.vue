<script setup lang="ts">
/** A gain or a loss. Its sign says which, and its colour agrees. */
import { computed } from 'vue';
import type { Unit } from '#shared/units.ts';
import { useUnit } from './unit.ts';

const props = defineProps<{ amount: number; cents?: boolean; unit?: Unit }>();
const usual = useUnit();
const written = (amount: number): string =>
  (props.unit ?? usual.value).net(amount, props.cents ? 2 : undefined);
/** Each unit rounds in its own way. */
const roundsToNothing = computed(() => written(props.amount) === written(0));
</script>

<template>
  <span class="figures" :class="roundsToNothing ? 'muted' : amount > 0 ? 'gain' : 'loss'">
    {{ written(amount) }}
  </span>
</template>

<style scoped>
span {
  font-weight: 600;
  white-space: nowrap;
}

.gain {
  color: var(--win);
}

.loss {
  color: var(--lose);
}
</style>

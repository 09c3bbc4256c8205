<script setup lang="ts">
/** A tick or a cross for each question answered, and a space for each to come. */
import { Check, X } from '@lucide/vue';

defineProps<{ marks: boolean[]; length: number }>();
</script>

<template>
  <div
    class="drill-marks pictured"
    role="img"
    :aria-label="`${marks.filter(Boolean).length} right, ${marks.length} of ${length} answered`"
  >
    <span v-for="turn in length" :key="turn" :data-right="marks[turn - 1]">
      <component :is="marks[turn - 1] ? Check : X" v-if="turn <= marks.length" />
    </span>
  </div>
</template>

<style scoped>
.drill-marks {
  display: flex;
  gap: 0.15em;
}

span {
  display: grid;
  flex: 0 1 1.5em;
  place-items: center;
  min-width: 0;
  aspect-ratio: 1;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  color: var(--ink);
}

.lucide {
  width: 80%;
  height: 80%;
  stroke-width: 3.5;
}

[data-right='true'] {
  border-color: var(--win);
  background: var(--win);
}

[data-right='false'] {
  border-color: var(--lose);
  background: var(--lose);
}
</style>

<script setup lang="ts">
/** A drill's name, a mark for each of its questions, and the way out. */
import { useDrills } from '#renderer/stores/drills.ts';
import DrillMarks from './DrillMarks.vue';

defineProps<{ name: string; marks?: boolean[]; length?: number }>();
const drills = useDrills();
</script>

<template>
  <div class="drill-heading">
    <h2>{{ name }}</h2>
    <button type="button" class="small muted" aria-keyshortcuts="Escape" @click="drills.leave">
      Leave <kbd aria-hidden="true">Esc</kbd>
    </button>
    <DrillMarks v-if="marks && length" class="marks" :marks="marks" :length="length" />
  </div>
</template>

<style scoped>
.drill-heading {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 0.5em;
  padding: 0.7em 0.9em 0.8em;
  border-bottom: 1px solid var(--line);
}

h2 {
  color: var(--gold-light);
  font-size: 1.1em;
}

button {
  min-height: 24px;
  border-radius: 0.3em;
}

button:hover {
  color: var(--ivory);
}

.marks {
  grid-column: 1 / -1;
}
</style>

<script setup lang="ts">
/** A counting drill's felt, with its controls `under` it and its `notes` beside it. */
import { BAIZE } from '../look.ts';
import DrillHeading from '#renderer/learn/drills/DrillHeading.vue';
import FeltTable from '#renderer/felt/FeltTable.vue';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import { useDrills } from '#renderer/learn/drills/drills.ts';

defineProps<{ name: string; marks?: boolean[]; length?: number }>();
const drills = useDrills();
</script>

<template>
  <FeltAndPanel :round="null" :shown="0">
    <template #instead>
      <FeltTable :label="name" shape="oblong" :style="BAIZE">
        <div class="laid"><slot /></div>
      </FeltTable>
    </template>
    <template #under>
      <div class="dock"><slot name="under" /></div>
    </template>
    <DrillHeading :name="name" :marks="marks" :length="length" @leave="drills.leave" />
    <div class="block"><slot name="notes" /></div>
  </FeltAndPanel>
</template>

<style scoped>
.laid {
  position: absolute;
  inset: 3em 4em;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1.2em;
}

.dock {
  display: grid;
  place-items: center;
  min-height: 6em;
}

.block {
  display: grid;
  align-content: start;
  gap: 0.8em;
  padding: 0.9em;
}
</style>

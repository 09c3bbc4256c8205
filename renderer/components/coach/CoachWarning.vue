<script setup lang="ts">
/** A watching coach's second thoughts about a costly choice. */
import { onMounted, useId, useTemplateRef } from 'vue';
import type { Grade } from '#shared/advice.ts';
import AppButton from '../base/AppButton.vue';
import WholeSums from '../base/WholeSums.vue';
import GradeTag from './GradeTag.vue';

defineProps<{ grade: Grade; sentence: string }>();
defineEmits<{ playAnyway: []; rethink: []; showMe: [] }>();

const id = useId();
const rethink = useTemplateRef('rethink');
onMounted(() => (rethink.value?.$el as HTMLElement).focus());
</script>

<template>
  <div class="warning" role="alertdialog" aria-label="Are you sure?" :aria-describedby="id">
    <h2>Are you sure? <GradeTag class="verdict" :grade="grade" /></h2>
    <p :id="id"><WholeSums :text="sentence" /></p>
    <div class="choices">
      <AppButton ref="rethink" variant="primary" keys="Escape" @click="$emit('rethink')">
        Rethink
      </AppButton>
      <AppButton keys="W" @click="$emit('showMe')">Show me</AppButton>
      <AppButton keys="P" @click="$emit('playAnyway')">Play anyway</AppButton>
    </div>
  </div>
</template>

<style scoped>
.warning {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.7em 1.4em;
}

h2 {
  display: flex;
  align-items: center;
  gap: 0.6em;
  color: var(--gold-light);
  font-size: 1.2em;
}

p {
  flex: 1 1 17em;
  font-size: 0.9em;
}

.verdict {
  font-size: 0.62em;
}

.button {
  flex: 1 0 auto;
}

.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.55em;
  font-size: 0.85em;
}
</style>

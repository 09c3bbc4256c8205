<script setup lang="ts">
/** A watching coach's second thoughts about a costly choice. */
import { onMounted, useId, useTemplateRef } from 'vue';
import type { Grade } from '../../../shared/advice.ts';
import AppButton from '../base/AppButton.vue';
import GradeTag from './GradeTag.vue';

defineProps<{ grade: Grade; sentence: string }>();
defineEmits<{ playAnyway: []; rethink: []; showMe: [] }>();

const id = useId();
const rethink = useTemplateRef('rethink');
onMounted(() => (rethink.value?.$el as HTMLElement).focus());
</script>

<template>
  <div role="alertdialog" aria-label="Are you sure?" :aria-describedby="id">
    <h2>Are you sure? <GradeTag :grade="grade" /></h2>
    <p :id="id">{{ sentence }}</p>
    <div class="choices">
      <AppButton
        ref="rethink"
        class="wide"
        variant="primary"
        keys="Escape"
        @click="$emit('rethink')"
      >
        Rethink
      </AppButton>
      <AppButton keys="W" @click="$emit('showMe')">Show me</AppButton>
      <AppButton keys="P" @click="$emit('playAnyway')">Play anyway</AppButton>
    </div>
  </div>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: center;
  justify-content: space-between;
  color: var(--gold-light);
  font-size: 1.2em;
}

p {
  margin: 0.6em 0 1em;
  font-size: 0.875em;
}

.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.55em;
  font-size: 0.9em;
}

.wide {
  grid-column: 1 / -1;
}
</style>

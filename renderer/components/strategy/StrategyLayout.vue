<script setup lang="ts">
/** The advice itself, beside the rules that it is for and what it is worth. */
import ProblemNote from '../base/ProblemNote.vue';

defineProps<{ problem: string | null; pending: boolean }>();
</script>

<template>
  <ProblemNote :message="problem" />
  <div class="layout">
    <div class="advice" :aria-busy="pending"><slot /></div>
    <div class="panel aside">
      <div class="rules"><slot name="rules" /></div>
      <slot name="aside" />
    </div>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19.5em, 28%, 23em);
  gap: 0.75em;
  min-height: 0;
}

.advice {
  display: flex;
  flex-direction: column;
  gap: 0.75em;
}

.aside {
  display: flex;
  flex-direction: column;
}

.rules {
  display: grid;
  gap: 0.9em;
  font-size: 0.875em;
  padding: 1.15em 1.25em;
}

.aside :deep(section) {
  display: grid;
  gap: 0.6em;
  padding: 1em 1.1em;
  border-top: 1px solid var(--line);
}

@container screen (width < 63em) {
  .layout {
    grid-template: none / minmax(0, 1fr);
  }
}
</style>

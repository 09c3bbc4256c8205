<script setup lang="ts">
/** Stands in for a screen that is on its way. A short wait shows nothing at all. */
import DukeCrest from './art/DukeCrest.vue';

defineProps<{ text: string }>();
</script>

<template>
  <div class="waiting">
    <DukeCrest class="crest" />
    <p class="muted" role="status">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.waiting {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: 0.7em;
  padding-bottom: 1.5em;
  animation: wait 150ms step-end;
}

@keyframes wait {
  from {
    opacity: 0;
  }
}

.crest {
  width: 5em;
  color: var(--gold);
  opacity: 0.55;
}
</style>

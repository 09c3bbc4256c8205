<script setup lang="ts">
/** A screen that fills the window and never scrolls: one line of heading and tools, and a body. */
defineProps<{ title: string }>();
</script>

<template>
  <div class="page">
    <div class="heading">
      <h1 tabindex="-1">{{ title }}</h1>
      <div class="beside"><slot name="beside" /></div>
      <div class="tools"><slot name="tools" /></div>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.page {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.75em;
  height: 100%;
  padding: 0.6em max(1.1em, 50% - 46em) 1em;
}

.heading,
.beside,
.tools {
  display: flex;
  align-items: center;
  gap: 0.6em;
}

.heading {
  flex: none;
  gap: 1em;
  height: 2.4em;
}

h1 {
  color: var(--gold-light);
  font-size: 1.7em;
  white-space: nowrap;
}

.beside,
.tools {
  font-size: 0.875em;
}

.beside {
  flex: 1;
  min-width: 0;
}

.page :deep(.panel:not(dialog)) {
  min-width: 0;
  min-height: 0;
  border-color: var(--line);
  border-radius: 0.8em;
  box-shadow: none;
}
</style>

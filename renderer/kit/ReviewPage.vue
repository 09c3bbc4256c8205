<script setup lang="ts">
/** A screen that fills the window, and scrolls only when zoomed: a heading, tools and a body. */
defineProps<{ title: string }>();
</script>

<template>
  <div class="page">
    <div class="heading">
      <h1 tabindex="-1">{{ title }}</h1>
      <div class="beside"><slot name="beside" /></div>
      <div class="tools"><slot name="tools" /></div>
    </div>
    <div class="body"><slot /></div>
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
  overflow: auto;
}

.body {
  display: flex;
  flex: 1 0 0;
  flex-direction: column;
  gap: inherit;
  min-height: 32em;
}

.heading,
.beside,
.tools {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6em;
}

.heading {
  flex: none;
  gap: 0.4em 1em;
  min-height: 2.4em;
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
  flex: 1 1 12em;
  min-width: 0;
}

.page :deep(.panel:not(dialog)) {
  min-width: 0;
  min-height: 0;
  border-color: var(--line);
  border-radius: 0.8em;
  box-shadow: none;
}

@container screen (width < 63em) {
  .body {
    flex-basis: auto;
  }
}
</style>

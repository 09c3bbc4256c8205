<script setup lang="ts">
/** A screen that is read rather than played: a heading, its tools, and a body that scrolls. */
defineProps<{ title: string; lead?: string }>();
</script>

<template>
  <div class="page">
    <div class="heading">
      <div>
        <h1>{{ title }}</h1>
        <p v-if="lead" class="muted">{{ lead }}</p>
      </div>
      <div v-if="$slots.tools" class="tools"><slot name="tools" /></div>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.page {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 1.1em;
  height: 100%;
  padding: 1.25em max(1.75em, 50% - 38em);
  overflow: auto;
  font-size: var(--reading-size);
}

.heading,
.tools {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: space-between;
  gap: 0.75em;
}

h1 {
  color: var(--gold-light);
  font-size: 1.9em;
}
</style>

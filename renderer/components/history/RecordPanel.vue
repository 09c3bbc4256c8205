<script setup lang="ts">
defineProps<{ title: string; figure: string }>();
</script>

<template>
  <section class="panel" :aria-label="title">
    <div class="top">
      <h2 class="eyebrow">{{ title }}</h2>
      <p class="figures">{{ figure }}</p>
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto auto 1fr / minmax(0, 1fr);
  gap: 0.55em;
  padding: 0.65em 1.1em 0.8em;
}

.top {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}

p {
  font: 600 1.3em / 1.2 var(--display);
}
</style>

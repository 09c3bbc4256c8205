<script setup lang="ts">
/** Says why there is nothing here yet, and offers the way on. */
import DukeCrest from './art/DukeCrest.vue';

defineProps<{ title: string; text: string }>();
</script>

<template>
  <div class="empty">
    <DukeCrest class="crest" />
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div class="actions"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: 0.7em;
  padding: 1em 1.5em 2.5em;
  text-align: center;
}

.crest {
  width: 5em;
  color: var(--gold);
  opacity: 0.55;
}

h2 {
  max-width: 24em;
  font-size: 1.45em;
}

p {
  max-width: 28em;
  text-wrap: balance;
}

.actions {
  display: flex;
  gap: 0.7em;
  margin-top: 0.6em;
}
</style>

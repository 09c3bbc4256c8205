<script setup lang="ts">
/**
 * An occasion in the lobby's list. The whole card is a button, named by its title. The slot is a
 * few words; `picture` is an icon or a portrait, in a square.
 */
import { ArrowRight } from '@lucide/vue';
import { useId } from 'vue';

defineProps<{ title: string }>();
defineEmits<{ choose: [] }>();
const id = useId();
</script>

<template>
  <div class="occasion edged">
    <div class="picture" aria-hidden="true"><slot name="picture" /></div>
    <div class="words">
      <h2>{{ title }}</h2>
      <p :id="id" class="small muted"><slot /></p>
    </div>
    <button
      type="button"
      data-once
      :aria-label="title"
      :aria-describedby="id"
      @click="$emit('choose')"
    >
      <ArrowRight aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.occasion {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.7em;
  padding: 0.3em 0.7em 0.3em 0.5em;
  border: 1px solid var(--line);
  border-radius: 0.9em;
  background: linear-gradient(var(--surface-raised), var(--surface));
  box-shadow: var(--shadow);
}

.occasion:hover {
  border-color: var(--gold);
}

.picture {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 2.7em;
  aspect-ratio: 1;
  color: var(--gold);
}

.picture > :deep(.lucide) {
  width: 100%;
  height: 100%;
  padding: 20%;
  border: 1px solid var(--gold-dark);
  border-radius: 50%;
  background: var(--surface-sunk);
  stroke-width: 1.5;
}

.picture > :deep(.portrait:only-child) {
  width: 100%;
}

.words {
  flex: 1;
  min-width: 0;
}

h2 {
  font-size: 1.1em;
}

p {
  line-height: 1.25;
}

button {
  display: flex;
  color: var(--gold-light);
}

button::after {
  content: '';
  position: absolute;
  inset: 0;
}
</style>

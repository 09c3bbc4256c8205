<script setup lang="ts">
/**
 * An occasion in the lobby's lower row. The whole card is a button, named by its title. The slot is
 * a line or two of words; `picture` is an icon, a portrait or cards, in a square.
 */
import { ArrowRight } from '@lucide/vue';
import { useId } from 'vue';

defineProps<{ title: string; call: string }>();
defineEmits<{ choose: [] }>();
const id = useId();
</script>

<template>
  <div class="occasion edged">
    <div class="picture" aria-hidden="true"><slot name="picture" /></div>
    <div class="words">
      <h2>{{ title }}</h2>
      <p :id="id" class="small muted"><slot /></p>
      <button
        type="button"
        class="small"
        data-once
        :aria-label="title"
        :aria-describedby="id"
        @click="$emit('choose')"
      >
        {{ call }} <ArrowRight aria-hidden="true" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.occasion {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.9em;
  padding: 0.6em 0.8em 0.6em 1em;
  border: 1px solid var(--gold-line);
  border-radius: 1.1em;
  background:
    radial-gradient(circle at 3.4em 50%, rgb(223 189 108 / 13%), transparent 6em),
    linear-gradient(var(--surface-raised), var(--surface));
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
  width: clamp(4.4em, 12cqh, 6em);
  aspect-ratio: 1;
  color: var(--gold);
}

.picture > :deep(.lucide) {
  width: 100%;
  height: 100%;
  padding: 21%;
  border: 1px solid var(--gold-dark);
  border-radius: 50%;
  background: var(--surface-sunk);
  stroke-width: 1.2;
}

.picture > :deep(.portrait:only-child) {
  width: 100%;
}

.words {
  display: grid;
  justify-items: start;
  gap: 0.2em;
  min-width: 0;
}

h2 {
  font-size: 1.25em;
}

p {
  line-height: 1.3;
}

button {
  display: flex;
  align-items: center;
  gap: 0.35em;
  color: var(--gold-light);
  font-weight: 600;
}

button::after {
  content: '';
  position: absolute;
  inset: 0;
}
</style>

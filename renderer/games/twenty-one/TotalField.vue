<script setup lang="ts">
/** A total, typed or slid. The model is the text, which may be anything. */
import { useId } from 'vue';
import { readNumber } from '#shared/fractions.ts';
import { t } from '#shared/words/say.ts';

defineProps<{ label: string; most: number }>();
const text = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="total-field">
    <label :for="id" class="eyebrow">{{ label }}</label>
    <input
      :id="id"
      v-model="text"
      class="field"
      inputmode="decimal"
      maxlength="12"
      autocomplete="off"
    />
    <input
      type="range"
      min="0"
      :max="most"
      :aria-label="t('twenty-one.position.slider', { label })"
      :value="readNumber(text) ?? 0"
      @input="text = ($event.target as HTMLInputElement).value"
    />
  </div>
</template>

<style scoped>
.total-field {
  display: grid;
  justify-items: center;
  gap: 0.6em;
}

label {
  color: var(--ivory);
}

.field {
  width: 4.4em;
  height: 1.6em;
  padding: 0;
  border-radius: 0.25em;
  color: var(--gold-light);
  font: 600 2.4em var(--display);
  text-align: center;
}

[type='range'] {
  width: 13em;
  height: 24px;
  accent-color: var(--gold);
  cursor: pointer;
}
</style>

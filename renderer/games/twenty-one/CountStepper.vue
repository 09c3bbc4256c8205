<script setup lang="ts">
/** A number of cards, typed or stepped. The model is the text, which may be anything. */
import { Minus, Plus } from '@lucide/vue';
import { useId } from 'vue';
import type { DuelCardKind } from '#shared/games/twenty-one/types.ts';
import { plainNumber } from '#shared/numbers.ts';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';

const props = defineProps<{
  kind: DuelCardKind;
  most: number;
  /** The keys for fewer and for more. */
  keys: [string, string];
  inactive?: boolean;
}>();
const text = defineModel<string>({ required: true });
const id = useId();

function step(by: number): void {
  const count = Math.trunc(Number(plainNumber(text.value))) || 0;
  text.value = String(Math.max(0, Math.min(props.most, count + by)));
}
</script>

<template>
  <div class="stepper">
    <label :for="id" class="eyebrow">{{ t(`twenty-one.stepper.${kind}`) }}</label>
    <AppButton
      :icon="Minus"
      :label="t(`twenty-one.stepper.fewer.${kind}`)"
      :keys="keys[0]"
      :inactive="inactive"
      repeatable
      @click="step(-1)"
    />
    <input
      :id="id"
      v-model="text"
      class="field figures"
      inputmode="numeric"
      maxlength="12"
      autocomplete="off"
      :readonly="inactive"
      @focus="($event.target as HTMLInputElement).select()"
      @keydown.up.prevent="inactive || step(1)"
      @keydown.down.prevent="inactive || step(-1)"
    />
    <AppButton
      :icon="Plus"
      :label="t(`twenty-one.stepper.more.${kind}`)"
      :keys="keys[1]"
      :inactive="inactive"
      repeatable
      @click="step(1)"
    />
  </div>
</template>

<style scoped>
.stepper {
  display: grid;
  grid-template-columns: auto 3.2em auto;
  gap: 0.25em 0.3em;
}

label {
  grid-column: 1 / -1;
  text-align: center;
}

.field {
  height: 2em;
  padding: 0;
  color: var(--gold-light);
  font-size: 1.25em;
  font-weight: 700;
  text-align: center;
}

.eyebrow {
  letter-spacing: 0.04em;
  white-space: nowrap;
}
</style>

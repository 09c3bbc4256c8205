<script setup lang="ts">
/** A modal dialog that is open for as long as it is mounted. */
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import AppButton from './AppButton.vue';
import { t } from '#shared/words/say.ts';

const { width = 34 } = defineProps<{ title: string; /** In em. */ width?: number }>();
const emit = defineEmits<{ close: [] }>();

const titleId = useId();
const dialog = useTemplateRef('dialog');

onMounted(() => dialog.value?.showModal());
// Closing, unlike removing, gives the focus back to where it was.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    class="panel"
    :style="{ width: `${width}em` }"
    :aria-labelledby="titleId"
    @cancel.prevent="emit('close')"
    @mousedown.self="emit('close')"
  >
    <div class="sheet">
      <h2 :id="titleId" tabindex="-1" autofocus>{{ title }}</h2>
      <AppButton
        class="close"
        variant="quiet"
        :icon="X"
        :label="t('common.close')"
        @click="emit('close')"
      />
      <div class="body"><slot /></div>
      <div v-if="$slots.actions" class="actions"><slot name="actions" /></div>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  --least: 11px;
  max-width: calc(100vw - 2em);
  max-height: calc(100vh - 2em);
  margin: auto;
  padding: 0;
  color: inherit;
  font-size: 1rem;
  animation: rise var(--quick) var(--ease);
}

dialog::backdrop {
  background: rgb(3 8 5 / 72%);
}

.sheet {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.1em;
  padding: 1.4em 1.6em 1.6em;
}

h2 {
  padding-right: 2em;
  color: var(--gold-light);
  font-size: 1.6em;
}

.close {
  position: absolute;
  top: 1em;
  right: 1em;
}

.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.1em;
}

/* They stay in sight while a long dialog scrolls, and the focus stays clear of them. */
dialog:has(> .sheet > .actions) {
  scroll-padding-bottom: 4.5em;
}

.actions {
  position: sticky;
  z-index: 5;
  bottom: 0;
  margin: -0.6em -1.6em;
  padding: 0.6em 1.6em;
  background: var(--surface);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0.6em;
}
</style>

<script setup lang="ts">
/** A night's code, to copy for a friend. */
import { Check, Copy } from '@lucide/vue';
import { ref, useTemplateRef } from 'vue';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';

defineProps<{ code: string }>();
const field = useTemplateRef('field');
const isCopied = ref(false);

function copy(): void {
  field.value?.select();
  // The page is granted no permissions, and copying a selection needs none.
  isCopied.value = document.execCommand('copy');
}
</script>

<template>
  <div class="code">
    <label>
      <span class="small">{{ t('night.code.share') }}</span>
      <input ref="field" class="field figures" readonly :value="code" />
    </label>
    <AppButton :icon="isCopied ? Check : Copy" @click="copy">
      <span aria-live="polite">{{ t(isCopied ? 'night.code.copied' : 'night.code.copy') }}</span>
    </AppButton>
  </div>
</template>

<style scoped>
.code {
  display: flex;
  align-items: end;
  gap: 0.4em;
}

label {
  display: grid;
  gap: 0.2em;
}

.field {
  width: 12em;
  color: var(--gold-light);
  font-weight: 600;
  letter-spacing: 0.06em;
  text-align: center;
}
</style>

<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { useRoom } from '#renderer/room.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import { t } from '#shared/words/say.ts';

defineProps<{ notice: string; lasting?: boolean }>();
const room = useRoom();
</script>

<template>
  <div class="notice">
    <TriangleAlert aria-hidden="true" />
    <p role="alert">{{ notice }}</p>
    <AppButton v-if="!lasting" @click="room.send('dismissNotice')">{{
      t('shell.dismiss')
    }}</AppButton>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  align-items: center;
  gap: 0.8em;
  margin: 0.2em 0.7em 0.4em;
  padding: 0.6em 0.6em 0.6em 1em;
  border: 1px solid var(--gold-dark);
  border-radius: var(--radius);
  background: #2f2710;
  color: var(--gold-light);
  font-size: 0.9em;
}

p {
  flex: 1;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>

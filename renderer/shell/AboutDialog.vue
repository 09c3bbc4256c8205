<script setup lang="ts">
import { version } from '../../package.json';
import DukeCrest from '#renderer/kit/art/DukeCrest.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
import { t } from '#shared/words/say.ts';
</script>

<template>
  <AppDialog :title="t('shell.about')" :width="28">
    <DukeCrest class="crest" />
    <p>{{ t('shell.description') }}</p>
    <p>{{ t('shell.playMoney') }}</p>
    <p class="small muted">
      {{ t('shell.credits', { version }) }}
    </p>
  </AppDialog>
</template>

<style scoped>
.crest {
  justify-self: center;
  width: 6em;
  color: var(--gold);
}
</style>

<script setup lang="ts">
import { description, version } from '../../package.json';
import DukeCrest from '#renderer/kit/art/DukeCrest.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
</script>

<template>
  <AppDialog title="About GoldDuke" :width="28">
    <DukeCrest class="crest" />
    <p>{{ description }}</p>
    <p>The money is play money, and nothing leaves this computer.</p>
    <p class="small muted">
      Version {{ version }}, under the MIT licence. The court figures come from
      @letele/playing-cards (CC0) and the icons from Lucide (ISC). The type is Fraunces, Inter and
      Barlow Condensed (SIL Open Font License).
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

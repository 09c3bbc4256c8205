<script setup lang="ts">
/** The rail and the baize. It fills its box. */
import { FELT_DYES, useLook } from '#renderer/kit/look.ts';

defineProps<{ label: string; shape: 'half-moon' | 'oblong' }>();
const look = useLook();
</script>

<template>
  <section class="felt stage-box" :aria-label="label">
    <div class="stage figures">
      <div class="rail" :class="shape">
        <div class="baize" :style="look.felt && FELT_DYES[look.felt]"></div>
      </div>
      <slot />
    </div>
  </section>
</template>

<style scoped>
.felt {
  width: 100%;
  height: 100%;
  overflow-x: clip;
}

.stage {
  isolation: isolate;
}

.rail {
  position: absolute;
  inset: 0.3em 0.6em 0.4em;
  padding: 1.25em;
  background: linear-gradient(#2e1d14, #20130d 45%, #2a1a11);
  box-shadow:
    inset 0 0 0 0.06em rgb(255 220 170 / 14%),
    inset 0 0 0.45em 0.2em rgb(0 0 0 / 70%),
    inset 0 0 0.5em 0.7em rgb(255 200 140 / 9%),
    0 0.5em 1.6em rgb(0 0 0 / 65%);
  /* Its own layer, so that a moving card never repaints it. */
  will-change: transform;
}

.baize {
  height: 100%;
  box-shadow:
    0 0 0 0.07em #a9853f,
    0 0 0.4em 0.2em rgb(0 0 0 / 75%),
    inset 0 0.2em 1.3em rgb(0 0 0 / 60%);
}

.half-moon {
  padding-top: 0.9em;
  border-radius: 2.6em 2.6em 50% 50% / 2.6em 2.6em 13em 13em;
}

.half-moon .baize {
  border-radius: 1.6em 1.6em 50% 50% / 1.6em 1.6em 11.8em 11.8em;
}

.oblong {
  border-radius: 6.5em;
}

.oblong .baize {
  border-radius: 5.3em;
}
</style>

<script setup lang="ts">
/** What the choice and the end share: a lit hall, under whose night it is and the way through it. */
import { computed } from 'vue';
import type { NightView } from '#shared/night.ts';
import { t } from '#shared/words/say.ts';
import { FELT_DYES } from '#renderer/kit/look.ts';
import PlayerName from '#renderer/kit/PlayerName.vue';
import PlayerPortrait from '#renderer/people/PlayerPortrait.vue';
import { isOver, useNight } from './night.ts';
import NightWay from './NightWay.vue';

const { view } = defineProps<{ view: NightView }>();
const night = useNight();
const cleared = computed(() => (view.phase === 'won' ? view.tables.length : view.table));
</script>

<template>
  <div class="stage-box hall">
    <div class="stage">
      <div class="baize" :style="night.setting && FELT_DYES[night.setting.felt]"></div>
      <div class="top">
        <div class="whose">
          <PlayerPortrait :name="night.player?.name ?? ''" :player-id="view.playerId" />
          <p>
            <PlayerName :name="night.player?.name ?? ''" />
            <span class="small figures">{{
              t('night.standing', { level: view.level, chips: view.chips })
            }}</span>
          </p>
        </div>
        <NightWay
          :tables="view.tables"
          :cleared="cleared"
          :guest="night.player?.name"
          :is-over="isOver(view.phase)"
        />
        <div class="tools"><slot name="tools" /></div>
      </div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.hall {
  height: 100%;
  overflow: clip;
}

.stage {
  isolation: isolate;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.6em;
  padding: 1.9em 2.6em 2em;
  font-size: min(100cqw / 64, 100cqh / 39.5);
}

.baize {
  position: absolute;
  z-index: -1;
  inset: 0.8em 1.2em 1.1em;
  border-radius: 1.8em;
  box-shadow:
    inset 0 0 7em 1em rgb(0 0 0 / 65%),
    0 0 0 0.07em #a9853f,
    0 0 0 0.5em #26170f,
    0 0 0 0.55em #3d2a1c;
}

.top {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: start;
}

.whose {
  display: flex;
  align-items: center;
  gap: 0.6em;
}

.whose p {
  display: grid;
  font-weight: 600;
  line-height: 1.2;
}

.long {
  font-size: 0.82em;
}

.whose .small {
  color: var(--gold-light);
}

.tools {
  justify-self: end;
  font-size: 0.875em;
}
</style>

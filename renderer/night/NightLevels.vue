<script setup lang="ts">
/** The nights that a person may begin, with their records, and a friend's by its code. */
import { Crown, Lock } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { NightsView } from '#shared/night.ts';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { useRoom, type Receipt } from '#renderer/room.ts';
import { useNight } from './night.ts';

const { playerId, nights } = defineProps<{ playerId: string; nights: NightsView }>();
const room = useRoom();
const night = useNight();

const chosen = ref(nights.unfinished?.level ?? nights.open);
const code = ref('');
const problem = ref<string | null>(null);

const levels = computed(() =>
  room.rulebook.night.levels.map(({ tables, tricks }, index) => {
    const { played = 0, won = 0, cleared = 0, chips = 0 } = nights.levels[index] ?? {};
    const terms = t('night.level.terms', { gain: tables.at(-1)?.gain ?? 0, tricks });
    const record =
      won > 0
        ? t('night.level.won', { won, played, chips })
        : played > 0 && t('night.level.cleared', { cleared, tables: tables.length });
    return { level: index + 1, terms, record, isWon: won > 0 };
  }),
);

async function report(receipt: Promise<Receipt>): Promise<void> {
  problem.value = (await receipt).problem;
}
</script>

<template>
  <section class="panel levels" :aria-label="t('night.levels')">
    <fieldset :aria-label="t('night.levels')" :disabled="nights.unfinished !== null">
      <label v-for="{ level, terms, record, isWon } in levels" :key="level">
        <input
          v-model="chosen"
          type="radio"
          name="level"
          :value="level"
          :disabled="level > nights.open"
        />
        <span class="words">
          <strong>{{ t('night.level', { level }) }}</strong>
          <span class="small muted">{{ terms }}</span>
          <span v-if="record" class="small record">{{ record }}</span>
        </span>
        <Crown v-if="isWon" class="record" aria-hidden="true" />
        <Lock v-else-if="level > nights.open" class="muted" aria-hidden="true" />
      </label>
    </fieldset>
    <template v-if="nights.unfinished">
      <AppButton variant="primary" @click="report(night.resume(playerId))">
        {{ t('night.goOnAt', { table: nights.unfinished.table + 1 }) }}
      </AppButton>
      <AppButton @click="report(night.giveUp(playerId))">{{ t('night.giveUp') }}</AppButton>
    </template>
    <template v-else>
      <AppButton variant="primary" @click="report(night.start(playerId, { level: chosen }))">
        {{ t('night.begin', { level: chosen }) }}
      </AppButton>
      <form @submit.prevent="report(night.start(playerId, { code }))">
        <input
          v-model.trim="code"
          class="field"
          maxlength="30"
          autocomplete="off"
          spellcheck="false"
          :aria-label="t('night.code.enter')"
          :placeholder="t('night.code.enter')"
          @input="problem = null"
        />
        <AppButton submit :inactive="code === ''">{{ t('night.code.play') }}</AppButton>
      </form>
    </template>
    <ProblemNote :message="problem" />
  </section>
</template>

<style scoped>
.levels {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  padding: 0.7em;
}

fieldset {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(auto, 4.6em);
  align-content: start;
  gap: 0.3em;
  overflow-y: auto;
}

label {
  display: flex;
  align-items: center;
  gap: 0.6em;
  padding: 0.4em 0.6em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  line-height: 1.2;
}

label:has(:enabled) {
  cursor: pointer;
}

label:has(:checked) {
  border-color: var(--gold-dark);
  background: var(--surface-raised);
}

[type='radio'] {
  accent-color: var(--gold);
}

.words {
  display: grid;
  flex: 1;
}

strong {
  font: 600 1.1em / 1.2 var(--display);
}

.record {
  color: var(--gold-light);
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.4em;
}
</style>

<script setup lang="ts">
/** The counts that the table asked for and did not get. Someone who has missed none sees nothing. */
import { Tally5 } from '@lucide/vue';
import { ref } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { uiOf } from '#renderer/games/game.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
import { formatTime } from '#renderer/kit/format.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import type { MissedCount } from '#shared/drills.ts';
import { say, t } from '#shared/words/say.ts';
import { useReview } from './review.ts';

const COLUMNS = ['when', 'system', 'given', 'right', 'off', 'round'] as const;

const props = defineProps<{ playerId: string }>();
const review = useReview();
const navigation = useNavigation();

const misses = useReply(() => bridge.missedCounts({ playerId: props.playerId, ...review.scope() }));
const isOpen = ref(false);

const signed = (value: number): string => t('history.missed.count', { value });

function systemOf({ game, system }: MissedCount): string {
  const name = uiOf(game).countName?.(system);
  return name ? say(name) : '';
}

function replay({ line }: MissedCount): void {
  isOpen.value = false;
  navigation.review(props.playerId, line);
}
</script>

<template>
  <AppButton v-if="misses.value?.length || misses.problem" :icon="Tally5" @click="isOpen = true">
    {{
      misses.value
        ? t('history.missed.open', { count: misses.value.length })
        : t('history.missed.title')
    }}
  </AppButton>
  <!-- Outside the page, which is hidden during a replay. -->
  <Teleport v-if="isOpen" to="main">
    <AppDialog :title="t('history.missed.title')" :width="46" @close="isOpen = false">
      <ProblemNote :message="misses.problem" />
      <table class="figures">
        <thead>
          <tr class="eyebrow">
            <th v-for="column in COLUMNS" :key="column" scope="col">
              {{ t(`history.missed.${column}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="miss in misses.value" :key="miss.line">
            <td>{{ formatTime(miss.time) }}</td>
            <td>{{ systemOf(miss) }}</td>
            <td>{{ signed(miss.given) }}</td>
            <td>{{ signed(miss.right) }}</td>
            <td class="off">{{ signed(miss.given - miss.right) }}</td>
            <td>
              <AppButton variant="quiet" @click="replay(miss)">{{
                t('history.missed.replay', { round: miss.round })
              }}</AppButton>
            </td>
          </tr>
        </tbody>
      </table>
    </AppDialog>
  </Teleport>
</template>

<style scoped>
table {
  border-collapse: collapse;
}

th,
td {
  padding: 0.15em 0.5em;
  border-bottom: 1px solid var(--line);
  text-align: right;
}

tr > :nth-child(-n + 2) {
  text-align: left;
}

.off {
  color: var(--lose);
  font-weight: 700;
}

td .button {
  margin-right: -0.5em;
  padding-inline: 0.5em;
  color: var(--gold-light);
}
</style>

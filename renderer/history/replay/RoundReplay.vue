<script setup lang="ts">
import { ArrowLeft, ChevronDown, ChevronUp } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useNavigation, type Replay } from '#renderer/shell/navigation.ts';
import { useReview } from '../review.ts';
import { beginDrill } from '#renderer/learn/drills/drills.ts';
import type { DrillChoice } from '#shared/drills.ts';
import { gameName } from '#shared/game.ts';
import { msg, t } from '#shared/words/say.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import { formatTime } from '#renderer/kit/format.ts';
import { firstStop } from './steps.ts';
import { provideUnit } from '#renderer/kit/unit.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import EmptyState from '#renderer/kit/EmptyState.vue';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import ReviewPage from '#renderer/kit/ReviewPage.vue';
import WaitingNote from '#renderer/kit/WaitingNote.vue';
import ReplayCloth from '#renderer/night/ReplayCloth.vue';
import { roomOf } from '#renderer/night/rooms.ts';
import { provideDealer } from '#renderer/people/dealer.ts';
import { useRoom } from '#renderer/room.ts';
import DealCheck from './DealCheck.vue';
import ReplayControls from './ReplayControls.vue';
import RoundAnalysis from './RoundAnalysis.vue';

const props = defineProps<{ replay: Replay }>();
defineEmits<{ close: [] }>();

const room = useRoom();
const navigation = useNavigation();
const asked = useReply(() =>
  bridge.reviewRound({ playerId: props.replay.playerId, line: props.replay.line }),
);
const row = computed(() => asked.value?.row);
provideUnit(() => asked.value?.round?.setup);
provideDealer(() => {
  const night = asked.value?.round?.setup.night;
  const level = night && room.rulebook.night.levels[night.level - 1];
  return level && roomOf(night.table, level.tables.length).dealer;
});
const subtitle = computed(() => {
  if (!row.value) return '';
  const { tournament, event, bet } = row.value;
  const [game, time] = [gameName(row.value.game), formatTime(row.value.time)];
  if (tournament === null) return t('history.replay.cashBet', { game, bet, time });
  const { ordinal, round } = asked.value ?? {};
  const name = event ?? msg('history.tournament', { game });
  const night = round?.setup.night;
  const occasion = night
    ? msg('night.run.history.round', {
        night: name,
        table: night.table + 1,
        round: night.round + 1,
      })
    : ordinal
      ? msg('history.replay.roundOf', { tournament: name, round: ordinal })
      : name;
  if (!round) return t('history.replay.unknownBet', { occasion, time });
  if (round.setup.stakes === 'none') return t('history.replay.noBets', { occasion, time });
  return t('history.replay.chipBet', { occasion, bet, time });
});
const shown = ref(0);
watch(
  () => asked.value,
  (reviewed) => (shown.value = reviewed ? firstStop(reviewed) : 0),
);

const review = useReview();
const place = useReply(() => {
  const { playerId, line, from } = props.replay;
  return from === 'history'
    ? bridge.historyPlace({ playerId, line, filter: review.filter() })
    : null;
});
// The list keeps up, so that it opens again at this round.
watch(
  () => place.value,
  (found) => (review.page = found?.page ?? review.page),
);

const neighbours = computed(() =>
  props.replay.from === 'history'
    ? [
        { label: t('history.replay.up'), icon: ChevronUp, keys: 'PageUp', to: place.value?.above },
        {
          label: t('history.replay.down'),
          icon: ChevronDown,
          keys: 'PageDown',
          to: place.value?.below,
        },
      ]
    : [],
);

function drill(choice: DrillChoice): void {
  beginDrill(choice, props.replay.playerId);
}

const page = useTemplateRef('page');
onMounted(() => page.value?.$el.querySelector('h1').focus());
</script>

<template>
  <ReviewPage
    ref="page"
    :title="row ? t('history.roundNumber', { round: row.round }) : t('history.round')"
  >
    <template #beside>
      <p v-if="row" class="muted">{{ subtitle }}</p>
    </template>
    <template #tools>
      <AppButton
        v-for="{ to, ...button } in neighbours"
        :key="button.label"
        v-bind="button"
        :inactive="!to"
        repeatable
        @click="navigation.review(replay.playerId, to ?? replay.line)"
      />
      <AppButton :icon="ArrowLeft" keys="Escape" @click="$emit('close')">{{
        replay.from === 'history' ? t('history.replay.allRounds') : t('history.replay.back')
      }}</AppButton>
    </template>
    <ProblemNote :message="asked.problem" />
    <FeltAndPanel
      v-if="asked.value"
      :key="asked.value.row.line"
      :round="asked.value.round"
      :shown="shown"
    >
      <template #cloth>
        <ReplayCloth
          v-if="asked.value.round?.setup.night"
          :round="asked.value.round"
          :shown="shown"
        />
      </template>
      <template #instead>
        <EmptyState
          :title="t('history.replay.unplayable')"
          :text="t('history.replay.unplayableText')"
        />
      </template>
      <template #under>
        <ReplayControls v-model="shown" :reviewed="asked.value" @drill="drill" />
        <DealCheck :reviewed="asked.value" />
      </template>
      <RoundAnalysis v-model="shown" :reviewed="asked.value" />
    </FeltAndPanel>
    <WaitingNote v-else-if="asked.pending" :text="t('history.replay.opening')" />
  </ReviewPage>
</template>

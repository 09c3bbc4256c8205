<script setup lang="ts">
/** One player's history: what it comes to on the left, and its rounds on the right. */
import { computed } from 'vue';
import { msg, say, sentences, t } from '#shared/words/say.ts';
import { bridge } from '#renderer/bridge.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useReview } from './review.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import EmptyState from '#renderer/kit/EmptyState.vue';
import GradingProgress from './GradingProgress.vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import BankrollChart from './BankrollChart.vue';
import BetRecord from './BetRecord.vue';
import DecisionRecord from './DecisionRecord.vue';
import HistoryScope from './HistoryScope.vue';
import LuckAndSkill from './LuckAndSkill.vue';
import RoundList from './RoundList.vue';
import RoundRecord from './RoundRecord.vue';

const props = defineProps<{ playerId: string }>();
defineEmits<{ open: [line: number] }>();

const review = useReview();
const navigation = useNavigation();

const overview = useReply(() =>
  bridge.historyOverview({ playerId: props.playerId, ...review.scope() }),
);
const page = useReply(() =>
  bridge.historyPage({ playerId: props.playerId, filter: review.filter(), page: review.page }),
);

const gaps = computed(() => {
  const [first, ...others] = overview.value?.gaps ?? [];
  if (!first) return null;
  const more = others.length > 0 && msg('history.moreGaps', { count: others.length });
  const rest = more ? sentences(more, msg('history.afterGap')) : msg('history.afterGap');
  return say(msg('common.sentences', { first, second: rest }));
});
</script>

<template>
  <div class="history">
    <ProblemNote class="note" :message="overview.problem ?? page.problem ?? gaps" />
    <EmptyState
      v-if="overview.value?.isEmpty"
      :title="t('history.noRounds')"
      :text="t('history.noRoundsText')"
    >
      <AppButton variant="primary" @click="navigation.show('table')">{{
        t('history.play')
      }}</AppButton>
      <AppButton @click="navigation.learn('drills')">{{ t('history.practise') }}</AppButton>
    </EmptyState>
    <template v-else-if="overview.value && page.value">
      <HistoryScope :player-id="playerId" />
      <EmptyState
        v-if="overview.value.rounds === 0 && overview.value.satOut === 0"
        :title="t('history.noSuchRounds')"
        :text="t('history.noneInScope')"
      >
        <AppButton @click="review.showAll">{{ t('history.showAll') }}</AppButton>
      </EmptyState>
      <!-- Every round was sat out, so there are only the bets to tell of. -->
      <template v-else-if="overview.value.rounds === 0">
        <BetRecord v-if="overview.value.bets.count > 0" :bets="overview.value.bets" />
        <RoundList class="rounds" :page="page.value" @open="$emit('open', $event)" />
      </template>
      <div v-else class="board">
        <LuckAndSkill class="luck" :overview="overview.value" />
        <div class="panel chart">
          <BankrollChart :overview="overview.value" @open="$emit('open', $event)" />
        </div>
        <RoundRecord :overview="overview.value" />
        <DecisionRecord :overview="overview.value" />
        <!-- Here the bets take their room from a list that scrolls, and not from the chart. -->
        <div class="list">
          <BetRecord v-if="overview.value.bets.count > 0" :bets="overview.value.bets" />
          <RoundList class="rounds" :page="page.value" @open="$emit('open', $event)" />
        </div>
      </div>
    </template>
    <GradingProgress v-else-if="overview.pending || page.pending" />
  </div>
</template>

<style scoped>
.history {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.75em;
  min-height: 0;
}

.note {
  font-size: var(--small);
}

.board {
  display: grid;
  flex: 1;
  grid-template:
    'luck luck list' auto
    'chart chart list' minmax(0, 1fr)
    '. . list' auto / minmax(0, 1fr) minmax(0, 1fr) clamp(23em, 34%, 30em);
  gap: 0.75em;
  min-height: 0;
}

.rounds {
  flex: 1;
  min-height: 0;
}

.luck {
  grid-area: luck;
}

.chart {
  grid-area: chart;
}

.list {
  display: flex;
  grid-area: list;
  flex-direction: column;
  gap: inherit;
  min-width: 0;
  min-height: 0;
}

@container screen (width < 63em) {
  .board {
    display: flex;
    flex-flow: row wrap;
  }
  .board > * {
    flex: 1 1 18em;
  }
  .board > :is(.luck, .chart, .list) {
    flex-basis: 100%;
  }
  .chart {
    height: 16em;
  }
  .list .rounds {
    flex: none;
    max-height: 32em;
  }
}
</style>

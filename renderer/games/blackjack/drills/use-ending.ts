import { reactive } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import type { DrillChoice, DrillResult, Score } from '#shared/drills.ts';

export interface CountingProps {
  choice: DrillChoice;
  name: string;
  playerId: string;
}

interface Ending {
  result: DrillResult | null;
  problem: string | null;
  isSaving: boolean;
  save(score: Score): Promise<void>;
}

/** A counting drill is over once its score is saved. */
export function useEnding(props: CountingProps): Ending {
  const ending: Ending = reactive({
    ...{ result: null, problem: null, isSaving: false },
    async save(score: Score) {
      const { playerId, choice } = props;
      ending.isSaving = true;
      const reply = await bridge.saveScore({
        playerId,
        game: 'blackjack',
        topic: choice.topic,
        score,
      });
      [ending.result, ending.problem] = reply.ok ? [reply.value, null] : [null, reply.message];
      ending.isSaving = false;
    },
  });
  return ending;
}

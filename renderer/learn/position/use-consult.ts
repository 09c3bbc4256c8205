import { bridge } from '#renderer/bridge.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import type { Game, Layout } from '#shared/game.ts';
import type { Consultation } from '#shared/review.ts';
import { useReply, type Asked } from '#renderer/kit/use-reply.ts';

/** The coach's word on a position, by the person's standard, whenever there is one. */
export function useConsult<G extends Game>(
  game: G,
  layoutOf: () => Layout<G> | null,
): Asked<Consultation> {
  const playing = usePlaying();
  return useReply(() => {
    const [layout, { standard, counting }] = [layoutOf(), playing.player ?? DEFAULT_COACHING];
    return layout && bridge.consult({ game, layout, standard, counting });
  });
}

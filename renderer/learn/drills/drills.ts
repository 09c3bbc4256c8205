/** What can be drilled in each game, how a drill is begun, and how its scores are put. */
import { History, LayoutGrid, Sparkles } from '@lucide/vue';
import { uiOf, type DrillTopic } from '#renderer/games/game.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { rulesInForce, useRoom } from '#renderer/room.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import type { House } from '#shared/chart.ts';
import type { DrillChoice, Score } from '#shared/drills.ts';
import type { Game } from '#shared/game.ts';
import type { RoomView } from '#shared/room.ts';
import { playerIdOf, roleOf } from '#shared/seating.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import { useExercises } from '../exercises.ts';

const WHOLE_CHART: DrillTopic = {
  id: 'chart',
  name: msg('learn.topic.chart'),
  note: msg('learn.topic.chart.note'),
  icon: LayoutGrid,
};
const MISTAKES: DrillTopic = {
  id: 'mistakes',
  name: msg('learn.topic.mistakes'),
  note: msg('learn.topic.mistakes.note'),
  icon: History,
};
const EXCEPTIONS: DrillTopic = {
  id: 'exceptions',
  name: msg('learn.topic.exceptions'),
  note: msg('learn.topic.exceptions.note'),
  icon: Sparkles,
};

export function topicsOf(game: Game): { heading: Message; topics: DrillTopic[] }[] {
  const { parts, hasExceptions, sharpening = [], more = [] } = uiOf(game).drills;
  return [
    { heading: msg('learn.topics.chart'), topics: [WHOLE_CHART, ...parts] },
    {
      heading: msg('learn.topics.sharpen'),
      topics: [MISTAKES, ...(hasExceptions ? [EXCEPTIONS] : []), ...sharpening],
    },
    ...more,
  ];
}

/** The drills of a cell and of a replayed hand are not on the menu. */
export function topicOf(game: Game, id: string): Pick<DrillTopic, 'name' | 'Page'> {
  const listed = topicsOf(game).flatMap(({ topics }) => topics);
  return (
    listed.find((topic) => topic.id === id) ?? {
      name: msg(id === 'replayed' ? 'learn.topic.replayed' : 'learn.topic.cell'),
    }
  );
}

/** As at the game's table, with this person in their own role, facing the last of the others there. */
export function houseInForce(game: Game, playerId?: string): House {
  const view = useRoom().view as RoomView;
  const seated = view.usualSeatings?.[game].seats ?? [];
  const others = seated.filter((seat) => !playerId || playerIdOf(seat) !== playerId).toReversed();
  const { seats, roles } = view.rulebook.games[game];
  const facing = Array.from({ length: seats.lowest - 1 }, (_, at) => others[at]?.role ?? roles[0]);
  return {
    game,
    rules: { ...rulesInForce(game) },
    roles: [roleOf(playerId, game, view), ...facing],
  };
}

export function beginDrill(choice: DrillChoice, playerId?: string): void {
  const [playing, { drill, quiz }] = [usePlaying(), useExercises()];
  if (playerId) playing.guestId = playerId;
  const { player } = playing;
  if (!player) return;
  const { game } = choice.house;
  drill.leave();
  quiz.leave();
  useNavigation().learn('drills', game);
  void (topicOf(game, choice.topic).Page ? quiz : drill).start(player.id, choice);
}

export function timeTaken(seconds: number): Message {
  if (seconds < 100) return msg('learn.time.seconds', { seconds });
  const whole = Math.round(seconds);
  return msg('learn.time.minutes', { minutes: Math.floor(whole / 60), seconds: whole % 60 });
}

/** A drill of one question is all about its time. */
export function scoreInBrief({ right, outOf, seconds }: Score): Message {
  const time = timeTaken(seconds);
  return outOf === 1 ? time : msg('learn.score.timed', { right, outOf, time });
}

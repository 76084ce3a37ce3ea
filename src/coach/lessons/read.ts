import { type Card, parseCard, parseMoves, parsePosition, PILE_IDS, type PileId, unwrap } from '../../engine';
import type { ExerciseData, LessonData } from './data/format';
import type { Chapter, Exercise, Help, Lesson, LessonId, LessonKey, LessonText, Spotlight } from './types';

const readCard = (text: string): Card => unwrap(parseCard(text));
const isPile = (word: string): word is PileId => PILE_IDS.includes(word as PileId);

function readSpotlight(text: string): Spotlight {
  const words = text.split(' ');
  return { piles: words.filter(isPile), cards: words.filter((word) => !isPile(word)).map(readCard) };
}

/** Someone who is still learning the rules always keeps the spotlight. */
function fadingHelp(chapter: Chapter, index: number): Help {
  if (index === 0) return 'arrow';
  return index === 1 || chapter === 'rules' ? 'spotlight' : 'none';
}

function readExercise(data: ExerciseData<LessonKey>, chapter: Chapter, index: number): Exercise {
  const { cards = {}, refused, trap } = data;
  const values = Object.fromEntries(Object.entries(cards).map(([name, card]) => [name, readCard(card)]));
  const text = (key: LessonKey): LessonText => ({ key, values });
  return {
    position: unwrap(parsePosition(data.position)),
    goal: chapter === 'rules' ? 'moves' : 'reveal',
    right: unwrap(parseMoves(data.right)),
    prompts: data.prompts.map(text),
    success: text(data.success),
    spotlight: readSpotlight(data.spotlight),
    help: data.help ?? fadingHelp(chapter, index),
    refused: refused && { move: unwrap(parseMoves(refused.move))[0], why: text(refused.why) },
    trap: trap && {
      moves: unwrap(parseMoves(trap.moves)),
      stuck: readSpotlight(trap.stuck).cards,
      why: text(trap.why),
    },
  };
}

export const readLesson = ({ id, chapter, ...data }: LessonData<LessonId, LessonKey>): Lesson => ({
  id,
  chapter,
  title: { key: data.title },
  summary: { key: data.summary },
  exercises: data.exercises.map((exercise, index) => readExercise(exercise, chapter, index)),
});

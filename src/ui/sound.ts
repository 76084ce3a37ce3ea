import { Howl } from 'howler';
import { type GameEvent, isFoundation, rankOf } from '../engine';

type SoundName = 'deal' | 'draw' | 'flip' | 'foundation' | 'place' | 'recycle' | 'refusal' | 'win';

export interface Sounds {
  play(name: SoundName): void;
  playEvents(events: readonly GameEvent[]): void;
}

const FILES = import.meta.glob<string>('../../assets/sounds/*.wav', {
  eager: true,
  query: '?url',
  import: 'default',
});
/** In semitones: a foundation climbs a pentatonic scale from its Ace to its King. */
const SCALE = [-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14, 16];

export function createSounds(volume: () => number): Sounds {
  const howls = new Map(
    Object.entries(FILES).map(([path, src]) => [path.split(/[/.]/).at(-2), new Howl({ src })]),
  );

  function play(name: SoundName, rate = 0.94 + Math.random() * 0.12): void {
    const howl = howls.get(name);
    // Howler would queue what cannot sound yet, then play it all at the first touch.
    const locked = 'userActivation' in navigator && !navigator.userActivation.hasBeenActive;
    if (volume() === 0 || locked || howl?.state() !== 'loaded') return;
    howl.volume(volume());
    howl.rate(rate, howl.play());
  }

  function playEvent(event: GameEvent): void {
    if (event.type === 'drawn') play('draw');
    if (event.type === 'recycled') play('recycle');
    if (event.type === 'turnedUp') play('flip');
    if (event.type !== 'moved') return;
    if (isFoundation(event.to)) play('foundation', 2 ** ((SCALE[rankOf(event.cards[0]) - 1] - 2) / 12));
    else play('place');
  }

  return { play, playEvents: (events) => events.forEach(playEvent) };
}

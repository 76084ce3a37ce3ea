import type { Game, Textures } from 'phaser';
import { type Card, SUITS } from '../engine';
import { type Art, type CardSize, facePainter, paintBack, paintGlow, paintShadow, paintSlot } from './art';
import type { Look } from './ports';

const SLOT_MARKS = [...SUITS, 'king', 'recycle', 'none'] as const;
export type SlotMark = (typeof SLOT_MARKS)[number];
export type Part = Card | 'back' | 'shadow' | 'glow' | `slot-${SlotMark}`;

/** `Phaser.Textures.FilterMode.NEAREST` */
const UNSMOOTHED = 1;

/** Without WebGL, the processor may have to draw every pixel. */
export const drawsSlowly = (game: Game): boolean => !('gl' in game.renderer);

/** The textures of the cards at one size, painted at the very size they are shown, so that they are sharp. */
export class Deck {
  private painted = '';
  private readonly frames = new Map<Part, Textures.Frame>();

  constructor(
    private readonly game: Game,
    private readonly art: Art,
    private readonly name: string,
    private readonly cards: readonly Card[],
  ) {}

  frame(part: Part): Textures.Frame {
    return this.frames.get(part) ?? this.game.textures.getFrame('__DEFAULT');
  }

  /** The browser has thrown the pixels away. */
  forget(): void {
    this.painted = '';
  }

  /** Says whether the textures were replaced, in which case every image must take its frame again. */
  repaint(size: CardSize, look: Look): boolean {
    const wanted = JSON.stringify([size, look]);
    if (wanted === this.painted) return false;
    this.painted = wanted;
    const style = { fourColour: look.fourColour, index: (card: Card) => look.indices[card] };
    const paintFace = facePainter(this.art, size, style);
    for (const card of this.cards) this.put(card, paintFace(card));
    for (const mark of SLOT_MARKS) this.put(`slot-${mark}`, paintSlot(size, mark, style));
    this.put('back', paintBack(size, look.back));
    this.put('glow', paintGlow(size));
    this.put('shadow', paintShadow(size));
    // Smoothing costs more than the rest of a frame, and adds nothing to a blur.
    if (drawsSlowly(this.game)) this.frame('shadow').source.setFilter(UNSMOOTHED);
    return true;
  }

  private put(part: Part, canvas: HTMLCanvasElement): void {
    const { textures } = this.game;
    const key = `${this.name}-${part}`;
    if (textures.exists(key)) textures.remove(key);
    // `addCanvas` would read every pixel back and keep a copy.
    const frame = textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    if (frame) this.frames.set(part, frame);
  }
}

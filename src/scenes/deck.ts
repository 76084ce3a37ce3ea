import type { Textures } from 'phaser';
import { type Card, SUITS } from '../engine';
import { type Art, type CardSize, paintBack, paintFaces, paintGlow, paintShadow, paintSlot } from './art';
import type { Look } from './ports';

const SLOT_MARKS = [...SUITS, 'king', 'recycle', 'none'] as const;
export type SlotMark = (typeof SLOT_MARKS)[number];
type Part = Card | 'back' | 'shadow' | 'glow' | `slot-${SlotMark}`;

/** The textures of the cards at one size, painted at the very size they are shown, so that they are sharp. */
export class Deck {
  private painted = '';

  constructor(
    private readonly textures: Textures.TextureManager,
    private readonly art: Art,
    private readonly name: string,
  ) {}

  key(part: Part): string {
    return `${this.name}-${part}`;
  }

  /** Says whether the textures were replaced, in which case every image must take its own again. */
  repaint(size: CardSize, look: Look): boolean {
    const wanted = JSON.stringify([size, look]);
    if (wanted === this.painted) return false;
    this.painted = wanted;
    const style = { fourColour: look.fourColour, index: (card: Card) => look.indices[card] };
    paintFaces(this.art, size, style).forEach((face, card) => this.put(card, face));
    for (const mark of SLOT_MARKS) this.put(`slot-${mark}`, paintSlot(size, mark, style));
    this.put('back', paintBack(size, look.back));
    this.put('shadow', paintShadow(size));
    this.put('glow', paintGlow(size));
    return true;
  }

  private put(part: Part, canvas: HTMLCanvasElement): void {
    const key = this.key(part);
    if (this.textures.exists(key)) this.textures.remove(key);
    // `addCanvas` would read every pixel back and keep a copy.
    this.textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  }
}

import type { GameObjects, Scene } from 'phaser';
import {
  FOUNDATION_IDS,
  isColumn,
  isFoundation,
  PILE_IDS,
  type PileId,
  type Position,
  recyclesLeft,
  SUITS,
} from '../../engine';
import type { Layout } from '../../view/layout';
import { grown, type Point } from '../../view/rect';
import type { Deck, SlotMark } from '../deck';
import type { TableView } from '../ports';
import { deviceCentre } from './device-size';
import { IN_HAND } from './motion';

interface PileObjects {
  readonly slot: GameObjects.Image;
  readonly glow: GameObjects.Image;
  readonly zone: GameObjects.Zone;
}

function slotMark(pile: PileId, position: Position): SlotMark {
  if (isFoundation(pile)) return SUITS[FOUNDATION_IDS.indexOf(pile)];
  if (isColumn(pile)) return 'king';
  return pile === 'stock' && position.waste.length > 0 && recyclesLeft(position) > 0 ? 'recycle' : 'none';
}

/** Each pile's empty slot, glow and hit zone. Zones follow the layout, so a card can be played while it flies. */
export class Piles {
  private readonly objects: Map<PileId, PileObjects>;

  constructor(
    private readonly scene: Scene,
    private readonly deck: Deck,
  ) {
    const create = (pile: PileId): PileObjects => ({
      slot: scene.add.image(0, 0, '__DEFAULT').setDepth(-1),
      glow: scene.add.image(0, 0, '__DEFAULT').setDepth(2 * IN_HAND - 1),
      zone: scene.add.zone(0, 0, 1, 1).setOrigin(0).setName(pile).setInteractive(),
    });
    this.objects = new Map(PILE_IDS.map((pile) => [pile, create(pile)]));
  }

  arrange(
    { game, geometry }: TableView,
    layout: Layout,
    pixelRatio: number,
    glowing: readonly PileId[],
  ): void {
    for (const [pile, { slot, glow, zone }] of this.objects) {
      const { box, top } = layout.piles[pile];
      const base = deviceCentre({ ...geometry.card, ...geometry.slots[pile] }, pixelRatio);
      slot.setFrame(this.deck.frame(`slot-${slotMark(pile, game.position)}`)).setPosition(base.x, base.y);
      const centre = deviceCentre(top, pixelRatio);
      glow
        .setFrame(this.deck.frame('glow'))
        .setPosition(centre.x, centre.y)
        .setVisible(glowing.includes(pile));
      const { x, y, width, height } = grown(box, geometry.gap / 2);
      zone.setPosition(x * pixelRatio, y * pixelRatio).setSize(width * pixelRatio, height * pixelRatio);
    }
  }

  at(point: Point, pixelRatio: number): PileId | undefined {
    const { input } = this.scene;
    input.activePointer.position.set(point.x * pixelRatio, point.y * pixelRatio);
    const zones = [...this.objects.values()].map(({ zone }) => zone);
    const [hit] = input.manager.hitTest(
      input.activePointer,
      zones,
      this.scene.cameras.main,
    ) as GameObjects.Zone[];
    return PILE_IDS.find((pile) => pile === hit?.name);
  }
}

import { loadArt } from './art';
import { Deck } from './deck';
import { type Backstage, StageScene } from './stage-scene';

export class Boot extends StageScene {
  readonly moving = false;

  constructor(backstage: Backstage) {
    super('boot', backstage);
  }

  create(): void {
    const { ports } = this.backstage;
    loadArt(ports.loading).then((art) => {
      this.backstage.decks = {
        table: new Deck(this.textures, art, 'table'),
        menu: new Deck(this.textures, art, 'menu'),
      };
      ports.loaded();
    }, ports.loadFailed);
  }

  show(): void {
    // The page draws the progress bar: it must show before Phaser itself has arrived.
  }
}

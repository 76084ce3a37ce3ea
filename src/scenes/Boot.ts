import { DECK } from '../engine';
import { loadArt } from './art';
import { Deck } from './deck';
import { HAND } from './Menu';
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
        table: new Deck(this.game, art, 'table', DECK),
        menu: new Deck(this.game, art, 'menu', HAND),
      };
      ports.loaded();
    }, ports.loadFailed);
  }

  show(): void {
    // The page draws the progress bar: it must show before Phaser itself has arrived.
  }
}

import { findChromium } from '../../tools/setup/chromium.js';
import { dealAfter, frames } from './support/inspect';
import { expect, test } from './support/test';

test.use({
  reducedMotion: 'reduce',
  viewport: { width: 320, height: 480 },
  launchOptions: { executablePath: findChromium(), args: ['--enable-unsafe-swiftshader'] },
});

test('a WebGL context lost while the game sleeps comes back with the same picture', async ({
  player,
  page,
}) => {
  // The game would take a plain canvas if it knew that this WebGL is software.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const { getExtension } = WebGLRenderingContext.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(kind: string, options: object) {
        return Reflect.apply(getContext, this, [kind, { ...options, failIfMajorPerformanceCaveat: false }]);
      },
    });
    Object.assign(WebGLRenderingContext.prototype, {
      getExtension(name: string) {
        return name === 'WEBGL_debug_renderer_info' ? null : Reflect.apply(getExtension, this, [name]);
      },
    });
  });
  await player.open({ deal: 7 });
  const columns = async () => {
    await frames(page, 5);
    const clip = (await player.pile('t7').boundingBox())!;
    return (await page.screenshot({ clip: { ...clip, x: 0, width: 320 } })).toString('base64');
  };
  const before = await columns();
  const gpu = await page.evaluateHandle(() => {
    const canvas = document.querySelector('canvas')!;
    const extension = canvas.getContext('webgl')!.getExtension('WEBGL_lose_context')!;
    const until = (type: string, act: () => void) =>
      new Promise<void>((done) => {
        canvas.addEventListener(type, () => done());
        act();
      });
    return {
      lose: () => until('webglcontextlost', () => extension.loseContext()),
      restore: () => until('webglcontextrestored', () => extension.restoreContext()),
    };
  });
  await gpu.evaluate(({ lose }) => lose());
  expect((await columns()) === before, 'the cards are still there').toBe(false);
  await gpu.evaluate(({ restore }) => restore());
  expect((await columns()) === before, 'the picture is the same').toBe(true);
  await player.play('d');
  await player.expectPosition(dealAfter(7, 'd'));
});

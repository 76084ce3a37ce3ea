import courtsUrl from '../../../assets/courts.svg?url';
import { indexFont } from './marks';

export interface Art {
  courts: HTMLImageElement;
}

async function loadCourts(): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = courtsUrl;
  await image.decode().catch((cause: unknown) => {
    throw new Error(`The court figures did not load from ${courtsUrl}.`, { cause });
  });
  return image;
}

/** Rejects when a file does not come. */
export async function loadArt(onProgress: (share: number) => void): Promise<Art> {
  let percent = 0;
  const counted = async <Value>(loading: Promise<Value>, weight: number): Promise<Value> => {
    const value = await loading;
    percent += weight;
    onProgress(percent / 100);
    return value;
  };
  onProgress(0);
  const [courts] = await Promise.all([
    counted(loadCourts(), 80),
    counted(document.fonts.load(indexFont(16), 'A'), 20),
  ]);
  return { courts };
}

import { isLanguage, type Text } from '../../locales';
import type { LaterServices } from '../../shell/services';
import {
  BACKUP_TOO_BIG,
  importBackup,
  MAX_BACKUP_BYTES,
  type OnProgress,
  writeBackup,
} from '../../storage/results';
import { switchLanguage } from '../../ui/text';

/** What the player is told of an export or an import. */
export interface Report {
  readonly texts: readonly Text[];
  readonly failed?: boolean;
}

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

const ifAny = (key: 'leftOut' | 'updated' | 'notStored', count: number): Text[] =>
  count > 0 ? [{ key: `settings.backup.${key}`, values: { count } }] : [];

export async function saveBackup(
  { clock, results, store }: LaterServices,
  onProgress?: OnProgress,
): Promise<Report> {
  const pieces: Blob[] = [];
  const written = await writeBackup(store, results, (piece) => pieces.push(new Blob([piece])), onProgress);
  if (!written.ok) return { texts: [written.error], failed: true };
  const href = URL.createObjectURL(new Blob(pieces, { type: 'application/json' }));
  const download = `reussite-${clock.today()}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  return {
    texts: [
      { key: 'settings.backup.exported', values: { name: download } },
      ...ifAny('leftOut', written.value.leftOut),
    ],
  };
}

export async function restoreBackup(
  services: LaterServices,
  file: File,
  onProgress?: OnProgress,
): Promise<Report> {
  const { changeSettings, games, results, settings, store } = services;
  if (file.size > MAX_BACKUP_BYTES) return { texts: [BACKUP_TOO_BIG], failed: true };
  const imported = await importBackup(await file.text(), store, results, onProgress);
  if (!imported.ok) return { texts: [imported.error], failed: true };
  const before = settings.peek().language;
  changeSettings();
  games.refresh();
  const { language } = settings.peek();
  if (language !== before && isLanguage(language)) await switchLanguage(language);
  const { added, updated, notStored } = imported.value;
  return {
    texts: [
      { key: 'settings.backup.imported', values: { count: added } },
      ...ifAny('updated', updated),
      ...ifAny('notStored', notStored),
    ],
    failed: notStored > 0,
  };
}

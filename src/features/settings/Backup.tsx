import { FileDown, FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isLanguage, type Text } from '../../locales';
import { type LaterServices, useServices } from '../../shell/services';
import {
  BACKUP_TOO_BIG,
  exportAll,
  importAll,
  localDay,
  MAX_BACKUP_BYTES,
  type Results,
} from '../../storage/results';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Sheet';
import { Say, switchLanguage, t } from '../../ui/text';

interface Report {
  readonly text: Text;
  readonly failed?: boolean;
}

const BUSY: Report = { text: { key: 'settings.backup.busy' } };
/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

async function save({ results, store }: LaterServices): Promise<Report> {
  const href = URL.createObjectURL(new Blob([await exportAll(store, results)], { type: 'application/json' }));
  const download = `reussite-${localDay(new Date())}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  return { text: { key: 'settings.backup.exported', values: { name: download } } };
}

async function restore(
  { changeSettings, games, results, settings, store }: LaterServices,
  file: File,
): Promise<Report> {
  if (file.size > MAX_BACKUP_BYTES) return { text: BACKUP_TOO_BIG, failed: true };
  const added = await importAll(await file.text(), store, results);
  if (!added.ok) return { text: added.error, failed: true };
  const { language } = settings.peek();
  changeSettings();
  games.refresh();
  const loaded = settings.peek();
  if (loaded.language !== language && isLanguage(loaded.language)) await switchLanguage(loaded.language);
  return { text: { key: 'settings.backup.imported', values: { count: added.value } } };
}

export function Backup({ results }: { results: Results }): JSX.Element {
  const services = { ...useServices(), results };
  const [report, setReport] = useState<Report>();
  const picker = useRef<HTMLInputElement>(null);
  function run(job: () => Promise<Report>): void {
    if (report === BUSY) return;
    setReport(BUSY);
    job().then(setReport, () => setReport({ text: { key: 'settings.backup.failed' }, failed: true }));
  }
  function pick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) run(() => restore(services, file).finally(() => (input.value = '')));
  }
  return (
    <Section title={t('settings.backup.title')}>
      <p class="note">{t('settings.backup.about', { limit: Math.round(MAX_BACKUP_BYTES / 1e6) })}</p>
      <div class="side-by-side">
        <Button icon={FileDown} action="export" onClick={() => run(() => save(services))}>
          {t('settings.backup.export')}
        </Button>
        <Button icon={FileUp} action="import" onClick={() => picker.current?.click()}>
          {t('settings.backup.import')}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
      <p
        role="status"
        class={report?.failed ? 'problem' : 'note'}
        data-overlay={report?.failed ? 'error' : undefined}
      >
        {report && <Say text={report.text} />}
      </p>
    </Section>
  );
}

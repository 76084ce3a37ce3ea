import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type InputError, parseGameText } from '../../engine';
import { openingOf } from '../../session/origins';
import { goToTable } from '../../shell/deal';
import { DealFields } from '../../shell/parts/DealFields';
import { useServices } from '../../shell/services';
import { Button } from '../../ui/Button';
import { Section, Sheet } from '../../ui/Sheet';
import { Say, t } from '../../ui/text';

function OpenDeal(): JSX.Element {
  const services = useServices();
  const [text, setText] = useState('');
  const [error, setError] = useState<InputError>();
  const id = useId();
  function open(): void {
    const target = parseGameText(text, services.settings.peek().draw);
    if (!target.ok) return setError(target.error);
    goToTable(services, () => services.games.start(openingOf(target.value)));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    open();
  }
  return (
    <Section title={t('settings.open.title')}>
      <label class="note" for={id}>
        {t('settings.open.about')}
      </label>
      <textarea
        id={id}
        class="text-box"
        rows={2}
        value={text}
        spellcheck={false}
        autocapitalize="off"
        enterkeyhint="go"
        aria-invalid={error !== undefined}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setError(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      {error && (
        <p class="problem" role="alert" data-overlay="error">
          <Say text={error} />
        </p>
      )}
      <Button action="open" onClick={open}>
        {t('settings.open.button')}
      </Button>
    </Section>
  );
}

export function NewGame(): JSX.Element {
  const { navigation, router } = useServices();
  return (
    <Sheet title={t('game.menu.new')} onClose={navigation.back}>
      <div class="stack">
        <DealFields />
        <Button look="primary" action="new" onClick={() => router.go('newGame')}>
          {t('settings.deal')}
        </Button>
      </div>
      <OpenDeal />
    </Sheet>
  );
}

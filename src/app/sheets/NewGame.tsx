import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type DrawCount, type InputError, LEVELS, parseGameText } from '../../engine';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/fields';
import { Section, Sheet } from '../../ui/Sheet';
import { Say, t } from '../../ui/text';
import { forgetLink } from '../address';
import { closeSheet, openSheet } from '../navigation';
import { type Choice as DealChoice, prepareDeal } from '../play/deals';
import { newGame } from '../play/new-game';
import { openGame } from '../play/opening';
import { changeSettings, settings } from '../store';

export function DrawChoice(props: { value: DrawCount; onChange: (draw: DrawCount) => void }): JSX.Element {
  const options = ([1, 3] as const).map((value) => ({
    value,
    label: t('settings.drawCount', { count: value }),
  }));
  return <Choice label={t('settings.draw')} options={options} {...props} />;
}

/** The level and the draw of the games to come. */
export function DealFields(): JSX.Element {
  const { level, draw } = settings.value;
  const change = (changes: Partial<DealChoice>): void => {
    changeSettings(changes);
    prepareDeal();
  };
  const levels = LEVELS.map((value) => ({ value, label: t(`game.level.${value}`) }));
  return (
    <>
      <Choice
        label={t('settings.level')}
        value={level}
        options={levels}
        onChange={(value) => change({ level: value })}
      />
      <p class="note">{t(`settings.levelAbout.${level}`)}</p>
      <DrawChoice value={draw} onChange={(value) => change({ draw: value })} />
    </>
  );
}

function OpenDeal(): JSX.Element {
  const [text, setText] = useState('');
  const [error, setError] = useState<InputError>();
  const id = useId();
  function open(): void {
    const target = parseGameText(text, settings.peek().draw);
    if (!target.ok) return setError(target.error);
    openGame(target.value);
    forgetLink();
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

function NewGame(): JSX.Element {
  return (
    <Sheet title={t('game.menu.new')} onClose={closeSheet}>
      <div class="stack">
        <DealFields />
        <Button look="primary" action="new" onClick={() => void newGame()}>
          {t('settings.deal')}
        </Button>
      </div>
      <OpenDeal />
    </Sheet>
  );
}

export const openNewGame = (): void => openSheet(NewGame);

import { Download, Info, Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Language, LANGUAGES } from '../../locales';
import type { Settings as Values } from '../../storage';
import { Button } from '../../ui/Button';
import { Choice, Slider, Switch } from '../../ui/fields';
import { Section, Sheet } from '../../ui/Sheet';
import { language, speak, t } from '../../ui/text';
import { BACK_COLOURS, BACKS, FELT_COLOURS, FELTS, SPEEDS } from '../../view/appearance';
import { forgetLink } from '../address';
import { sounds } from '../audio';
import { canInstall } from '../install';
import { closeSheet, openSheet } from '../navigation';
import { showFault } from '../notices';
import { changeSettings, settings } from '../store';
import { Backup } from './Backup';
import { openCredits } from './Credits';
import { install } from './Install';
import { DealFields } from './NewGame';
import { openShortcuts } from './Shortcuts';

type Toggle = Exclude<
  { [Name in keyof Values]: Values[Name] extends boolean ? Name : never }[keyof Values],
  'installOffered'
>;

function Toggles({ names }: { names: readonly Toggle[] }): JSX.Element {
  return (
    <>
      {names.map((name) => (
        <Switch
          key={name}
          label={t(`settings.toggle.${name}.label`)}
          detail={t(`settings.toggle.${name}.detail`)}
          value={settings.value[name]}
          onChange={(value) => changeSettings({ [name]: value })}
        />
      ))}
    </>
  );
}

function LanguageChoice(): JSX.Element {
  // Shown as chosen at once, though its texts may still have to load.
  const [chosen, setChosen] = useState<Language>();
  const options = Object.entries(LANGUAGES).map(([value, { name }]) => ({
    value: value as Language,
    label: name,
  }));
  function change(wanted: Language): void {
    setChosen(wanted);
    changeSettings({ language: wanted });
    // A link's language would come back with a reload.
    forgetLink({ keepLanguage: false });
    void speak(wanted)
      .catch(() => showFault({ key: 'game.fault.load' }))
      .then(() => setChosen(undefined));
  }
  return (
    <Choice
      label={t('settings.language')}
      value={chosen ?? language.value}
      options={options}
      onChange={change}
    />
  );
}

function changeVolume(volume: number): void {
  changeSettings({ volume, muted: false });
  sounds?.play('place');
}

const swatch = ({ light, dark }: { light: string; dark: string }): string =>
  `radial-gradient(${light}, ${dark} 140%)`;

function Appearance(): JSX.Element {
  const { felt, back, speed } = settings.value;
  const felts = FELTS.map((value) => ({
    value,
    label: t(`settings.felts.${value}`),
    swatch: swatch(FELT_COLOURS[value]),
  }));
  const backs = BACKS.map((value) => ({
    value,
    label: t(`settings.backs.${value}`),
    swatch: swatch(BACK_COLOURS[value]),
  }));
  const speeds = SPEEDS.map((value) => ({
    value,
    label: t(`settings.speeds.${value}`),
  }));
  return (
    <Section title={t('settings.section.table')}>
      <Choice
        label={t('settings.felt')}
        value={felt}
        options={felts}
        onChange={(value) => changeSettings({ felt: value })}
      />
      <Choice
        label={t('settings.back')}
        value={back}
        options={backs}
        onChange={(value) => changeSettings({ back: value })}
      />
      <Choice
        label={t('settings.speed')}
        value={speed}
        options={speeds}
        onChange={(value) => changeSettings({ speed: value })}
      />
      <Toggles names={['fourColour', 'leftHanded', 'showClock', 'showScore']} />
    </Section>
  );
}

function Settings(): JSX.Element {
  return (
    <Sheet title={t('game.menu.settings')} onClose={closeSheet} tall>
      <div class="stack">
        <LanguageChoice />
        <Slider label={t('settings.volume')} value={settings.value.volume} onChange={changeVolume} />
        <Toggles names={['muted']} />
      </div>
      <Section title={t('settings.section.games')}>
        <DealFields />
      </Section>
      <Section title={t('settings.section.help')}>
        <Toggles names={['coach', 'warnWhenLost', 'autoPlay']} />
      </Section>
      <Appearance />
      <Backup />
      <div class="stack">
        {canInstall.value && (
          <Button look="row" icon={Download} action="install" onClick={install}>
            {t('game.win.install')}
          </Button>
        )}
        <Button look="row" icon={Keyboard} action="shortcuts" onClick={openShortcuts}>
          {t('settings.keys.title')}
        </Button>
        <Button look="row" icon={Info} action="credits" onClick={openCredits}>
          {t('settings.credits.title')}
        </Button>
      </div>
    </Sheet>
  );
}

export const openSettings = (): void => openSheet(Settings);

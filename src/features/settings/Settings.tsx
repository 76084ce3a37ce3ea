import { Download, Info, Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Language, LANGUAGES } from '../../locales';
import { DealFields } from '../../shell/parts/DealFields';
import { useServices } from '../../shell/services';
import type { Settings as Values } from '../../storage';
import type { Results } from '../../storage/results';
import { Button } from '../../ui/Button';
import { Choice, Slider, Switch } from '../../ui/fields';
import { Section, Sheet } from '../../ui/Sheet';
import { language, switchLanguage, t } from '../../ui/text';
import { BACK_COLOURS, BACKS, FELT_COLOURS, FELTS, SPEEDS } from '../../view/appearance';
import { Backup } from './Backup';
import { Credits } from './Credits';

type Toggle = Exclude<
  { [Name in keyof Values]: Values[Name] extends boolean ? Name : never }[keyof Values],
  'installOffered'
>;

function Toggles({ names }: { names: readonly Toggle[] }): JSX.Element {
  const { changeSettings, settings } = useServices();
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
  const { changeSettings, notices, tab } = useServices();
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
    tab.forgetLink({ keepLanguage: false });
    void switchLanguage(wanted)
      .catch(() => notices.showFault({ key: 'game.fault.load' }))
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

const swatch = ({ light, dark }: { light: string; dark: string }): string =>
  `radial-gradient(${light}, ${dark} 140%)`;

function Appearance(): JSX.Element {
  const { changeSettings, settings } = useServices();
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
      <Toggles names={['fourColour', 'underThumb', 'leftHanded', 'showClock', 'showScore']} />
    </Section>
  );
}

export function Settings({ results }: { results: Results }): JSX.Element {
  const { audio, changeSettings, installer, navigation, router, settings } = useServices();
  function changeVolume(volume: number): void {
    changeSettings({ volume, muted: false });
    audio.play('place');
  }
  return (
    <Sheet title={t('game.menu.settings')} onClose={navigation.back} tall>
      <div class="stack">
        <LanguageChoice />
        <Slider label={t('settings.volume')} value={settings.value.volume} onChange={changeVolume} />
        <Toggles names={['muted']} />
      </div>
      <Section title={t('settings.section.games')}>
        <DealFields />
      </Section>
      <Section title={t('settings.section.help')}>
        <Toggles names={['coach', 'wholeHint', 'showOdds', 'warnWhenLost', 'autoPlay']} />
      </Section>
      <Appearance />
      <Backup results={results} />
      <div class="stack">
        {installer.available.value && (
          <Button look="row" icon={Download} action="install" onClick={() => router.go('install')}>
            {t('game.win.install')}
          </Button>
        )}
        <Button look="row" icon={Keyboard} action="shortcuts" onClick={() => router.go('shortcuts')}>
          {t('settings.keys.title')}
        </Button>
        <Button
          look="row"
          icon={Info}
          action="credits"
          onClick={() => navigation.open({ name: 'credits', Sheet: Credits })}
        >
          {t('settings.credits.title')}
        </Button>
      </div>
    </Sheet>
  );
}

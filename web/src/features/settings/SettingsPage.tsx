import "./settings.css";
import type { JSX } from "preact";
import { reportError } from "@/api/errors";
import { Slot } from "@/app/Slot";
import { Board } from "@/board/Board";
import { type Language, language, setLanguage, t } from "@/i18n";
import * as preferences from "@/storage/preferences";
import { Page, Segmented } from "@/ui";
import { SettingSwitch } from "@/ui/choices";

const SAMPLE = "--------XO---XXO---OXO----OX-------- X";

export default function SettingsPage(): JSX.Element {
  const { appearance, APPEARANCES } = preferences;
  return (
    <Page title={t("nav-settings")}>
      <Segmented<Language>
        label={t("settings-language")}
        value={language.value}
        options={(["fa", "en"] as const).map((value) => ({
          value,
          label: <span lang={value}>{t(`settings-language-${value}`)}</span>,
        }))}
        onChange={(next) => setLanguage(next).catch(reportError)}
      />
      <Segmented
        label={t("settings-appearance")}
        value={appearance.value}
        options={APPEARANCES.map((value) => ({ value, label: t(`settings-appearance-${value}`) }))}
        onChange={(next) => {
          appearance.value = next;
        }}
      />
      <DiscThemes />
      <div class="rows">
        <SettingSwitch id="play-show-legal" setting={preferences.showLegal} />
        <SettingSwitch id="play-show-stable" setting={preferences.showStable} />
        <SettingSwitch id="settings-coordinates" setting={preferences.showCoordinates} />
        <SettingSwitch id="settings-numbers" setting={preferences.showNumbers} />
        <SettingSwitch id="settings-sound" setting={preferences.soundOn} />
        <SettingSwitch id="settings-motion" setting={preferences.reduceMotion} />
      </div>
      <Slot name="settings" props={{}} />
      <section class="stack">
        <h2>{t("settings-keys")}</h2>
        <p class="small muted">{t("play-keys")}</p>
        <h2>{t("settings-privacy")}</h2>
        <p class="small muted">{t("settings-privacy.about")}</p>
      </section>
    </Page>
  );
}

function DiscThemes(): JSX.Element {
  const { discTheme, DISC_THEMES } = preferences;
  return (
    <fieldset>
      <legend class="control-label">{t("settings-discs")}</legend>
      <div class="disc-themes">
        {DISC_THEMES.map((theme) => (
          <label key={theme} class="segment" data-discs={theme}>
            <input
              type="radio"
              name="discs"
              checked={theme === discTheme.value}
              onChange={() => {
                discTheme.value = theme;
              }}
            />
            <span>
              <div aria-hidden="true">
                <Board position={SAMPLE} diagram />
              </div>
              {t(`settings-discs-${theme}`)}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

import type { JSX } from "preact";
import { t } from "@/i18n";
import { Segmented } from "@/ui";
import { coachVoice, VOICES } from "./voice";

export function VoiceChoice(): JSX.Element {
  return (
    <Segmented
      label={t("coach-voice")}
      value={coachVoice.value}
      options={VOICES.map((value) => ({ value, label: t(`coach-voice.${value}`) }))}
      onChange={(voice) => {
        coachVoice.value = voice;
      }}
    />
  );
}

import type { JSX } from "preact";
import { VoiceChoice } from "@/coaching/VoiceChoice";
import CoachSwitch from "./CoachSwitch";

export default function CoachSettings(): JSX.Element {
  return (
    <>
      <div class="rows">
        <CoachSwitch />
      </div>
      <VoiceChoice />
    </>
  );
}

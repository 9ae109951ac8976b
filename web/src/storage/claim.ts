import { t } from "@/i18n";
import { storageProblem } from "./trouble";

/** A sentence which says that something is stored; while writes fail, the reason why it is not. */
export function ifStored(claim: string): string {
  return storageProblem.value ? t(`app-storage-${storageProblem.value}`) : claim;
}

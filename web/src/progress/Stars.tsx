import "./stars.css";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Icon } from "@/ui";
import { MOST_STARS } from "./gameStars";

/** Three stars, of which `count` shine. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("path-stars", { stars: count, most: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} class="star" data-won={index < count}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

/** One star and a number. */
export function StarCount({ stars, most }: { stars: number; most: number }): JSX.Element {
  return (
    <span class="star-count" role="img" aria-label={t("path-stars", { stars, most })}>
      <span class="star" data-won="true">
        <Icon name="star" />
      </span>
      {number(stars)}
    </span>
  );
}

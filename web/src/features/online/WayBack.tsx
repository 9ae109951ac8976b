import type { JSX } from "preact";
import { Lazy } from "@/app/Slot";
import { seats, seatsToFollow } from "@/online/seats";
import { useStored } from "@/storage/useStored";

const REMINDER = { load: () => import("./Reminder"), words: ["online"] };

/** In the header. Until a seat has a game to follow, nothing is loaded and nothing is asked. */
export default function WayBack(): JSX.Element | null {
  const { value: followed = [] } = useStored(seats, seatsToFollow, []);
  return followed.length > 0 ? <Lazy part={REMINDER} props={{ followed }} quiet /> : null;
}

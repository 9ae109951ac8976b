import "@/scoresheet/messages.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { OnlineGame, Square } from "@/api/types";
import { findPage } from "@/app/features";
import { gameQuery, href } from "@/app/router";
import { Slot } from "@/app/Slot";
import { BoardLayout } from "@/board/BoardLayout";
import { PlayBoard } from "@/board/PlayBoard";
import { t } from "@/i18n";
import { asSaved } from "@/online/keeping";
import OpeningLine from "@/openings/OpeningLine";
import { MoveList } from "@/scoresheet/MoveList";
import { ResultCard } from "@/scoresheet/ResultCard";
import { Button } from "@/ui";
import { occasionOf } from "./describe";
import { Answers, GameNotes, offerText } from "./GameNotes";
import { GameTools } from "./GameTools";
import type { LiveGame, Shown } from "./live";
import { PlayerCounters } from "./PlayerCounters";
import { changeText } from "./Rating";
import { mayOfferRematch } from "./situation";

/** It has no hint and no slot for the coach; review is offered once the game is over. */
export function GameScreen({ live, shown }: { live: LiveGame; shown: Shown }): JSX.Element {
  const { game, view } = shown;
  const [refusal, setRefusal] = useState<{ text: string; version: number }>();
  const frame = live.pending.value?.after ?? view;
  const isMyTurn = game.status === "playing" && game.turn === game.you && !live.pending.value;
  const [wasOver] = useState(game.result !== null);
  const saved = useMemo(() => asSaved(game, wasOver ? game.created_ms : Date.now()), [game.status, game.you]);
  const moves = view.movers.map((color, index) => ({
    color,
    square: game.moves.slice(2 * index, 2 * index + 2) as Square,
    passed: (view.movers[index + 1] ?? view.turn) === color,
  }));
  const asked = game.you && game.offer && game.offer.by !== game.you && offerText(game, game.offer);
  const actions = (
    <>
      <Rematch live={live} game={game} />
      {game.you ? (
        <Slot name="play-end" props={{ game: saved }} />
      ) : (
        findPage("analysis") && (
          <Button small icon="analysis" href={href("analysis") + gameQuery(view.game)}>
            {t("nav-analysis")}
          </Button>
        )
      )}
    </>
  );
  return (
    <BoardLayout
      title={t(isMyTurn ? "play-your-turn" : "online-game")}
      fitted
      board={
        <PlayBoard
          frame={frame}
          view={view}
          locked={!isMyTurn || live.sending.value === "resign"}
          onMove={(move) => {
            setRefusal(undefined);
            live.play(move);
          }}
          onRefuse={(text) => setRefusal({ text, version: game.version })}
        />
      }
      under={<PlayerCounters frame={frame} shown={shown} />}
    >
      <div class="play-messages">
        <GameNotes
          {...{ live, shown, frame }}
          refusal={refusal?.version === game.version ? refusal.text : undefined}
        />
        {saved.result && (
          <ResultCard
            game={saved}
            result={saved.result}
            outcome={view.outcome}
            actions={actions}
            advice={[changeText(game), asked].filter(Boolean).join(" ")}
          />
        )}
        <OpeningLine game={{ ...saved.game, moves: game.moves }} />
      </div>
      <MoveList moves={moves} made={moves.length} dealt={game.dealt} empty={t("online-no-moves")} />
      <GameTools live={live} shown={shown} />
    </BoardLayout>
  );
}

function Rematch({ live, game }: { live: LiveGame; game: OnlineGame }): JSX.Element | null {
  const { you, offer, rematch } = game;
  const occasion = occasionOf(game);
  if (occasion) return <Button kind="primary" small {...occasion} />;
  if (rematch) {
    return (
      <Button kind="primary" small icon="refresh" href={href("online", rematch)}>
        {t("online-rematch.open")}
      </Button>
    );
  }
  if (you && offer && offer.by !== you) return <Answers {...{ live, game, offer }} />;
  if (!mayOfferRematch(game)) return null;
  const action = offer ? "decline" : "offer";
  return (
    <Button
      kind={offer ? "plain" : "primary"}
      small
      icon={offer ? "close" : "refresh"}
      disabled={live.isBusy}
      onClick={() => live.act({ action, kind: "rematch" })}
    >
      {t(offer ? "online-rematch.sent" : "online-rematch")}
    </Button>
  );
}

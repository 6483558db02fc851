// The setup of a Cryptid notepad: the map, the players and my clue.

import { Seats } from "../panels/seats.js";
import { checkbox, finishBar, longForm } from "../ui/widgets.js";
import { chosenClue, clueFields, notedClue } from "./clue-choice.js";
import { MapBuilder } from "./map-builder.js";

/** @param {SetupHost} host @returns {View} */
export function cryptidSetup(host) {
  const now = /** @type {Engine.CryptidScene | undefined} */ (host.now?.scene);
  const [seats, map] = [new Seats([3, 4, 5], host), new MapBuilder(host.draft, now)];
  const noted = notedClue(host.now, now?.me);
  const state = host.draft.part("table", {
    isPublished: now?.published ?? true,
    mine: { clue: noted?.clue ?? "", book: "" },
  });

  function finish() {
    const [clue, player] = [chosenClue(state.mine, map.scene), seats.me];
    const isNew = !!player && !(noted?.clue === clue && seats.renamed(noted.player) === player);
    return host.finish({
      keys: {
        ...(map.isChanged && { map_code: null, ...map.keys }),
        setup: state.isPublished ? "published" : "any",
        players: seats.names,
        me: player,
      },
      opening: isNew && clue ? { type: "clue", player, clue } : null,
      replaces: isNew ? noted?.entry : null,
      renames: seats.renames,
      rivals: seats.rivals,
    });
  }

  return () =>
    longForm(
      map.view(),
      seats.view(),
      seats.me && clueFields("Your clue", "I will say later", state.mine, map.scene),
      checkbox(
        "The setup is from the game's cards or its website",
        state.isPublished,
        (on) => (state.isPublished = on),
      ),
      finishBar(map.missing ?? "The map is complete", host.verb, finish, !map.missing && !!map.scene),
    );
}

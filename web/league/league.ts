// league.html, into which marking puts a league table and the program that replays its runs.
import { pageContents } from "../embed/inline";
import { h } from "../stage/dom";
import type { Table } from "../stage/protocol";
import { Replay } from "./replay";
import { standings } from "./standings";
import "./league.css";

const { table } = pageContents<{ table: Table }>();
const rows = table.rows ?? [];
/** Too narrow for both, so that the replay covers the table. As in league.css. */
const narrow = matchMedia("(max-width: 56rem)");

const replay = new Replay(table, {
  chosen: (row, maze) => {
    // Only a race that the reader asked for goes in the address, which may be copied for the class.
    const asked = document.body.classList.contains("replaying");
    list.mark(row, asked);
    if (!asked) return;
    history.replaceState(null, "", `#${new URLSearchParams({ row: row.name, maze: `${maze + 1}` })}`);
  },
  closed: () => {
    history.replaceState(null, "", "#");
    open(false);
    list.focus();
  },
});
const list = standings(table, (row) => {
  open(true);
  replay.show(row);
  if (narrow.matches) replay.focus();
});
document.body.append(h("main", { class: "league" }, list.element, replay.element));

function open(on: boolean): void {
  document.body.classList.toggle("replaying", on);
  replay.sleep(narrow.matches && !on);
}

function followAddress(): void {
  const asked = new URLSearchParams(location.hash.slice(1));
  const named = rows.find(({ name }) => name === asked.get("row"));
  const row = named ?? rows.find(({ builtIn }) => !builtIn);
  open(named !== undefined);
  if (row && (named || !narrow.matches)) replay.show(row, named && Number(asked.get("maze")) - 1);
}

followAddress();
addEventListener("hashchange", followAddress);
narrow.addEventListener("change", () => (location.hash ? open(true) : followAddress()));

/** The map's tools, and what can be done to the selection. */
import { select, selected } from "../api/canvas.mjs";
import { autoRotates } from "../api/core-settings.mjs";
import { updateTokens } from "../api/movement.mjs";
import { notifications } from "../api/notifications.mjs";
import { events, me, state } from "../api/state.mjs";
import { escapeHTML } from "../api/utils.mjs";
import { byId, svg } from "./dom.mjs";

export const tools = {
  /** @type {"select" | "target" | "ruler" | "line"} */
  active: "select",
  /** @type {Point[]} The corners of the line being drawn. */
  line: [],
};

/** @param {Error} error */
export const complain = (error) => void notifications.error(escapeHTML(error.message));

/** @param {Data} token */
export const isMine = (token) => token.testUserPermission(me(), "OWNER");

/** @param {SVGElement[]} shapes */
export const overlay = (...shapes) => byId("overlay").replaceChildren(...shapes);

/** @param {Point[]} points */
export const guide = (points) =>
  svg("polyline", { class: "guide", points: points.map(({ x, y }) => [x, y]).join(" ") });

/** @param {typeof tools.active} name */
export function useTool(name) {
  Object.assign(tools, { active: name, line: [] });
  byId("map").dataset.tool = name;
  overlay();
  events.emit("tool");
}

/**
 * @param {Point} by
 * @param {"dragging" | "keyboard"} method
 */
export function shiftSelection(by, method) {
  const free = selected("Token").filter((token) => !token._source.locked);
  const orders = free.map((token) => ({
    token,
    waypoints: [{ x: token._source.x + by.x, y: token._source.y + by.y }],
  }));
  // By default Foundry turns a token that is moved by hand to face the way it goes.
  if (state.viewed) updateTokens(state.viewed, orders, { method, autoRotate: autoRotates() }).catch(complain);
}

export function hideSelection() {
  const documents = selected();
  if (!documents.length || !me().isGM) return;
  const changes = documents.map(({ id }) => ({ _id: id, hidden: !documents[0]._source.hidden }));
  documents[0].parent.updateEmbeddedDocuments(documents[0].documentName, changes).catch(complain);
}

export function deleteSelection() {
  const documents = selected();
  if (!documents.length || !me().isGM) return;
  const ids = documents.map(({ id }) => id);
  documents[0].parent.deleteEmbeddedDocuments(documents[0].documentName, ids).catch(complain);
}

/** Make the line a Drawing, and select it. */
export function finishLine() {
  const { line } = tools;
  useTool("select");
  if (line.length < 2 || !state.viewed) return;
  const [xs, ys] = [line.map((point) => point.x), line.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const points = line.flatMap((point) => [point.x - x, point.y - y]);
  const shape = { type: "p", width: Math.max(...xs, x + 8) - x, height: Math.max(...ys, y + 8) - y, points };
  state.viewed
    .createEmbeddedDocuments("Drawing", [{ x, y, shape, strokeColor: me()._source.color }])
    .then(select, complain);
}

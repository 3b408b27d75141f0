/** The settings that the module asks to have listed. Each is saved as it changes. */
import { Panel } from "../api/dialog.mjs";
import { localize } from "../api/i18n.mjs";
import { registered, settings } from "../api/settings.mjs";
import { me } from "../api/state.mjs";
import { h } from "./dom.mjs";
import { complain } from "./tools.mjs";

/** @param {Data} setting */
function control({ namespace, key, type, choices, range }) {
  const value = settings.get(namespace, key);
  const save = (/** @type {unknown} */ chosen) => settings.set(namespace, key, chosen).catch(complain);
  if (type === Boolean) {
    const box = h("input", { type: "checkbox", checked: value });
    box.onchange = () => save(box.checked);
    return box;
  }
  const options = Object.entries(choices ?? {}).map(([each, label]) =>
    h("option", { value: each, selected: each === String(value) }, localize(label)),
  );
  const numeric = type === Number;
  const field = choices
    ? h("select", {}, ...options)
    : h("input", { type: numeric ? "number" : "text", required: numeric, ...range, value });
  field.onchange = () => field.reportValidity() && save(numeric ? Number(field.value) : field.value);
  return field;
}

function draw() {
  const listed = [...registered.values()].filter(({ config, scope }) => config && (scope === "client" || me().isGM));
  const rows = listed.map((setting) =>
    h(
      "div",
      {},
      h("label", { className: "row" }, localize(setting.name ?? setting.key), control(setting)),
      h("small", {}, localize(setting.hint ?? "")),
    ),
  );
  return h("div", { className: "table-form" }, ...(rows.length ? rows : ["There are no settings for this seat."]));
}

const panel = new Panel({ id: "settings", window: { title: "Settings" }, position: { width: 480 } }, draw);

export const openSettings = () => panel.render({ force: true });

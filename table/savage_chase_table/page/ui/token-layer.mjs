import { selected, targetsOf } from "../api/canvas.mjs";
import { slides } from "../api/slides.mjs";
import { me, state } from "../api/state.mjs";
import { byId, h, pixels } from "./dom.mjs";

/** @type {WeakMap<Element, unknown>} */
const playing = new WeakMap();

/** @param {Point} point */
const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/**
 * Wounds and statuses, in words.
 * @param {Data | null} actor
 */
function condition(actor) {
  if (!actor) return "";
  const wounds = actor._source.system.wounds?.value;
  const statuses = actor._source.effects.flatMap((/** @type {Data} */ each) => (each.statuses.length ? each.name : []));
  return [...(wounds ? [`${wounds} Wound${wounds > 1 ? "s" : ""}`] : []), ...statuses].join(", ");
}

/**
 * @param {string} action
 * @param {Data} token
 */
export function drawToken(action, token) {
  if (token.parent !== state.viewed) return;
  const source = token._source;
  let element = document.getElementById(`token-${token.id}`);
  if (action === "delete" || (source.hidden && !me().isGM)) {
    element?.remove();
    return;
  }
  element ??= byId("tokens").appendChild(
    h(
      "div",
      { id: `token-${token.id}`, className: "map-token", dataset: { token: token.id } },
      h("img", { alt: "", draggable: false }),
      h("span", { className: "nameplate" }),
    ),
  );
  const [image, nameplate] = /** @type {[HTMLImageElement, HTMLElement]} */ ([...element.children]);
  // Smaller tokens are on top, so that a crew shows above its vehicle.
  const order = 100_000 + source.sort * 1000 - Math.round(source.width * source.height * 4);
  element.style.cssText = `${pixels(token.getSize())};transform:${translation(source)};z-index:${order}`;
  element.dataset.disposition = source.disposition;
  element.classList.toggle("concealed", source.hidden);
  element.classList.toggle("vehicle", token.actor?.type === "vehicle");
  element.classList.toggle("crew", isCrew(token.actor));
  if (image.getAttribute("src") !== source.texture.src) image.src = source.texture.src;
  image.style.rotate = `${source.lockRotation ? 0 : source.rotation}deg`;
  const hurt = condition(token.actor);
  nameplate.replaceChildren(source.name, hurt && h("em", {}, hurt));
  slide(element, token);
}

/**
 * A crew's names would cover its vehicle, so they show only under the pointer.
 * @param {Data | null} actor
 */
function isCrew(actor) {
  const crews = [...state.actors.values()].flatMap((each) => each._source.system.crew?.members ?? []);
  return crews.some(({ uuid }) => uuid === actor?.uuid);
}

/**
 * @param {HTMLElement} element
 * @param {Data} token
 */
function slide(element, token) {
  const current = slides.get(token);
  if (playing.get(element) === current) return;
  playing.set(element, current);
  for (const animation of element.getAnimations()) animation.cancel();
  if (!current) return;
  const frames = current.points.map((point, index) => ({
    transform: translation(point),
    offset: current.marks[index],
  }));
  element.animate(frames, current.duration).currentTime = performance.now() - current.start;
}

export function markTokens() {
  const chosen = new Set(selected("Token").map((token) => token.id));
  const targeted = new Set([...state.users.values()].flatMap(targetsOf).map((token) => token.id));
  for (const element of /** @type {Iterable<HTMLElement>} */ (byId("tokens").children)) {
    element.classList.toggle("selected", chosen.has(element.dataset.token));
    element.classList.toggle("targeted", targeted.has(element.dataset.token));
  }
}

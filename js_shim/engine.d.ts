// Generated from savage_chase/api/messages.py by `npm run declare`. Do not edit.

/** The choices of one action, in the order of their words, and the button for those that were asked about. */
interface ActionForm {
  pickers: Picker[];
  button: Button;
}

interface Button {
  label: string;
  command: string;
  /** Given when it is not allowed. */
  why?: string;
  brief?: string;
  /** A few words that go with the label: the weapon, what it is for, or the damage that waits. */
  note?: string;
  /** The players who get it. A GM gets all. */
  users?: string[];
  /** By which a chat card finds it. */
  key?: string;
  /** It belongs in the menu. */
  minor?: boolean;
  /** What to ask before it is sent. */
  confirm?: string;
  card?: string;
  verb?: string;
  /** Of a success, and of a raise. */
  odds?: number[];
  shown?: string[];
  /** The chance that an attack wounds. */
  wounds?: string;
  working?: string;
  /** There are choices to make for it. */
  form?: boolean;
}

interface ChatCard {
  html: string;
  secret: boolean;
  /** What a GM's browser shows in its place. */
  gm?: string;
}

interface Choice {
  label: string;
  /** What it adds to the command. */
  words: string;
  note?: string;
}

interface DamageSummary {
  dice: number;
  total: number;
}

/** What the reply to `odds` holds besides its text. */
interface Details {
  odds?: Record<string, number>;
  menu?: Menu;
  form?: ActionForm;
}

interface Drop {
  token: string;
  x: number;
  y: number;
}

interface EngineActor {
  name: string;
  img: string;
  /** Players only: a GM owns everything. */
  owners: string[];
  /** JSON, kept as text so that an unchanged sheet is not read twice. */
  sheet: string | null;
}

/** It holds one of `text`, `drops`, `refresh` and `resume`. */
interface EngineRequest {
  state?: string | null;
  facts?: Facts;
  /** Whom the facts were gathered for, going by the saved view. */
  cast?: Record<string, string[]>;
  /** For the id of each sheet write that the saved view lists, whether it has been made. */
  written?: Record<string, boolean>;
  /** The server's time in milliseconds. Sheet writes get ids from it, which then grow even if a backup is restored. */
  now?: number;
  /** Twelve random letters and digits, which name this save's chat cards and any scene that it makes. */
  mark?: string;
  /** A chat message, with a command on each line. */
  text?: string;
  /** The first of those to run: the `next_line` of an earlier response. */
  line?: number;
  drops?: Drop[];
  /** No command: take in changes to tokens and sheets, and say where everything belongs. */
  refresh?: boolean;
  /** With `refresh`: post nothing, and write to no sheet. */
  quietly?: boolean;
  /** No command: say what the last one asked of the table. */
  resume?: boolean;
  tab?: string;
  /** With `tab` it names the request, so that a repeat of it does nothing. */
  number?: number;
  /** The serial of the view that a button or a drag was made on. */
  stamp?: number;
}

interface EngineResponse {
  reply?: Reply;
  whisper?: string;
  /** Ask again with the whole scene, and these actors. */
  need?: string[];
  next_line?: number;
  save?: Saved;
  keep_old?: boolean;
  owed?: Owed;
  /** All that `owed` lists is this request's. */
  news?: boolean;
  repeat?: boolean;
  moves?: Move[];
  markers?: Record<string, Marker>;
  dice?: ShownDie[];
  /** The save belongs in another scene. */
  scene?: SceneChange;
  /** The scene to which people follow their tokens. */
  goes_to?: string;
  /** A true-scale scene that is no longer needed. */
  spare?: string;
  choices?: Button[];
  /** It is too slow to answer at once. Whoever carries it out replaces the reply with that of its last step. */
  forecast?: ForecastOrder;
  opens?: boolean;
}

/** The map without its padding, in pixels, and its grid. */
interface EngineScene {
  id: string;
  name: string;
  active: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
  size: number;
  distance: number;
  units: string;
  /** On a square grid, Foundry's number for the rule by which the ruler counts diagonals. */
  diagonals?: number;
}

interface EngineSettings {
  flee_after?: number;
  flee_against?: "furthest" | "nearest";
  trust_players?: boolean;
}

/** Measured in pixels from the top-left corner. */
interface EngineToken {
  name: string;
  img: string;
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
  /** Its picture stays upright, whatever its rotation. */
  locked?: boolean;
  hidden: boolean;
  disposition: number;
  actor: string | null;
  /** The world actor behind the token. It equals `actor` when the two are linked. */
  base: string | null;
}

interface Facts {
  sender?: Sender;
  settings?: EngineSettings;
  system?: System;
  /** A code such as "en". It picks the catalogue. */
  language?: string;
  scene?: EngineScene;
  /** Foundry's own setting: whether tokens turn to face the way they move. */
  auto_rotate?: boolean;
  tokens?: Record<string, EngineToken>;
  actors?: Record<string, EngineActor>;
  /** Each GM's Bennies, in a game system that counts them. */
  pools?: Record<string, number>;
  /** Only the tokens already in the chase were gathered, which is all that most commands need. */
  partial?: boolean;
  selected?: string[];
  targets?: string[];
  /** The points of the line that the GM drew. */
  line?: number[][];
}

interface Field {
  key: string;
  label: string;
  command: string;
  value: string;
  assumed: string;
  /** What an emptied field sends. */
  blank?: string;
  options?: [string, string][];
}

interface Forecast {
  headline: string;
  margin: string;
  assumes: string;
  done: boolean;
  progress: number;
  problem?: string;
  bars: ForecastBar[];
}

interface ForecastBar {
  lead: number;
  chance: number;
  shown: string;
  label: string;
  current: boolean;
}

interface ForecastFigures {
  runs: number;
  escape: number;
  stopped: number;
  undecided: number;
  rounds: number;
  starts?: Record<string, number>;
}

interface ForecastOrder {
  runs: number;
  /** For each head start too. */
  starts: boolean;
}

interface ForecastStep {
  forecast: Forecast;
  answer?: EngineResponse;
}

interface Mark {
  kind: string;
  short: string;
  text: string;
}

/** Colours are the browser's business. */
interface Marker {
  kind: "step" | "scale" | "turn" | "evade" | "effect" | "hazard";
  x: number;
  y: number;
  width: number;
  height: number;
  points?: number[];
  cell?: number;
  text?: string;
  font?: number;
  hidden?: boolean;
}

/** Somebody who has yet to act. */
interface MemberPanel {
  id: string;
  name: string;
  role: string;
  users: string[];
  /** The others' Support counts this turn only if it comes before this member's maneuver. */
  steers?: boolean;
  /** Given for a player's own character. */
  actor?: string;
  /** The few that make sense now. In a large crew most have none until `odds as=` is asked. */
  actions?: Button[];
  several?: Button;
  finish?: Button;
}

/** All that one member can do. */
interface Menu {
  member: MemberPanel;
  actions: Button[];
  /** Hold, several actions and the like. */
  turn: Button[];
}

interface Move {
  token: string;
  /** Top-left corners, ending at the token's place. Empty when it stays there. */
  path: number[][];
  rotation?: number;
  hidden?: boolean;
  /** Given when the token is going home, which may be on another scene. */
  scene?: string;
  /** Where it stood, by which a move that never happened can be told from one that did. */
  start?: number[];
}

/** What the last request asked of the table, and any sheet writes that are left from before. */
interface Owed {
  mark: string;
  chat: OwedChatCard[];
  writes: SheetWrite[];
  homeward: Move[];
  /** By serial: what has become of the command that some earlier chat cards tell of. */
  verdicts: Record<string, "undone" | "replaced" | "stands">;
  /** Tokens to put in a Combat. */
  combat?: string[];
}

interface OwedChatCard {
  html: string;
  secret: boolean;
  gm?: string;
  serial: number;
}

interface Picker {
  key: string;
  label: string;
  /** The default first. */
  choices: Choice[];
  minor: boolean;
}

interface Prepared {
  name: string;
  text: string;
  command: string;
}

interface Published {
  serial: number;
  undo: boolean;
  cast: Record<string, string[]>;
  views: Record<string, View>;
  writes: SheetWrite[];
  /** Of the latest saves that had chat cards. */
  marks: string[];
  /** For the tabs that last changed the chase, the number of that command. */
  heard: Record<string, number>;
}

/** The form adds for whom and when to each command. */
interface ReadyMade {
  effect: Button[];
  hazard: Button[];
}

interface Reply {
  odds?: Record<string, number>;
  menu?: Menu;
  form?: ActionForm;
  ok: boolean;
  text: string;
  roll: RollSummary | null;
  chase: Standings | null;
  forecast?: ForecastFigures;
}

interface RollSummary {
  total: number | null;
  against: number | null;
  success: boolean;
  raises?: number;
  critical?: boolean;
  hits?: number;
  damage?: Record<string, DamageSummary>;
}

interface Saved {
  /** A JSON object of strings and the format's number. */
  state: string;
  /** `Published`, deflated with the state's `view_base` as its dictionary. */
  view: string;
}

interface SceneChange {
  id: string;
  /** Given if that scene is still to be made. */
  plan?: ScenePlan;
  /** What the old scene keeps. */
  left: Saved;
}

interface ScenePlan {
  map: EngineScene;
  tokens: Record<string, Record<string, number>>;
}

interface Sender {
  id: string;
  gm: boolean;
  /** The uuid of the actor that this user plays. */
  character: string | null;
}

interface SetupForm {
  fields: Field[];
  groups: SetupGroup[];
  /** In rows. They are tucked away, with `options_set` to say which are not as usual. */
  options: Field[][];
  options_set: string;
}

interface SetupGroup {
  id: string;
  name: string;
  img: string;
  side: "pursuer" | "pursued";
  guessed: string;
  late: boolean;
  fields: Field[];
  members: SetupMember[];
}

interface SetupMember {
  name: string;
  note: string;
  choices: [string, string][];
}

interface SheetAttacks {
  round: number;
  /** One actor may crew several vehicles, so those whose turn it is come first. */
  figures: SheetFigure[];
  /** Only those whose turn it is. */
  members: Record<string, SheetMember>;
  out_of_turn: string;
  /** The first is the nearest foe. */
  targets: string[];
  nearest: string;
  results: SheetResult[];
  modifiers: SheetModifier[];
}

interface SheetFigure {
  id: string;
  /** Who acts for it. */
  member: string;
  tokens: string[];
  actor: string;
  /** The modifiers to all its rolls, and to its damage. */
  joker: number[];
}

interface SheetMember {
  refusal: string;
  /** The modifiers to any other skill or power that they use as an action. */
  acting: number[];
  /** By the id of the item. */
  weapons: Record<string, SheetWeapon>;
}

interface SheetModifier {
  label: string;
  /** Text if it is dice. */
  value: number | string;
  kind: "range" | "actions" | "chase" | "sheets";
}

interface SheetResult {
  /** Places in `SheetAttacks.modifiers`. */
  modifiers: number[];
  refusal: string;
}

/** For each target, a place in `SheetAttacks.results`. */
interface SheetWeapon {
  usual: number[];
  /** If it can be thrown, and is used with Fighting. */
  swung?: number[];
}

/** One change to the sheet of a token or else an actor, or to a user's pool of Bennies. */
interface SheetWrite {
  id: number;
  scene: string;
  token: string | null;
  actor: string | null;
  user: string | null;
  /** The engine's name for what changes. */
  field: string;
  path?: string;
  status?: string;
  /** The weapon whose shots change. */
  item?: string;
  by?: number;
  to?: boolean;
  /** The system's own way to make this change to `path`. */
  call?: "spendBenny" | "getBenny";
  secret?: boolean;
  /** A scene with a copy of the token, from which it takes its statuses, and its own and its items' `paths`. */
  copy_on?: string;
  paths?: string[];
}

interface ShownDie {
  sides: number;
  face: number;
  secret: boolean;
}

interface Standing {
  wounds: number;
  extras: number | null;
  aboard: string | null;
  conditions: ("bound" | "distracted" | "entangled" | "shaken" | "stunned" | "vulnerable")[];
  id: string;
  name: string;
  /** Given when the name is that of their mount. */
  rider: string | null;
  side: "pursuer" | "pursued";
  position: number;
  inches: number;
  status: "running" | "escaped" | "out" | "caught" | "waiting";
  cards: string[];
  card: string | null;
  order: number;
  phase: string;
  state: string;
  img: string;
  marks: Mark[];
}

interface Standings {
  round: number;
  turn: string | null;
  over: boolean;
  increment: number;
  groups: Standing[];
  title: string;
  /** The round alone. */
  heading: string;
  gap: string;
  flee: string;
  next: string;
}

/** The game system's own settings. */
interface System {
  wound_cap: boolean;
  jokers_wild: boolean;
  ammunition: boolean;
  /** The GMs whom the system pays for each Benny that an actor spends. */
  hard_choices: string[];
  /** The tokens in a Combat that is running on this scene. */
  combat: string[] | null;
}

interface TurnPanel {
  key: string;
  group?: string;
  name?: string;
  users: string[];
  members: MemberPanel[];
  auto?: Button;
}

interface View {
  chase: Standings | null;
  setup?: SetupForm;
  turn?: TurnPanel | null;
  offers?: Button[];
  hands?: Record<string, Button[]>;
  attacks?: SheetAttacks | null;
  direction?: Field;
  prepared?: Prepared[];
  ready?: ReadyMade;
  /** Those whose drags are commands. */
  tokens?: string[];
}

// The shapes that cross between Python, the socket and the saved view. Python's side is in `showing/` and `engine.py`.
import "fvtt-types";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface FlagConfig {
    Scene: { "savage-chase": { state?: string; view?: string; unreadable?: string } };
    Drawing: { "savage-chase": { key?: string; look?: string } };
    ChatMessage: { "savage-chase": { scene?: string; serial?: number; undone?: boolean } };
    Actor: { "savage-chase": { written?: Record<string, number> } };
    User: { "savage-chase": { written?: Record<string, number> }; swade: { bennies?: number } };
  }
  interface SettingConfig {
    "savage-chase.host": string;
    "savage-chase.flee_after": number;
    "savage-chase.flee_against": string;
    "savage-chase.trust_players": boolean;
  }
  interface RequiredModules {
    "savage-chase": true;
  }
  interface ModuleConfig {
    "savage-chase": { api: { run(text: string): Promise<Reply>; view(): Standings | null } };
  }
  namespace Hooks {
    interface HookConfig {
      swadeCalculateDefaultAttackMods(
        source: TokenDocument | undefined,
        target: TokenDocument | undefined,
        skill: Item | undefined,
        weapon: Item,
        ranged: boolean,
        melee: boolean,
        modifiers: SwadeModifier[],
      ): void;
      swadePreRollSkill(actor: Actor, skill: Item, roll: Roll, modifiers: SwadeModifier[], options: SwadeRoll): boolean;
      swadeRollSkill(actor: Actor): void;
    }
  }
}

declare global {
  interface SwadeModifier {
    label: string;
    value: number | string;
  }
  interface SwadeRoll {
    item?: Item;
    suppressChat?: boolean;
  }

  /** What a user asks for: typed text or dropped tokens, and what they had picked on the map. */
  interface Ask {
    scene: string;
    text?: string;
    drops?: { token: string; x: number; y: number }[];
    stamp?: number;
    selected?: string[];
    targets?: string[];
    drawing?: string;
  }
  interface Command extends Ask {
    type: "command";
    tab: string;
    number: number;
    again?: boolean;
  }
  interface Reply {
    ok: boolean;
    text: string;
    roll: object | null;
    chase: Standings | null;
  }
  /** What goes back to the sender. */
  interface Outcome {
    reply: Reply;
    whispers: string[];
    choices?: Button[];
    opens?: boolean;
  }
  type Signal =
    | Command
    | { type: "anyone" }
    | { type: "heard"; tab?: string; number?: number }
    | { type: "outcome"; user: string; tab: string; number: number; outcome: Outcome };

  interface Saved {
    state: string;
    view: string;
  }
  interface Move {
    token: string;
    path: [number, number][];
    rotation?: number;
    scene?: string;
    start?: [number, number];
  }
  interface Marker {
    kind: "step" | "scale" | "turn" | "evade";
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
  interface Write {
    token: string | null;
    actor: string | null;
    user: string | null;
    field: "wounds" | "shaken" | "down" | "bennies";
    after: number | boolean;
  }
  interface Owed {
    serial: number;
    cards: { html: string; secret: boolean }[];
    writes: Write[];
    homeward: Move[];
    undone: number | null;
  }
  interface NewScene {
    map: { name: string; width: number; height: number; size: number; distance: number; units: string };
    tokens: Record<string, { x: number; y: number; rotation?: number }>;
    left: Saved;
  }
  interface EngineResponse {
    reply: Reply;
    whisper?: string;
    need?: string[];
    rest?: string[];
    save?: Saved;
    keep_old?: boolean;
    owed?: Owed;
    news?: boolean;
    repeat?: boolean;
    moves?: Move[];
    markers?: Record<string, Marker>;
    dice?: { sides: number; face: number; secret: boolean }[];
    scene?: NewScene;
    choices?: Button[];
    opens?: boolean;
  }

  interface Button {
    label: string;
    command: string;
    why?: string;
    brief?: string;
    users?: string[];
    key?: string;
    card?: string;
    verb?: string;
    odds?: [number, number];
    shown?: [string, string];
    working?: string;
  }
  interface Standing {
    id: string;
    name: string;
    side: "pursuer" | "pursued";
    position: number;
    inches: number;
    status: string;
    card: string | null;
    order: number;
    phase: string;
    state: string;
    img: string;
    marks: { kind: string; short: string; text: string }[];
  }
  interface Standings {
    round: number;
    over: boolean;
    increment: number;
    groups: Standing[];
    title: string;
    gap: string;
    flee: string;
    next: string;
  }
  interface MemberPanel {
    name: string;
    role: string;
    users: string[];
    actions: Button[];
    others: Button[];
  }
  interface Field {
    key: string;
    label: string;
    command: string;
    value: string;
    assumed: string;
    blank?: string;
    options?: [string, string][];
  }
  interface SetupGroup {
    id: string;
    name: string;
    img: string;
    side: string;
    guessed: string;
    fields: Field[];
    members: { name: string; note: string; choices: [string, string][] }[];
  }
  type Pair = [string, number];
  interface AttackFigure {
    id: string;
    tokens?: string[];
    actor?: string;
    ride?: boolean;
    reach?: Record<string, number[]>;
    ranged?: Pair[];
    always?: Pair[];
  }
  interface AttackGroup {
    step: number;
    now: boolean;
    own: Pair[];
    joker: Pair[];
    against: Pair[];
    figures: AttackFigure[];
  }
  interface View {
    chase: Standings | null;
    setup?: { fields: Field[]; groups: SetupGroup[] };
    turn?: {
      key: string;
      name: string;
      users: string[];
      members: MemberPanel[];
      auto?: Button;
      why: string;
      idle: string[];
    } | null;
    offers?: Button[];
    hands?: Record<string, Button[]>;
    attacks?: { bands: Pair[]; melee: number; groups: AttackGroup[] } | null;
    direction?: Field;
    tokens?: string[];
    players?: string[];
  }
  interface Published {
    serial: number;
    undo: boolean;
    cast: { tokens: string[]; actors: string[] };
    views: Record<string, View>;
  }
}

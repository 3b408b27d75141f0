// What the module keeps in Foundry, and what crosses the socket. The engine's own shapes are in engine.d.ts.
import "fvtt-types";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface FlagConfig {
    Scene: { "savage-chase": { state?: string; view?: string; unreadable?: string; saves?: Record<string, SaveParts> } };
    Drawing: { "savage-chase": { key?: string; look?: string } };
    ChatMessage: { "savage-chase": { scene?: string; serial?: number; mark?: string; undone?: boolean; replaced?: boolean; gm?: string } };
    User: { swade: { bennies?: number } };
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
}

declare global {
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
    /** The server's time after which it must not be saved. */
    until: number;
    again?: boolean;
  }
  /** What goes back to the sender. */
  interface Outcome {
    reply: Reply;
    /** Where the chase now is. */
    scene?: string;
    spare?: string;
    /** The sender still has this to work out. */
    forecast?: ForecastOrder;
    whispers: string[];
    choices?: Button[];
    opens?: boolean;
  }
  interface Claim {
    user: string;
    tab: string;
    term: number;
  }
  type SaveParts = Record<string, string>;
  /** An actor, one of its items, or a user, with whatever the game system adds. */
  type Sheet = any;
  /** Whether all is well, or null if it cannot be told; and details. */
  type Finding = [boolean | null, string?];
  type Signal =
    | Command
    | { type: "anyone" }
    | { type: "back" }
    | { type: "who" }
    | { type: "host"; claim: Claim }
    | { type: "check"; scene: string }
    | { type: "follow"; from: string; to: string }
    | { type: "heard"; tab?: string; number?: number }
    | { type: "outcome"; user: string; term: number; tab: string; number: number; outcome: Outcome };

}

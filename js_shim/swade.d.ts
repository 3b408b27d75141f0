// The parts of the `swade` game system, and of the modules that replace its rolls, that the shim uses.
import "fvtt-types";

type SwadeSettings = { [Key in SwadeRule as `swade.${Key}`]: boolean };
type BeforeTraitRoll<Trait> = (
  actor: Actor,
  trait: Trait,
  roll: Roll,
  modifiers: SwadeModifier[],
  options: SwadeRollOptions,
) => boolean;
type BetterRollsRoll = { rolls: unknown[]; modifiers: { name: string; value: number }[] };

declare module "fvtt-types/configuration" {
  interface SettingConfig extends SwadeSettings {
    "swade-tools.ignoreRange": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      swadePreRollSkill: BeforeTraitRoll<Item>;
      swadePreRollAttribute: BeforeTraitRoll<string>;
      swadeRollSkill(actor: Actor, skill: Item, roll: Roll): void;
      swadeRollAttribute(actor: Actor, attribute: string, roll: Roll): void;
      swadeRollDamage(actor: Actor, item: Item, roll: Roll, modifiers: SwadeModifier[]): void;
      renderRollDialog(dialog: SwadeDialog, element: HTMLElement): void;
      BRSWCardActionsPopulated(card: BetterRollsCard): void;
      "BRSW-RollItem"(card: BetterRollsCard): void;
    }
  }
}

declare global {
  type SwadeRule = "woundCap" | "jokersWild" | "ammoManagement" | "hardChoices" | "enableConviction";
  type SwadeItem = Item.Stored & { canExpendResources(count: number): boolean };
  interface SwadeModifier {
    label: string;
    value: number | string;
  }
  interface SwadeRollOptions {
    item?: Item;
  }
  interface SwadeDialog {
    ctx: { mods: SwadeModifier[] };
  }
  interface BetterRollsCard {
    actor: Actor;
    item?: Item;
    skill?: Item;
    message: ChatMessage;
    action_sections?: Record<string, { action_groups: Record<string, object> }>;
    /** It has had both names. */
    traitRoll?: BetterRollsRoll;
    trait_roll?: BetterRollsRoll;
  }
}

// The parts of the `swade` game system, and of the modules that replace its rolls, that the shim uses.
import "fvtt-types";

type SwadeSettings = { [Key in SwadeRule as `swade.${Key}`]: boolean };

declare module "fvtt-types/configuration" {
  interface SettingConfig extends SwadeSettings {
    "swade-tools.ignoreRange": boolean;
  }
}

declare global {
  type SwadeRule = "woundCap" | "jokersWild" | "ammoManagement" | "enableConviction";
  type SwadeItem = Item.Stored & { canExpendResources(count: number): boolean };
}

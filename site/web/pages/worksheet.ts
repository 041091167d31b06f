import { find } from "../ui/index.ts";
import { Maker } from "../worksheet/maker.ts";

new Maker(find(document, ".worksheet"));

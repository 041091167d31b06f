import { find } from "../../ui/index.ts";
import { startGrids } from "../../worksheet/grids.ts";

startGrids(find(document, ".worksheet"));

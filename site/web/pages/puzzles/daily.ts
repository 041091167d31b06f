import { DailyPage } from "../../puzzles/daily.ts";
import { find } from "../../ui/index.ts";

new DailyPage(find(document, "[data-challenge]"));

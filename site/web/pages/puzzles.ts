import { startTrainer } from "../puzzles/trainer.ts";
import { find } from "../ui/index.ts";

startTrainer(find(document, "[data-challenge]"));

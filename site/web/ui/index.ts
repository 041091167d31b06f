export { confirmDialog, copyText, openDialog, toast } from "./dialog.ts";
export { button, type Child, el, find, pause, prefersStillness, say, setAttributes, toggle } from "./dom.ts";

import "../site.ts";

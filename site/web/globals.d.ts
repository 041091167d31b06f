// What the bundler provides. Both paths are from the site's root.
declare const WORKER_PATH: string;
declare const ENGINE_PATH: string;

declare module "*.css";

declare module "dots:course" {
  const course: { text: Record<string, string>; titles: Record<string, string> };
  export default course;
}

// What `scripts/stamp` declares at the top of the service worker.
declare const RELEASE: string;
declare const FILES: string[];

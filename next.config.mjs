/** @type {import("next").NextConfig} */
export default {
  serverExternalPackages: ["better-sqlite3"],
  transpilePackages: ["shiki"],
  poweredByHeader: false,
  // Loopback gains nothing from compression.
  compress: false,
  // `npm test` runs the type checker; a user's first build need not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Otherwise Next writes into the installed package.
    isrFlushToDisk: false,
    // Loading every route first would double the wait for `rubric open`.
    preloadEntriesOnStart: false,
  },
};

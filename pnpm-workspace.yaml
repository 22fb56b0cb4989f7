packages:
  - packages/*
  - apps/*
  - bench

minimumReleaseAge: 1440

# Both ship prebuilt binaries, so nothing needs to run at install time.
allowBuilds:
  better-sqlite3: false
  esbuild: false

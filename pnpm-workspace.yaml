packages:
  - packages/*
  - apps/*

minimumReleaseAge: 1440

# Both ship prebuilt binaries, so nothing needs to run at install time.
allowBuilds:
  better-sqlite3: false
  esbuild: false

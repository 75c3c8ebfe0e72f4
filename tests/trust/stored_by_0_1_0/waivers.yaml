waivers:
  - id: OLD-TILE-TABS-ALIAS-001
    reason: "SIM-1: the wrong TPC"
  - id: "*-CSEL-READINESS-*"
    cases: ["T holds 0: *"]
    reason: "SIM-2: an empty T queue reads as zero"

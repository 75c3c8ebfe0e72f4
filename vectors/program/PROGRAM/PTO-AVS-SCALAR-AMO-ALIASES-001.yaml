id: PTO-AVS-SCALAR-AMO-ALIASES-001
summary: "PROGRAM: SWAPD aliasing, CASD aliasing"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
given: {x3: 0x7d8}
expect: {x3: 0xa265bb9fa9a220e2, memory: {0x7d8: f031152180a45f5b}}
cases:
- name: SWAPD, RegDst is SrcL
  given: {a0: 0x5b5fa480211531f0, memory: {0x7d8: e220a2a99fbb65a2}}
  run: swapd.aq [x3], a0, ->x3
- name: SWAPD, RegDst is SrcR
  given: {a0: 0x9c0, x3: 0x29bf69ee92f35100, memory: {0x9c0: f6db2199ac71962f}}
  run: swapd.aqrl [a0], x3, ->x3
  expect: {x3: 0x2f9671ac9921dbf6, memory: {0x9c0: 0051f392ee69bf29}}
- name: SWAPD, one register in every source
  given: {a0: -91, x3: 0x650, memory: {0x650: b2805f0428229727}}
  run: swapd.aqrlf [x3], x3, ->a0
  expect: {a0: 0x27972228045f80b2, memory: {0x650: 5006000000000000}}
- name: CASD, RegDst is SrcL
  given: {a0: 0xa265bb9fa9a220e2, a1: 0x5b5fa480211531f0, memory: {0x7d8: e220a2a99fbb65a2}}
  run: casd.aq [x3], a0, a1, ->x3
- name: CASD, RegDst is SrcR
  given: {a0: 0x588, a1: 0x92f351002f9671ac, x3: 0x9921dbf63973cc89, memory: {0x588: 89cc7339f6db2199}}
  run: casd.aqrl [a0], x3, a1, ->x3
  expect: {memory: {0x588: ac71962f0051f392}}
- name: CASD, RegDst is SrcD
  given: {a0: 0x4f8, a1: 0x3faa4004b65799cd, x3: 0x27972228045f80b2, memory: {0x4f8: cd9957b60440aa3f}}
  run: casd.aqrl [a0], a1, x3, ->x3
  expect: {x3: 0x3faa4004b65799cd, memory: {0x4f8: b2805f0428229727}}

id: PTO-AVS-TILE-TESTTILEMEMORYCOMPLETIONANDRESTART-EXECUTION-001
summary: "PROGRAM: TLOAD rollback, TSTORE rollback"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A bundle that faults in memory takes nothing, and undoes no other
given: {a0: 0x413, a1: 4, tile_capacity: 512}
expect: {fault: DataAlignment, address: 0x413}
cases:
- name: TLOAD, local, a misaligned base
  breaks: access-aligned
  given: {memory: {0x410: a5a5133fa5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, Shared, again with the base mended
  tags: [tile-capacity]
  given: {a0: 0x416, memory: {0x414: a5a5b4d4a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U16 | 54452}}
- name: TSTORE, local, a misaligned base
  breaks: access-aligned
  given: {memory: {0x410: a5a5a5a5a5a5}, tiles: {T#1: U16 | 16147}}
  run: BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, SPART, a misaligned base
  breaks: access-aligned
  given: {a0: 0x427, memory: {0x424: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 57490}}
  run: BSTART.TSTORE.SPART U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {fault: DataAlignment, address: 0x427}

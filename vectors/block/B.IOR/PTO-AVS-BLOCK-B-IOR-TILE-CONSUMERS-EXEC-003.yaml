id: PTO-AVS-BLOCK-B-IOR-TILE-CONSUMERS-EXEC-003
summary: "B.IOR: consumers"
instruction: B.IOR
origin: avs fill, with the model's results
rule: The GPRs of B.IOR reach the operations of every engine that reads them
cases:
- name: TCI
  given: {a0: 0x421bffa94b05ffc8, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | -56 -57 -58}}
- name: TTRI
  given: {a0: 1, a1: 1}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 0 1 1 | 0 0 1}}
- name: TSUBS
  given: {a0: 0x281e92da4b7fffe3, tiles: {T#1: S16 | -25 -43 -5 | 56 -22 -42}}
  run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 4 -14 24 | 85 7 -13}}
- name: TLOAD
  given: {a0: 0x43a, a1: 8, memory: {0x438: a5a51b00f1ff0800 a5a52800ceff2100 a5a5}}
  run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 27 -15 8 | 40 -50 33}}
- name: TSTORE
  given: {a0: 0x422, a1: 8, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -18 -32 -6 | 22 -33 49}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x422: eeffe0fffaffa5a5 1600dfff3100}}
- name: TSORT in direction 0
  given: {tiles: {T#1: FP16 | -3.5 1.75 2 | -3 2.5 0.75}}
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {U#1: FP16 | -3.5 1.75 2 | -3 0.75 2.5, M#1: U32 shape=16x4 | 0 1 2 | 0 2 1}}
- name: TSORT in direction 1
  given: {a0: 1, tiles: {T#1: FP16 | 3 -2 3.5 | 1.25 1.75 0.5}}
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {U#1: FP16 | 3 -2 3.5 | 1.75 1.25 0.5, M#1: U32 shape=16x4 | 0 1 0 | 1 0 0}}

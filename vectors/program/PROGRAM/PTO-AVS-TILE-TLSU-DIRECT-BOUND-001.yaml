id: PTO-AVS-TILE-TLSU-DIRECT-BOUND-001
summary: "PROGRAM: TLOAD nibbles, TSTORE nibbles"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each row starts at a whole byte, and an even column is the low half of its byte
given: {a0: 0x411, a1: 5}
cases:
- name: TLOAD, local, odd rows apart
  given: {memory: {0x410: a5c4f2aaa5a5ebd7 a8a5a51562a4a5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 | 4 12 2 15 10 | 11 14 7 13 8 | 5 1 2 6 4}}
- name: TLOAD, Shared, odd rows apart
  given: {a0: 0x407, memory: {0x406: a5ef59a4a5a5312d afa5a58a79aba5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U4X2 | 15 14 9 5 4 | 1 3 13 2 15 | 10 8 9 7 11}}
- name: TLOAD, CUBE, odd rows apart
  given: {a0: 0x41d, memory: {0x41c: a51de3a5a5a5897f aba5a5cae3a9a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 pad=0 | 13 1 3 14 5 | 9 8 15 7 11 | 10 12 3 14 9}}
- name: TSTORE, local, odd rows apart
  given: {memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 4 12 2 15 10 | 11 14 7 13 8 | 5 1 2 6 4}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x411: c4f2aaa5a5ebd7a8 a5a51562a4}}
- name: TSTORE, Shared, odd rows apart
  given: {a0: 0x407, memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {S37: U4X2 pad=5 | 15 14 9 5 4 | 1 3 13 2 15 | 10 8 9 7 11}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x407: ef59a4a5a5312daf a5a58a79ab}}
- name: TSTORE, CUBE, odd rows apart
  given: {a0: 0x41d, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 | 13 1 3 14 5 | 9 8 15 7 11 | 10 12 3 14 9}}
  run: BSTART.TSTORE U4X2; B.DATR M162ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: 1de3a5a5a5897fab a5a5cae3a9}}

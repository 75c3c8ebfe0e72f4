id: PTO-AVS-BLOCK-MSCATTER-DUP-001
summary: "BSTART.MSCATTER: rivals"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
rule: Of the active lanes that share an address, any one wins, whole
given: {a0: 0x400, memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {U#1: U32 | 8 0 8 8}}
cases:
- name: not atomic
  given: {tiles: {T#1: U32 | 0x5667b41f 0xaa2bb2c0 0x7961cf10 0x71ba3c14}}
  run: BSTART.MSCATTER U32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect:
  - {memory: {0x400: c0b22baaa5a5a5a5 143cba71}}
  - {memory: {0x400: c0b22baaa5a5a5a5 1fb46756}}
  - {memory: {0x400: c0b22baaa5a5a5a5 10cf6179}}
- name: atomic
  given: {tiles: {T#1: U32 | 0xe859c95a 0xb6b58726 0xacf39645 0x30461f4a}}
  run: BSTART.MSCATTER U32; C.B.DIMI 4, 1, 4; B.CATR atomic; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect:
  - {memory: {0x400: 2687b5b6a5a5a5a5 4a1f4630}}
  - {memory: {0x400: 2687b5b6a5a5a5a5 5ac959e8}}
  - {memory: {0x400: 2687b5b6a5a5a5a5 4596f3ac}}

id: PTO-AVS-BLOCK-MSCATTER-MASK-DUP-001
summary: "BSTART.MSCATTER.MASK: rivals"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
rule: Of the active lanes that share an address, any one wins, whole
given: {a0: 0x400, tiles: {U#1: U32 | 4 4 4, M#1: PRED shape=1x4 | 1 1 1 0}}
run: BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
cases:
- name: not atomic
  given: {memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x258f49c6 0xd4cdd0e4 0x65696b25 0x224d3342, U#1: U32 | 8 0 8 8}}
  run: BSTART.MSCATTER.MASK U32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect:
  - {memory: {0x400: e4d0cdd4a5a5a5a5 256b6965}}
  - {memory: {0x400: e4d0cdd4a5a5a5a5 c6498f25}}
- name: atomic
  given: {memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x229ddcc4 0x0fa7a49c 0x35e15d59 0xd89c703d, U#1: U32 | 8 0 8 8}}
  run: BSTART.MSCATTER.MASK U32; C.B.DIMI 4, 1, 4; B.CATR atomic; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect:
  - {memory: {0x400: 9ca4a70fa5a5a5a5 595de135}}
  - {memory: {0x400: 9ca4a70fa5a5a5a5 c4dc9d22}}
- name: only lane 0 active
  given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0xf3e53a9b 0x2e0b739d 0xca95c713, M#1: PRED shape=1x4 | 1 0 0}}
  expect: {memory: {0x404: 9b3ae5f3}}
- name: only lane 1 active
  given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x2aaedb79 0x4ee5c4c0 0x8d9c2f94, M#1: PRED shape=1x4 | 0 1 0}}
  expect: {memory: {0x404: c0c4e54e}}
- name: only lane 2 active
  given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x3aed8124 0x4f5c7af6 0x5555ddaa, M#1: PRED shape=1x4 | 0 0 1}}
  expect: {memory: {0x404: aadd5555}}

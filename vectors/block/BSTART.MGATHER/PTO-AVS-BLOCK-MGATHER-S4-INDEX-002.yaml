id: PTO-AVS-BLOCK-MGATHER-S4-INDEX-002
summary: "BSTART.MGATHER: index types"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: An index of any integer type is extended as its type says, and used at its full width
given: {a0: 0x439, tiles: {T#1: S4X2 | 7}}
run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: FP16 pad=0 | snan}}
cases:
- name: S4X2, the greatest indices, of U8
  given: {memory: {0x43f: a583a5}}
  expect: {tiles: {U#1: U8 pad=0 | 131}}
- name: S4X2, the least indices, of U8
  given: {a0: 0x447, memory: {0x43f: a579a5}, tiles: {T#1: S4X2 | -7}}
  expect: {tiles: {U#1: U8 pad=0 | 121}}
- name: S4X2, the greatest indices, of FP16
  given: {memory: {0x43e: a5a5017ca5a5}}
  run: &run1 BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S4X2, the least indices, of FP16
  given: {a0: 0x447, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: S4X2 | -7}}
  run: *run1
- name: S4X2, the greatest indices, of FP32
  given: {memory: {0x43c: a5a5a5a50100807f a5a5a5a5}}
  run: &run2 BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: S4X2, the least indices, of FP32
  given: {a0: 0x447, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: S4X2 | -7}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: S4X2, the greatest indices, of U64
  given: {memory: {0x438: a5a5a5a5a5a5a5a5 b2880b2425482582 a5a5a5a5a5a5a5a5}}
  run: &run3 BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 0x82254825240b88b2}}
- name: S4X2, the least indices, of U64
  given: {a0: 0x447, memory: {0x438: a5a5a5a5a5a5a5a5 2d193fb27a3787a4 a5a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | -7}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xa487377ab23f192d}}
- name: S4X2, four lanes in two bytes
  given: {a0: 0x410, memory: {0x409: a5d9a50000a51ca5 5da5000000a565a5}, tiles: {T#1: S4X2 shape=16x16 valid=1x4 | 1 -6 7 -1 | -6 _ _ _ | 7 _ _ _ | -1 _ _ _}}
  run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 93 217 101 28}}

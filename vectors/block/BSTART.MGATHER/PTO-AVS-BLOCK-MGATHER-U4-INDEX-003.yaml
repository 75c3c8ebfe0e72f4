id: PTO-AVS-BLOCK-MGATHER-U4-INDEX-003
summary: "BSTART.MGATHER: index types"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: An index of any integer type is extended as its type says, and used at its full width
given: {a0: 0x431, tiles: {T#1: U4X2 | 15}}
run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: FP16 pad=0 | snan}}
cases:
- name: U4X2, the greatest indices, of U8
  given: {memory: {0x43f: a514a5}}
  expect: {tiles: {U#1: U8 pad=0 | 20}}
- name: U4X2, the least indices, of U8
  given: {a0: 0x43f, memory: {0x43f: a534a5}, tiles: {T#1: U4X2 | 1}}
  expect: {tiles: {U#1: U8 pad=0 | 52}}
- name: U4X2, the greatest indices, of FP16
  given: {memory: {0x43e: a5a5017ca5a5}}
  run: &run1 BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U4X2, the least indices, of FP16
  given: {a0: 0x43f, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: U4X2 | 1}}
  run: *run1
- name: U4X2, the greatest indices, of FP32
  given: {memory: {0x43c: a5a5a5a50100807f a5a5a5a5}}
  run: &run2 BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: U4X2, the least indices, of FP32
  given: {a0: 0x43f, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: U4X2 | 1}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: U4X2, the greatest indices, of U64
  given: {memory: {0x438: a5a5a5a5a5a5a5a5 87b17bdaa3db462b a5a5a5a5a5a5a5a5}}
  run: &run3 BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 0x2b46dba3da7bb187}}
- name: U4X2, the least indices, of U64
  given: {a0: 0x43f, memory: {0x438: a5a5a5a5a5a5a5a5 55d1eff577784c39 a5a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 1}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x394c7877f5efd155}}
- name: U4X2, four lanes in two bytes
  given: {a0: 0x410, memory: {0x411: a5eca50000a571a5 97a5000000a5e0a5}, tiles: {T#1: U4X2 shape=16x16 valid=1x4 | 9 2 15 7 | 2 _ _ _ | 15 _ _ _ | 7 _ _ _}}
  run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 151 236 224 113}}

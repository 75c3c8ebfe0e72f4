id: PTO-AVS-BLOCK-MSCATTER-PACKED-001
summary: "BSTART.MSCATTER: types"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
rule: The operation takes just its own types
given: {a0: 0x41d, tiles: {U#1: U32 | 3 2}}
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0x4e8, memory: {0x4e8: (a5)*40}, tiles: {T#1: FP64 | 1.25 1.75, U#1: U32 | 24 8}}
  run: BSTART.MSCATTER FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x4f0: 000000000000fc3f, 0x500: 000000000000f43f}}
- name: ordinary FP32
  given: {a0: 0x474, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | 0.75 3, U#1: U32 | 8 12}}
  run: BSTART.MSCATTER FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x47c: 0000403f00004040}}
- name: ordinary TF32
  given: {a0: 0x444, memory: {0x440: (a5)*24}, tiles: {T#1: TF32 | -1.5 1.25, U#1: U32 | 0 12}}
  run: BSTART.MSCATTER TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x444: 0000c0bf, 0x450: 0000a03f}}
- name: ordinary HF32
  given: {a0: 0x44c, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 2.5 -3.5, U#1: U32 | 0 8}}
  run: BSTART.MSCATTER HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x44c: 00002040a5a5a5a5 000060c0}}
- name: ordinary FP16
  given: {a0: 0x40e, memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: FP16 | 2 1.25, U#1: U32 | 2 6}}
  run: BSTART.MSCATTER FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x410: 0040a5a5003d}}
- name: ordinary BF16
  given: {a0: 0x432, memory: {0x432: a5a5a5a5a5a5a5a5}, tiles: {T#1: BF16 | -2 -2.5, U#1: U32 | 2 4}}
  run: BSTART.MSCATTER BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x434: 00c020c0}}
- name: ordinary HiF8
  given: {a0: 0x41b, memory: {0x41a: a5a5a5a5a5a5}, tiles: {T#1: HiF8 | -2.5 1.75, U#1: U32 | 3 0}}
  run: BSTART.MSCATTER HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: 0ea5a592}}
- name: ordinary E4M3
  given: {a0: 0x417, memory: {0x417: a5a5a5a5}, tiles: {T#1: E4M3 | -2 -1.25, U#1: U32 | 1 2}}
  run: BSTART.MSCATTER E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x418: c0ba}}
- name: ordinary E5M2
  given: {memory: {0x41c: a5a5a5a5}, tiles: {T#1: E5M2 | 0.75 1.25, U#1: U32 | 0 1}}
  run: BSTART.MSCATTER E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: 3a3d}}
- name: ordinary E3M2
  given: {a0: 0x40d, memory: {0x40d: a5a5a5a5}, tiles: {T#1: E3M2 | 1.75 -0.5, U#1: U32 | 2 1}}
  run: BSTART.MSCATTER E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40e: 280f}}
- name: ordinary E2M3
  given: {memory: {0x41d: a5a5a5a5a5}, tiles: {T#1: E2M3 | -3 -1.75, U#1: U32 | 1 3}}
  run: BSTART.MSCATTER E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41e: 34a52e}}
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x41b, memory: {0x41a: a5a5a5a5a5a5}, tiles: {T#1: E2M1X2 | 1.5 -2, U#1: U32 | 3 0}}
  run: BSTART.MSCATTER E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x417, memory: {0x418: a5a5a5a5}, tiles: {T#1: E1M2X2 | -1.75 1.75}}
  run: BSTART.MSCATTER E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- name: ordinary E8M0
  given: {a0: 0x409, memory: {0x40a: a5a5a5a5}, tiles: {T#1: E8M0 | 4 4}}
  run: BSTART.MSCATTER E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: 8181}}
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x407, memory: {0x406: a5a5a5a5}, tiles: {T#1: HiF4X2 | 1.75 -1.5, U#1: U32 | 1 0}}
  run: BSTART.MSCATTER HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- name: ordinary S64
  given: {a0: 0x488, memory: {0x488: (a5)*40}, tiles: {T#1: S64 | 21 44, U#1: U32 | 24 8}}
  run: BSTART.MSCATTER S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x490: 2c00000000000000, 0x4a0: 1500000000000000}}
- name: ordinary S32
  given: {a0: 0x424, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | 33 30, U#1: U32 | 0 4}}
  run: BSTART.MSCATTER S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x424: 210000001e000000}}
- name: ordinary S16
  given: {a0: 0x43a, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | -58 -39, U#1: U32 | 4 6}}
  run: BSTART.MSCATTER S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43e: c6ffd9ff}}
- name: ordinary S8
  given: {a0: 0x407, memory: {0x407: a5a5a5a5}, tiles: {T#1: S8 | 17 44, U#1: U32 | 2 1}}
  run: BSTART.MSCATTER S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x408: 2c11}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x419, memory: {0x418: a5a5a5a5}, tiles: {T#1: S4X2 | 5 6, U#1: U32 | 0 1}}
  run: BSTART.MSCATTER S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- name: ordinary U64
  given: {a0: 0x478, memory: {0x470: (a5)*32}, tiles: {T#1: U64 | 27 58, U#1: U32 | 8 0}}
  run: BSTART.MSCATTER U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x478: 3a00000000000000 1b00000000000000}}
- name: ordinary U32
  given: {a0: 0x454, memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 49 20, U#1: U32 | 12 8}}
  run: BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x45c: 1400000031000000}}
- name: ordinary U16
  given: {a0: 0x40e, memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 34 43, U#1: U32 | 2 6}}
  run: BSTART.MSCATTER U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x410: 2200a5a52b00}}
- name: ordinary U8
  given: {a0: 0x41f, memory: {0x420: a5a5a5a5}, tiles: {T#1: U8 | 51 49}}
  run: BSTART.MSCATTER U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x421: 3133}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {memory: {0x41e: a5a5a5a5}, tiles: {T#1: U4X2 | 12 7}}
  run: BSTART.MSCATTER U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP

id: PTO-AVS-BLOCK-MSCATTER-MASK-PACKED-001
summary: "BSTART.MSCATTER.MASK: types"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
rule: The operation takes just its own types
given: {a0: 0x401, tiles: {U#1: U32 | 0 8, M#1: PRED shape=1x2 | 0 1}}
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0x4d8, memory: {0x4d0: (a5)*32}, tiles: {T#1: FP64 | 3.5 0.5}}
  run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x4e0: 000000000000e03f}}
- name: ordinary FP32
  given: {a0: 0x42c, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | 2 -1.75, U#1: U32 | 12 8}}
  run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x434: 0000e0bf}}
- name: ordinary TF32
  given: {a0: 0x404, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: TF32 | -1.75 1.25, U#1: U32 | 0 4}}
  run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x408: 0000a03f}}
- name: ordinary HF32
  given: {a0: 0x414, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: HF32 | -2 1.25, U#1: U32 | 12 8}}
  run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41c: 0000a03f}}
- name: ordinary FP16
  given: {a0: 0x416, memory: {0x416: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | -0.5 -1.25, U#1: U32 | 2 4}}
  run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41a: 00bd}}
- name: ordinary BF16
  given: {a0: 0x426, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: BF16 | -1.75 1.25, U#1: U32 | 4 0}}
  run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x426: a03f}}
- name: ordinary HiF8
  given: {a0: 0x403, memory: {0x403: a5a5a5a5a5}, tiles: {T#1: HiF8 | 1.5 2.5, U#1: U32 | 1 3}}
  run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x406: 12}}
- name: ordinary E4M3
  given: {a0: 0x409, memory: {0x408: a5a5a5a5a5}, tiles: {T#1: E4M3 | -0.75 2, U#1: U32 | 0 2}}
  run: BSTART.MSCATTER.MASK E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: 40}}
- name: ordinary E5M2
  given: {memory: {0x400: a5a5a5a5a5a5}, tiles: {T#1: E5M2 | 3 1.25, U#1: U32 | 0 3}}
  run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x404: 3d}}
- name: ordinary E3M2
  given: {memory: {0x401: a5a5a5a5}, tiles: {T#1: E3M2 | -2.5 1.75, U#1: U32 | 1 2}}
  run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x403: 0f}}
- name: ordinary E2M3
  given: {a0: 0x41b, memory: {0x41a: a5a5a5a5a5}, tiles: {T#1: E2M3 | -3 2, U#1: U32 | 2 0}}
  run: BSTART.MSCATTER.MASK E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: 10}}
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {memory: {0x400: a5a5a5a5a5}, tiles: {T#1: E2M1X2 | -1 -1.5, U#1: U32 | 2 0}}
  run: BSTART.MSCATTER.MASK E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {memory: {0x401: a5a5a5a5}, tiles: {T#1: E1M2X2 | 1.75 0.5, U#1: U32 | 2 1}}
  run: BSTART.MSCATTER.MASK E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- name: ordinary E8M0
  given: {a0: 0x413, memory: {0x413: a5a5a5a5}, tiles: {T#1: E8M0 | 2 1, U#1: U32 | 2 1}}
  run: BSTART.MSCATTER.MASK E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: 7f}}
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x41f, memory: {0x41f: a5a5a5a5a5}, tiles: {T#1: HiF4X2 | 1.75 -1.75, U#1: U32 | 1 3}}
  run: BSTART.MSCATTER.MASK HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- name: ordinary S64
  given: {a0: 0x4a8, memory: {0x4b0: (a5)*32}, tiles: {T#1: S64 | 56 -11, U#1: U32 | 24 16}}
  run: BSTART.MSCATTER.MASK S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x4b8: f5ffffffffffffff}}
- name: ordinary S32
  given: {a0: 0x43c, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 29 -47, U#1: U32 | 8 0}}
  run: BSTART.MSCATTER.MASK S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43c: d1ffffff}}
- name: ordinary S16
  given: {a0: 0x412, memory: {0x412: a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | -12 -43, U#1: U32 | 4 2}}
  run: BSTART.MSCATTER.MASK S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: d5ff}}
- name: ordinary S8
  given: {a0: 0x40f, memory: {0x40e: a5a5a5a5a5a5}, tiles: {T#1: S8 | -27 -41, U#1: U32 | 0 3}}
  run: BSTART.MSCATTER.MASK S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x412: d7}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x419, memory: {0x41a: a5a5a5a5}, tiles: {T#1: S4X2 | -6 5, U#1: U32 | 3 2}}
  run: BSTART.MSCATTER.MASK S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- name: ordinary U64
  given: {a0: 0x4c8, memory: {0x4c0: (a5)*32}, tiles: {T#1: U64 | 36 26}}
  run: BSTART.MSCATTER.MASK U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x4d0: 1a00000000000000}}
- name: ordinary U32
  given: {a0: 0x44c, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 36 41, U#1: U32 | 8 0}}
  run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x44c: 29000000}}
- name: ordinary U16
  given: {a0: 0x436, memory: {0x436: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 52 6, U#1: U32 | 2 4}}
  run: BSTART.MSCATTER.MASK U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43a: 0600}}
- name: ordinary U8
  given: {a0: 0x403, memory: {0x402: a5a5a5a5}, tiles: {T#1: U8 | 16 58, U#1: U32 | 0 1}}
  run: BSTART.MSCATTER.MASK U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x404: 3a}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x41b, memory: {0x41a: a5a5a5a5}, tiles: {T#1: U4X2 | 11 5, U#1: U32 | 0 1}}
  run: BSTART.MSCATTER.MASK U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP

id: PTO-AVS-BLOCK-MGATHER-MASK-PACKED-001
summary: "BSTART.MGATHER.MASK: types"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
rule: The operation takes just its own types
given: {a0: 0x41f, tiles: {T#1: U32 | 3 1, U#1: PRED shape=1x2 | 0 1}}
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0x418, memory: {0x410: a5a5a5a5a5a5a5a5 000000000000f43f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 00000000000000c0 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 24 0}}
  run: BSTART.MGATHER.MASK FP64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 pad=0 | 0 1.25}}
- name: ordinary FP32
  given: {a0: 0x40c, memory: {0x408: a5a5a5a50000e03f a5a5a5a5000060c0 a5a5a5a5}, tiles: {T#1: U32 | 0 8}}
  run: BSTART.MGATHER.MASK FP32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 pad=0 | 0 -3.5}}
- name: ordinary TF32
  given: {a0: 0x40c, memory: {0x40c: a5a5a5a500004040 000020c0a5a5a5a5}, tiles: {T#1: U32 | 8 4}}
  run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 pad=0 | 0 3}}
- name: ordinary HF32
  given: {a0: 0x43c, memory: {0x440: a5a5a5a50000e03f 00006040a5a5a5a5}, tiles: {T#1: U32 | 8 12}}
  run: BSTART.MGATHER.MASK HF32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0 | 0 3.5}}
- name: ordinary FP16
  given: {a0: 0x40e, memory: {0x40e: a5a5003da5a500b8 a5a5}, tiles: {T#1: U32 | 6 2}}
  run: BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 pad=0 | 0 1.25}}
- name: ordinary BF16
  given: {a0: 0x40e, memory: {0x40e: a5a5403fa5a5e0bf a5a5}, tiles: {T#1: U32 | 6 2}}
  run: BSTART.MGATHER.MASK BF16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=0 | 0 0.75}}
- name: ordinary HiF8
  given: {memory: {0x41e: a5988aa5}, tiles: {T#1: U32 | 1 0}}
  run: BSTART.MGATHER.MASK HiF8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HiF8 pad=0 | 0 -0.5}}
- name: ordinary E4M3
  given: {memory: {0x41f: a5c2a544a5}}
  run: BSTART.MGATHER.MASK E4M3; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 pad=0 | 0 -2.5}}
- name: ordinary E5M2
  given: {a0: 0x409, memory: {0x408: a541a5bda5}, tiles: {T#1: U32 | 2 0}}
  run: BSTART.MGATHER.MASK E5M2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=0 | 0 2.5}}
- name: ordinary E3M2
  given: {a0: 0x407, memory: {0x406: a52ea5a52da5}, tiles: {T#1: U32 | 0 3}}
  run: BSTART.MGATHER.MASK E3M2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E3M2 pad=0 | 0 -1.25}}
- name: ordinary E2M3
  given: {a0: 0x41b, memory: {0x41a: a52ea5a526a5}, tiles: {T#1: U32 | 3 0}}
  run: BSTART.MGATHER.MASK E2M3; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E2M3 pad=0 | 0 -1.75}}
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {memory: {0x41f: a5040ca5}, tiles: {T#1: U32 | 2 1}}
  run: BSTART.MGATHER.MASK E2M1X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x407, memory: {0x407: a50aa50fa5}}
  run: BSTART.MGATHER.MASK E1M2X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E8M0
  given: {a0: 0x417, memory: {0x417: a57f80a5}, tiles: {T#1: U32 | 2 1}}
  run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E8M0 pad=6e-39 | 6e-39 1}}
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x403, memory: {0x402: a50e0aa5}, tiles: {T#1: U32 | 1 0}}
  run: BSTART.MGATHER.MASK HiF4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {a0: 0x498, memory: {0x490: a5a5a5a5a5a5a5a5 cdffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 2f00000000000000 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 0 24}}
  run: BSTART.MGATHER.MASK S64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0 | 0 47}}
- name: ordinary S32
  given: {a0: 0x414, memory: {0x410: a5a5a5a534000000 a5a5a5a518000000 a5a5a5a5}, tiles: {T#1: U32 | 8 0}}
  run: BSTART.MGATHER.MASK S32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0 | 0 52}}
- name: ordinary S16
  given: {a0: 0x426, memory: {0x424: a5a50900a5a5f9ff a5a5}, tiles: {T#1: U32 | 4 0}}
  run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=0 | 0 9}}
- name: ordinary S8
  given: {a0: 0x401, memory: {0x400: a5dfa510a5}, tiles: {T#1: U32 | 0 2}}
  run: BSTART.MGATHER.MASK S8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=0 | 0 16}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {memory: {0x41f: a50aa504a5}}
  run: BSTART.MGATHER.MASK S4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {a0: 0x438, memory: {0x440: a5a5a5a5a5a5a5a5 1300000000000000 2800000000000000 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 24 16}}
  run: BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0 | 0 19}}
- name: ordinary U32
  given: {a0: 0x42c, memory: {0x42c: a5a5a5a52b000000 a5a5a5a525000000 a5a5a5a5}, tiles: {T#1: U32 | 4 12}}
  run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 0 37}}
- name: ordinary U16
  given: {a0: 0x40e, memory: {0x40c: a5a50c00a5a51100 a5a5}, tiles: {T#1: U32 | 4 0}}
  run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 0 12}}
- name: ordinary U8
  given: {a0: 0x419, memory: {0x418: a502a5a509a5}, tiles: {T#1: U32 | 3 0}}
  run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 0 2}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x40d, memory: {0x40c: a507a5a50ba5}, tiles: {T#1: U32 | 0 3}}
  run: BSTART.MGATHER.MASK U4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

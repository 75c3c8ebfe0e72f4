id: PTO-AVS-TILE-TSUBS-TYPES-001
summary: "TSUBS: types"
instruction: TSUBS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {a0: 0xbfe0000000000000, tiles: {T#1: FP64 | -2 -1.25}}
  run: BSTART.VEC TSUBS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -1.5 -0.75}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {a0: 0x7c7e6a3dbf000000, tiles: {T#1: FP32 | -3 3.5}}
  run: BSTART.VEC TSUBS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -2.5 4}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {a0: 0x43a6e137bf000000, tiles: {T#1: TF32 | 1.5 -2}}
  run: BSTART.VEC TSUBS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 2 -1.5}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {a0: 0x25b2657c0400000, tiles: {T#1: HF32 | -0.75 -2}}
  run: BSTART.VEC TSUBS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 2.25 1}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {a0: 0x5a98b83a8559c000, tiles: {T#1: FP16 | -1.75 2.5}}
  run: BSTART.VEC TSUBS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 0.25 4.5}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {a0: 0xa814a39e3fbfc0, tiles: {T#1: BF16 | -0.75 -1.5}}
  run: BSTART.VEC TSUBS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 0.75 0}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x756a0b2855fdaf94, tiles: {T#1: HiF8 | 1.75 -2}}
  run: BSTART.VEC TSUBS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {a0: 0x7678a4f8f637a3c4, tiles: {T#1: E4M3 | -2 1.5}}
  run: BSTART.VEC TSUBS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 1 4.5}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {a0: 0xe1eed8873bc46f40, tiles: {T#1: E5M2 | -1.5 0.5}}
  run: BSTART.VEC TSUBS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -3.5 -1.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0x8fca166fece8d331, tiles: {T#1: E3M2 | -0.5 2}}
  run: BSTART.VEC TSUBS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xc39d32a0f09f6704, tiles: {T#1: E2M3 | -3.5 -3}}
  run: BSTART.VEC TSUBS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x4cdf2cedd060237b, tiles: {T#1: E2M1X2 | -1.5 2}}
  run: BSTART.VEC TSUBS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x8f84c96c4a2a1bb7, tiles: {T#1: E1M2X2 | 1.75 -0.75}}
  run: BSTART.VEC TSUBS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0xde376d957752df7f, tiles: {T#1: E8M0 | 2 1}}
  run: BSTART.VEC TSUBS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x5ec817ab575f31e, tiles: {T#1: HiF4X2 | 0.75 -1.5}}
  run: BSTART.VEC TSUBS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 18, tiles: {T#1: S64 | 39 52}}
  run: BSTART.VEC TSUBS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 21 34}}
- name: ordinary S32
  given: {a0: 0xae6757b100000012, tiles: {T#1: S32 | -10 16}}
  run: BSTART.VEC TSUBS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -28 -2}}
- name: ordinary S16
  given: {a0: 0x4c7b862d751fff6, tiles: {T#1: S16 | 35 -5}}
  run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 45 5}}
- name: ordinary S8
  given: {a0: 0x1efc1a6a36ad91e5, tiles: {T#1: S8 | -32 -17}}
  run: BSTART.VEC TSUBS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -5 10}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x840d085b46c1fc96, tiles: {T#1: S4X2 | 2 -3}}
  run: BSTART.VEC TSUBS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 38, tiles: {T#1: U64 | 50 54}}
  run: BSTART.VEC TSUBS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 12 16}}
- name: ordinary U32
  given: {a0: 0xdfffed470000003b, tiles: {T#1: U32 | 51 17}}
  run: BSTART.VEC TSUBS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xfffffff8 0xffffffd6}}
- name: ordinary U16
  given: {a0: 0xc4f149dd06f5002b, tiles: {T#1: U16 | 27 57}}
  run: BSTART.VEC TSUBS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 65520 14}}
- name: ordinary U8
  given: {a0: 0x85958669357bbf2f, tiles: {T#1: U8 | 59 37}}
  run: BSTART.VEC TSUBS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 12 246}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x7c5e85f37dec175b, tiles: {T#1: U4X2 | 8 14}}
  run: BSTART.VEC TSUBS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

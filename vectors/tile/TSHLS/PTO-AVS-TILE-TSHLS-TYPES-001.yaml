id: PTO-AVS-TILE-TSHLS-TYPES-001
summary: "TSHLS: types"
instruction: TSHLS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {a0: 0xc00c000000000000, tiles: {T#1: FP64 | 1.25 -2}}
  run: BSTART.VEC TSHLS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {a0: 0xe44c56b540400000, tiles: {T#1: FP32 | 0.5 1.75}}
  run: BSTART.VEC TSHLS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {a0: 0x8e48a3773fc00000, tiles: {T#1: TF32 | 2 -0.5}}
  run: BSTART.VEC TSHLS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {a0: 0x8e75230940400000, tiles: {T#1: HF32 | 1.5 2.5}}
  run: BSTART.VEC TSHLS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {a0: 0x592bc3b1385fbe00, tiles: {T#1: FP16 | 2.5 -3}}
  run: BSTART.VEC TSHLS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {a0: 0x51be7f1ebff1bf00, tiles: {T#1: BF16 | 3 -1.75}}
  run: BSTART.VEC TSHLS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x7b8977f6347ba59c, tiles: {T#1: HiF8 | 0.5 -1.25}}
  run: BSTART.VEC TSHLS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {a0: 0x13bf9c6826b41bb4, tiles: {T#1: E4M3 | 0.5 -1.5}}
  run: BSTART.VEC TSHLS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {a0: 0xb77d0ac13521cd3f, tiles: {T#1: E5M2 | -0.75 -1.5}}
  run: BSTART.VEC TSHLS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xc9c4f3c22b08390e, tiles: {T#1: E3M2 | -2 0.5}}
  run: BSTART.VEC TSHLS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xe0b5da2a8d343b2a, tiles: {T#1: E2M3 | 2 0.75}}
  run: BSTART.VEC TSHLS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x66bd816d0fa7443e, tiles: {T#1: E2M1X2 | -3 -1.5}}
  run: BSTART.VEC TSHLS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0xd8c6114bcf353e95, tiles: {T#1: E1M2X2 | 1.75 -1.25}}
  run: BSTART.VEC TSHLS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x6fd70808b352ef81, tiles: {T#1: E8M0 | 2 1}}
  run: BSTART.VEC TSHLS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x8b79379b79580117, tiles: {T#1: HiF4X2 | 1.75 1.75}}
  run: BSTART.VEC TSHLS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 29, tiles: {T#1: S64 | 10 31}}
  run: BSTART.VEC TSHLS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0x0000000140000000 0x00000003e0000000}}
- name: ordinary S32
  given: {a0: 0xc0c3776900000019, tiles: {T#1: S32 | 25 -56}}
  run: BSTART.VEC TSHLS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0x32000000 0x90000000}}
- name: ordinary S16
  given: {a0: 0xd12863c97371001e, tiles: {T#1: S16 | 21 53}}
  run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 16384 16384}}
- name: ordinary S8
  given: {a0: 0xdaae7f4652b6d918, tiles: {T#1: S8 | 45 -35}}
  run: BSTART.VEC TSHLS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 45 -35}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x19b25aadf270e8dd, tiles: {T#1: S4X2 | 3 5}}
  run: BSTART.VEC TSHLS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 39, tiles: {T#1: U64 | 35 29}}
  run: BSTART.VEC TSHLS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x0000118000000000 0x00000e8000000000}}
- name: ordinary U32
  given: {a0: 0xfbcd1f9100000012, tiles: {T#1: U32 | 42 57}}
  run: BSTART.VEC TSHLS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0x00a80000 0x00e40000}}
- name: ordinary U16
  given: {a0: 0x8f07ae931a250025, tiles: {T#1: U16 | 40 16}}
  run: BSTART.VEC TSHLS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 1280 512}}
- name: ordinary U8
  given: {a0: 0x868880edf43fc12c, tiles: {T#1: U8 | 15 21}}
  run: BSTART.VEC TSHLS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 240 80}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0xbc236ff4045e05d5, tiles: {T#1: U4X2 | 2 10}}
  run: BSTART.VEC TSHLS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

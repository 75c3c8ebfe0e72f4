id: AVS-TILE-TROWEXPANDADD-TYPES-001
summary: "TROWEXPANDADD: types"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -1.75 -3, U#1: FP64 | -2.5}}
  run: BSTART.SFU TROWEXPANDADD, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -4.25 -5.5}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1.75 3.5, U#1: FP32 | 2}}
  run: BSTART.SFU TROWEXPANDADD, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 3.75 5.5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | -0.5 0.75, U#1: TF32 | 3}}
  run: BSTART.SFU TROWEXPANDADD, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 2.5 3.75}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 2 2.5, U#1: HF32 | 0.75}}
  run: BSTART.SFU TROWEXPANDADD, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 2.75 3.25}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 2 -2.5, U#1: FP16 | -0.75}}
  run: BSTART.SFU TROWEXPANDADD, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 1.25 -3.25}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1.25 -0.75, U#1: BF16 | 3}}
  run: BSTART.SFU TROWEXPANDADD, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 4.25 2.25}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.5 -0.5, U#1: HiF8 | -2}}
  run: BSTART.SFU TROWEXPANDADD, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -2 3.5, U#1: E4M3 | -1.5}}
  run: BSTART.SFU TROWEXPANDADD, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -3.5 2}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -1.25 2, U#1: E5M2 | 1.5}}
  run: BSTART.SFU TROWEXPANDADD, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 0.25 3.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 0.75 3.5, U#1: E3M2 | -2.5}}
  run: BSTART.SFU TROWEXPANDADD, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 2 1.75, U#1: E2M3 | 3}}
  run: BSTART.SFU TROWEXPANDADD, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 0.5 -2, U#1: E2M1X2 | 1.5}}
  run: BSTART.SFU TROWEXPANDADD, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 -1.75, U#1: E1M2X2 | 1.5}}
  run: BSTART.SFU TROWEXPANDADD, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 1, U#1: E8M0 | 4}}
  run: BSTART.SFU TROWEXPANDADD, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.5 -1.75, U#1: HiF4X2 | 1.75}}
  run: BSTART.SFU TROWEXPANDADD, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -27 37, U#1: S64 | -46}}
  run: BSTART.SFU TROWEXPANDADD, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | -73 -9}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 16 -59, U#1: S32 | 48}}
  run: BSTART.SFU TROWEXPANDADD, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 64 -11}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 54 5, U#1: S16 | -55}}
  run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -1 -50}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 2 15, U#1: S8 | 21}}
  run: BSTART.SFU TROWEXPANDADD, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 23 36}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -3 -4, U#1: S4X2 | -3}}
  run: BSTART.SFU TROWEXPANDADD, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 29 12, U#1: U64 | 4}}
  run: BSTART.SFU TROWEXPANDADD, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 33 16}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 43 22, U#1: U32 | 20}}
  run: BSTART.SFU TROWEXPANDADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 63 42}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 22 15, U#1: U16 | 55}}
  run: BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 77 70}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 10 15, U#1: U8 | 18}}
  run: BSTART.SFU TROWEXPANDADD, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 28 33}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 14 7, U#1: U4X2 | 13}}
  run: BSTART.SFU TROWEXPANDADD, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

id: PTO-AVS-TILE-TPARTMUL-DTYPE-001
summary: "TPARTMUL: types"
instruction: TPARTMUL
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | 2.5 0.5, U#1: FP64 | 1.75 3.5}}
  run: BSTART.SFU TPARTMUL, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 3 -2, U#1: FP32 | -1.75 0.5}}
  run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -5.25 -1}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | 2 -1.75, U#1: TF32 shape=16x2 | -1.75}}
  run: BSTART.SFU TPARTMUL, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -0.5 -1.25, U#1: HF32 | 1.5 2.5}}
  run: BSTART.SFU TPARTMUL, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -0.5 0.75, U#1: FP16 | -2.5 -2}}
  run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 1.25 -1.5}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=32x2 | -3, U#1: BF16 | 0.5 -1.75}}
  run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | -1.5 -1.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -2.5 0.75, U#1: HiF8 shape=64x2 | 3}}
  run: BSTART.SFU TPARTMUL, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 1.5 -3.5, U#1: E4M3 | -1.75 0.75}}
  run: BSTART.SFU TPARTMUL, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | 1.5 -1.25, U#1: E5M2 | -2 -2.5}}
  run: BSTART.SFU TPARTMUL, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.5 -0.75, U#1: E3M2 shape=64x2 | 0.75}}
  run: BSTART.SFU TPARTMUL, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 shape=64x2 | 3, U#1: E2M3 | -0.75 -3}}
  run: BSTART.SFU TPARTMUL, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1.5 2, U#1: E2M1X2 shape=128x2 | 1.5}}
  run: BSTART.SFU TPARTMUL, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 shape=128x2 | -1.75, U#1: E1M2X2 | -0.5 1.75}}
  run: BSTART.SFU TPARTMUL, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 shape=64x2 | 2, U#1: E8M0 | 4 2}}
  run: BSTART.SFU TPARTMUL, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -0.75, U#1: HiF4X2 | -1.75 -1.75}}
  run: BSTART.SFU TPARTMUL, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | -23 -21, U#1: S64 | 7 58}}
  run: BSTART.SFU TPARTMUL, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S32
  given: {tiles: {T#1: S32 | -8 -59, U#1: S32 | 42 15}}
  run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -336 -885}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 52 -37, U#1: S16 | -55 34}}
  run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -2860 -1258}}
- name: ordinary S8
  given: {tiles: {T#1: S8 shape=64x2 | -51, U#1: S8 | -54 -20}}
  run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -62 -20}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 6 -5, U#1: S4X2 | -6 3}}
  run: BSTART.SFU TPARTMUL, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 32 41, U#1: U64 | 58 5}}
  run: BSTART.SFU TPARTMUL, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U32
  given: {tiles: {T#1: U32 | 29 11, U#1: U32 | 35 15}}
  run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 1015 165}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 48 15, U#1: U16 | 2 45}}
  run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 96 675}}
- name: ordinary U8
  given: {tiles: {T#1: U8 shape=64x2 | 14, U#1: U8 | 39 15}}
  run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 34 15}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 5 13, U#1: U4X2 | 6 10}}
  run: BSTART.SFU TPARTMUL, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

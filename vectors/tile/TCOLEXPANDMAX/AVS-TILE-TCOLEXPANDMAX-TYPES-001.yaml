id: AVS-TILE-TCOLEXPANDMAX-TYPES-001
summary: "TCOLEXPANDMAX: types"
instruction: TCOLEXPANDMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | 2.5 -0.5, U#1: FP64 | 1.75 -0.5}}
  run: BSTART.SFU TCOLEXPANDMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 2.5 -0.5}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -1.25 -3.5, U#1: FP32 | -2 3.5}}
  run: BSTART.SFU TCOLEXPANDMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -1.25 3.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -0.5 -0.75, U#1: TF32 | 0.5 1.25}}
  run: BSTART.SFU TCOLEXPANDMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 0.5 1.25}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | 1.25 0.75, U#1: HF32 | -1.5 0.75}}
  run: BSTART.SFU TCOLEXPANDMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 1.25 0.75}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -1.75 -1.25, U#1: FP16 | -0.75 -3.5}}
  run: BSTART.SFU TCOLEXPANDMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -0.75 -1.25}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 1.25 2.5, U#1: BF16 | 0.5 -2}}
  run: BSTART.SFU TCOLEXPANDMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 1.25 2.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 -2, U#1: HiF8 | -0.5 1.25}}
  run: BSTART.SFU TCOLEXPANDMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | 0.75 -3, U#1: E4M3 | -0.5 3.5}}
  run: BSTART.SFU TCOLEXPANDMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | 0.75 3.5}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | -0.75 2, U#1: E5M2 | -1.5 2.5}}
  run: BSTART.SFU TCOLEXPANDMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | -0.75 2.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -1.75 -1.25, U#1: E3M2 | -0.5 1.25}}
  run: BSTART.SFU TCOLEXPANDMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.25 2, U#1: E2M3 | -0.75 -2}}
  run: BSTART.SFU TCOLEXPANDMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 -1, U#1: E2M1X2 | 2 1}}
  run: BSTART.SFU TCOLEXPANDMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 -1.75, U#1: E1M2X2 | -1.75 -0.5}}
  run: BSTART.SFU TCOLEXPANDMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 1, U#1: E8M0 | 2 1}}
  run: BSTART.SFU TCOLEXPANDMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 0.5, U#1: HiF4X2 | 1.25 0.5}}
  run: BSTART.SFU TCOLEXPANDMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -35 26, U#1: S64 | 21 5}}
  run: BSTART.SFU TCOLEXPANDMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 21 26}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 28 10, U#1: S32 | -41 39}}
  run: BSTART.SFU TCOLEXPANDMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 28 39}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -47 -4, U#1: S16 | 16 55}}
  run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 16 55}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 19 -7, U#1: S8 | 13 55}}
  run: BSTART.SFU TCOLEXPANDMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 19 55}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 3 -4, U#1: S4X2 | 3 2}}
  run: BSTART.SFU TCOLEXPANDMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 58 34, U#1: U64 | 41 46}}
  run: BSTART.SFU TCOLEXPANDMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 58 46}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 32 23, U#1: U32 | 43 27}}
  run: BSTART.SFU TCOLEXPANDMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 43 27}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 52 32, U#1: U16 | 26 59}}
  run: BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 52 59}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 43 31, U#1: U8 | 33 8}}
  run: BSTART.SFU TCOLEXPANDMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 43 31}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 12 14, U#1: U4X2 | 9 5}}
  run: BSTART.SFU TCOLEXPANDMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

id: AVS-TILE-TCOLEXPANDMIN-TYPES-001
summary: "TCOLEXPANDMIN: types"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -1.5 0.75, U#1: FP64 | 2.5 0.75}}
  run: BSTART.SFU TCOLEXPANDMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -1.5 0.75}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 0.5 1.5, U#1: FP32 | -1.75 1.5}}
  run: BSTART.SFU TCOLEXPANDMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -1.75 1.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | 0.75 1.75, U#1: TF32 | 1.5 -3.5}}
  run: BSTART.SFU TCOLEXPANDMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 0.75 -3.5}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -1.75 -2.5, U#1: HF32 | -1.5 -1.25}}
  run: BSTART.SFU TCOLEXPANDMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -1.75 -2.5}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -2.5 -2, U#1: FP16 | 1.5 1.75}}
  run: BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -2.5 -2}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | -0.75 1.25, U#1: BF16 | -1.75 0.5}}
  run: BSTART.SFU TCOLEXPANDMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | -1.75 0.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 3.5 -1.5, U#1: HiF8 | -0.5 -3}}
  run: BSTART.SFU TCOLEXPANDMIN, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -0.5 1.75, U#1: E4M3 | -0.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDMIN, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -0.75 -1.75}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 2 -1.75, U#1: E5M2 | 2 -1.25}}
  run: BSTART.SFU TCOLEXPANDMIN, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 2 -1.75}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.75 2.5, U#1: E3M2 | -1.25 0.5}}
  run: BSTART.SFU TCOLEXPANDMIN, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.25 3.5, U#1: E2M3 | 0.5 1.25}}
  run: BSTART.SFU TCOLEXPANDMIN, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -4 -1, U#1: E2M1X2 | 1.5 2}}
  run: BSTART.SFU TCOLEXPANDMIN, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 -1.75, U#1: E1M2X2 | 0.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDMIN, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 1, U#1: E8M0 | 2 2}}
  run: BSTART.SFU TCOLEXPANDMIN, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.5, U#1: HiF4X2 | -1.75 -0.5}}
  run: BSTART.SFU TCOLEXPANDMIN, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 22 25, U#1: S64 | 4 14}}
  run: BSTART.SFU TCOLEXPANDMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 4 14}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -28 -35, U#1: S32 | 7 -30}}
  run: BSTART.SFU TCOLEXPANDMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -28 -35}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 10 -14, U#1: S16 | 14 -5}}
  run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 10 -14}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 35 37, U#1: S8 | 10 18}}
  run: BSTART.SFU TCOLEXPANDMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 10 18}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -2 -6, U#1: S4X2 | 4 -6}}
  run: BSTART.SFU TCOLEXPANDMIN, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 34 37, U#1: U64 | 5 13}}
  run: BSTART.SFU TCOLEXPANDMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 5 13}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 31 52, U#1: U32 | 19 41}}
  run: BSTART.SFU TCOLEXPANDMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 19 41}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 47 54, U#1: U16 | 52 51}}
  run: BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 47 51}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 8 51, U#1: U8 | 21 44}}
  run: BSTART.SFU TCOLEXPANDMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 8 44}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 13 6, U#1: U4X2 | 2 10}}
  run: BSTART.SFU TCOLEXPANDMIN, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

id: AVS-TILE-TROWEXPANDEXPDIF-TYPES-001
summary: "TROWEXPANDEXPDIF: types"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -0.5 3, U#1: FP64 | 1.25}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 3 -0.5, U#1: FP32 | 1.5}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 ulps=1 | 0x408f69ff 0x3e0a9555}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -2 -2.5, U#1: TF32 | -1.25}}
  run: BSTART.SFU TROWEXPANDEXPDIF, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -3.5 -1.5, U#1: HF32 | -2}}
  run: BSTART.SFU TROWEXPANDEXPDIF, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -2 3, U#1: FP16 | 1.25}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0.0388 5.754}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 2 1.75, U#1: BF16 | -1.5}}
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: BF16 ulps=1 | 33 25.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -0.75 -3.5, U#1: HiF8 | -2.5}}
  run: BSTART.SFU TROWEXPANDEXPDIF, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | -0.5 2, U#1: E4M3 | -1.75}}
  run: BSTART.SFU TROWEXPANDEXPDIF, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | 1.5 -0.5, U#1: E5M2 | -1.25}}
  run: BSTART.SFU TROWEXPANDEXPDIF, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 2.5 -3.5, U#1: E3M2 | -1.75}}
  run: BSTART.SFU TROWEXPANDEXPDIF, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.75 2, U#1: E2M3 | 0.75}}
  run: BSTART.SFU TROWEXPANDEXPDIF, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1.5 -2, U#1: E2M1X2 | 2}}
  run: BSTART.SFU TROWEXPANDEXPDIF, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 0.75 1.75, U#1: E1M2X2 | 1.75}}
  run: BSTART.SFU TROWEXPANDEXPDIF, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 4, U#1: E8M0 | 2}}
  run: BSTART.SFU TROWEXPANDEXPDIF, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75 -1.75, U#1: HiF4X2 | 0.5}}
  run: BSTART.SFU TROWEXPANDEXPDIF, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | -13 -18, U#1: S64 | -50}}
  run: BSTART.SFU TROWEXPANDEXPDIF, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S32 | 36 30, U#1: S32 | -25}}
  run: BSTART.SFU TROWEXPANDEXPDIF, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S16 | -10 -57, U#1: S16 | -49}}
  run: BSTART.SFU TROWEXPANDEXPDIF, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S8 | -14 -24, U#1: S8 | -12}}
  run: BSTART.SFU TROWEXPANDEXPDIF, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -6 5, U#1: S4X2 | -4}}
  run: BSTART.SFU TROWEXPANDEXPDIF, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 33 39, U#1: U64 | 43}}
  run: BSTART.SFU TROWEXPANDEXPDIF, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U32 | 34 27, U#1: U32 | 11}}
  run: BSTART.SFU TROWEXPANDEXPDIF, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U16 | 38 41, U#1: U16 | 8}}
  run: BSTART.SFU TROWEXPANDEXPDIF, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U8 | 47 39, U#1: U8 | 14}}
  run: BSTART.SFU TROWEXPANDEXPDIF, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 12 10, U#1: U4X2 | 8}}
  run: BSTART.SFU TROWEXPANDEXPDIF, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

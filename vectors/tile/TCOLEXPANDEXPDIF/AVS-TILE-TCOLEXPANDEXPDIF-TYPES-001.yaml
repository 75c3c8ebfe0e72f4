id: AVS-TILE-TCOLEXPANDEXPDIF-TYPES-001
summary: "TCOLEXPANDEXPDIF: types"
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -1.75 1.25, U#1: FP64 | -1.75 -3.5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -0.75 1.5, U#1: FP32 | -2.5 0.5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 ulps=1 | 0x40b825b5 0x402df854}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | 1.75 -3, U#1: TF32 | 2.5 -1.5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | 3 -0.75, U#1: HF32 | -3.5 -1.25}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3 -0.5, U#1: FP16 | 0.75 -2.5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0x48be 0x4764}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -3.5 1.25, U#1: BF16 | -2 0.75}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: BF16 ulps=1 | 0.223 1.65}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -0.75 -2.5, U#1: HiF8 | 2.5 -1.75}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | -1.5 1.25, U#1: E4M3 | 1.75 2.5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -1.25 2.5, U#1: E5M2 | -1.25 2}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.5 2.5, U#1: E3M2 | -0.75 -1.25}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 2 0.5, U#1: E2M3 | 0.5 1.75}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 4 3, U#1: E2M1X2 | 3 2}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.75 1.5, U#1: E1M2X2 | 1.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 1, U#1: E8M0 | 2 0.5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.5 -1.75, U#1: HiF4X2 | 1.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 36 -5, U#1: S64 | -29 36}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S32 | -20 54, U#1: S32 | -38 -37}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S16 | 34 -55, U#1: S16 | 31 -41}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S8 | -49 43, U#1: S8 | -21 -23}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -3 -6, U#1: S4X2 | -6 5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 9 26, U#1: U64 | 36 43}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U32 | 57 39, U#1: U32 | 40 42}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U16 | 12 50, U#1: U16 | 47 29}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U8 | 15 55, U#1: U8 | 21 20}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 2 5, U#1: U4X2 | 13 5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

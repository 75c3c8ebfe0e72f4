id: AVS-TILE-TROWEXPANDMIN-TYPES-001
summary: "TROWEXPANDMIN: types"
instruction: TROWEXPANDMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | 1.75 2.5, U#1: FP64 | -3}}
  run: BSTART.SFU TROWEXPANDMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -3 -3}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -2.5 -2, U#1: FP32 | -2.5}}
  run: BSTART.SFU TROWEXPANDMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -2.5 -2.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -1.25 -0.5, U#1: TF32 | -1.75}}
  run: BSTART.SFU TROWEXPANDMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | -1.75 -1.75}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | 0.5 3, U#1: HF32 | -0.75}}
  run: BSTART.SFU TROWEXPANDMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -0.75 -0.75}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -1.5 -2, U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -1.5 -2}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 3 0.5, U#1: BF16 | 2.5}}
  run: BSTART.SFU TROWEXPANDMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 2.5 0.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 1.25 0.75, U#1: HiF8 | 1.5}}
  run: BSTART.SFU TROWEXPANDMIN, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -1.25 -1.75, U#1: E4M3 | 1.25}}
  run: BSTART.SFU TROWEXPANDMIN, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -1.25 -1.75}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 3 -0.5, U#1: E5M2 | 1.25}}
  run: BSTART.SFU TROWEXPANDMIN, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 1.25 -0.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.75 1.75, U#1: E3M2 | 3.5}}
  run: BSTART.SFU TROWEXPANDMIN, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 -1.25, U#1: E2M3 | 3.5}}
  run: BSTART.SFU TROWEXPANDMIN, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 2, U#1: E2M1X2 | 2}}
  run: BSTART.SFU TROWEXPANDMIN, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.5 -0.75, U#1: E1M2X2 | 1.75}}
  run: BSTART.SFU TROWEXPANDMIN, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 4, U#1: E8M0 | 4}}
  run: BSTART.SFU TROWEXPANDMIN, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.5 1.75, U#1: HiF4X2 | 1.75}}
  run: BSTART.SFU TROWEXPANDMIN, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 13 -4, U#1: S64 | -52}}
  run: BSTART.SFU TROWEXPANDMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | -52 -52}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -36 -48, U#1: S32 | 51}}
  run: BSTART.SFU TROWEXPANDMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -36 -48}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -23 -37, U#1: S16 | -30}}
  run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -30 -37}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -6 40, U#1: S8 | 54}}
  run: BSTART.SFU TROWEXPANDMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -6 40}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -5 -2, U#1: S4X2 | 6}}
  run: BSTART.SFU TROWEXPANDMIN, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 14 3, U#1: U64 | 24}}
  run: BSTART.SFU TROWEXPANDMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 14 3}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 37 48, U#1: U32 | 50}}
  run: BSTART.SFU TROWEXPANDMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 37 48}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 8 46, U#1: U16 | 3}}
  run: BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 3 3}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 36 59, U#1: U8 | 55}}
  run: BSTART.SFU TROWEXPANDMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 36 55}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 10 9, U#1: U4X2 | 14}}
  run: BSTART.SFU TROWEXPANDMIN, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

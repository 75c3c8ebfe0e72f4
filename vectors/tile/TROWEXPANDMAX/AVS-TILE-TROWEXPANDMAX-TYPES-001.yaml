id: AVS-TILE-TROWEXPANDMAX-TYPES-001
summary: "TROWEXPANDMAX: types"
instruction: TROWEXPANDMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | 0.5 3.5, U#1: FP64 | 0.5}}
  run: BSTART.SFU TROWEXPANDMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 0.5 3.5}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -3.5 2.5, U#1: FP32 | -1.5}}
  run: BSTART.SFU TROWEXPANDMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -1.5 2.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -1.5 -3, U#1: TF32 | 1.5}}
  run: BSTART.SFU TROWEXPANDMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 1.5 1.5}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | 3.5 0.5, U#1: HF32 | 1.5}}
  run: BSTART.SFU TROWEXPANDMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 3.5 1.5}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 3 -3.5, U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 3 1.5}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | -0.75 -1.75, U#1: BF16 | 0.75}}
  run: BSTART.SFU TROWEXPANDMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 0.75 0.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.25 0.5, U#1: HiF8 | -3.5}}
  run: BSTART.SFU TROWEXPANDMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | 2 -0.75, U#1: E4M3 | -3.5}}
  run: BSTART.SFU TROWEXPANDMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | 2 -0.75}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | -0.75 -1.75, U#1: E5M2 | 1.75}}
  run: BSTART.SFU TROWEXPANDMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 1.75 1.75}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -2.5 3, U#1: E3M2 | 1.5}}
  run: BSTART.SFU TROWEXPANDMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 3.5, U#1: E2M3 | -1.5}}
  run: BSTART.SFU TROWEXPANDMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 -1.5, U#1: E2M1X2 | 2}}
  run: BSTART.SFU TROWEXPANDMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.5 -1.75, U#1: E1M2X2 | -0.5}}
  run: BSTART.SFU TROWEXPANDMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 0.5 2, U#1: E8M0 | 4}}
  run: BSTART.SFU TROWEXPANDMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -1.25, U#1: HiF4X2 | -1.75}}
  run: BSTART.SFU TROWEXPANDMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 21 58, U#1: S64 | 5}}
  run: BSTART.SFU TROWEXPANDMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 21 58}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -16 11, U#1: S32 | -27}}
  run: BSTART.SFU TROWEXPANDMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -16 11}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -13 39, U#1: S16 | 54}}
  run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 54 54}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -37 17, U#1: S8 | -40}}
  run: BSTART.SFU TROWEXPANDMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -37 17}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 4 -6, U#1: S4X2 | 2}}
  run: BSTART.SFU TROWEXPANDMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 30 39, U#1: U64 | 39}}
  run: BSTART.SFU TROWEXPANDMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 39 39}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 10 22, U#1: U32 | 19}}
  run: BSTART.SFU TROWEXPANDMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 19 22}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 21 22, U#1: U16 | 5}}
  run: BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 21 22}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 27 28, U#1: U8 | 45}}
  run: BSTART.SFU TROWEXPANDMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 45 45}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 11 3, U#1: U4X2 | 13}}
  run: BSTART.SFU TROWEXPANDMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

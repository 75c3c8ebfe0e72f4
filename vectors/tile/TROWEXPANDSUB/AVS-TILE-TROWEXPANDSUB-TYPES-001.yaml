id: AVS-TILE-TROWEXPANDSUB-TYPES-001
summary: "TROWEXPANDSUB: types"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -1.25 -2, U#1: FP64 | -1.75}}
  run: BSTART.SFU TROWEXPANDSUB, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 0.5 -0.25}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 2 1.5, U#1: FP32 | -3.5}}
  run: BSTART.SFU TROWEXPANDSUB, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 5.5 5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 3 -0.5, U#1: TF32 | 3.5}}
  run: BSTART.SFU TROWEXPANDSUB, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | -0.5 -4}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -1.25 -2.5, U#1: HF32 | -3.5}}
  run: BSTART.SFU TROWEXPANDSUB, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 2.25 1}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -1.25 3.5, U#1: FP16 | 2.5}}
  run: BSTART.SFU TROWEXPANDSUB, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -3.75 1}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1.5 -0.75, U#1: BF16 | 2}}
  run: BSTART.SFU TROWEXPANDSUB, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | -0.5 -2.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 2, U#1: HiF8 | -0.5}}
  run: BSTART.SFU TROWEXPANDSUB, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 2.5 1.25, U#1: E4M3 | -2.5}}
  run: BSTART.SFU TROWEXPANDSUB, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | 5 3.75}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -0.75 2.5, U#1: E5M2 | 0.75}}
  run: BSTART.SFU TROWEXPANDSUB, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | -1.5 1.75}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.75 0.75, U#1: E3M2 | -3}}
  run: BSTART.SFU TROWEXPANDSUB, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2 0.5, U#1: E2M3 | -3}}
  run: BSTART.SFU TROWEXPANDSUB, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1 -3, U#1: E2M1X2 | 2}}
  run: BSTART.SFU TROWEXPANDSUB, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 0.5 -1.75, U#1: E1M2X2 | 1.75}}
  run: BSTART.SFU TROWEXPANDSUB, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2, U#1: E8M0 | 0.5}}
  run: BSTART.SFU TROWEXPANDSUB, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.25 -1.75, U#1: HiF4X2 | -1.75}}
  run: BSTART.SFU TROWEXPANDSUB, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 42 -19, U#1: S64 | -53}}
  run: BSTART.SFU TROWEXPANDSUB, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 95 34}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -57 42, U#1: S32 | 24}}
  run: BSTART.SFU TROWEXPANDSUB, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -81 18}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -3 -53, U#1: S16 | 58}}
  run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -61 -111}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 41 29, U#1: S8 | 48}}
  run: BSTART.SFU TROWEXPANDSUB, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -7 -19}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -6 5, U#1: S4X2 | -4}}
  run: BSTART.SFU TROWEXPANDSUB, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 41 32, U#1: U64 | 13}}
  run: BSTART.SFU TROWEXPANDSUB, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 28 19}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 30 21, U#1: U32 | 22}}
  run: BSTART.SFU TROWEXPANDSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 8 0xffffffff}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 29 3, U#1: U16 | 35}}
  run: BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 65530 65504}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 28 23, U#1: U8 | 22}}
  run: BSTART.SFU TROWEXPANDSUB, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 6 1}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 4 12, U#1: U4X2 | 2}}
  run: BSTART.SFU TROWEXPANDSUB, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

id: AVS-TILE-TCOLEXPANDSUB-TYPES-001
summary: "TCOLEXPANDSUB: types"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -3 -1.5, U#1: FP64 | -1.5 1.25}}
  run: BSTART.SFU TCOLEXPANDSUB, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -1.5 -2.75}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 2 -3, U#1: FP32 | 0.75 -3.5}}
  run: BSTART.SFU TCOLEXPANDSUB, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 1.25 0.5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | -2 -0.75, U#1: TF32 | -3 3.5}}
  run: BSTART.SFU TCOLEXPANDSUB, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 1 -4.25}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -0.5 1.5, U#1: HF32 | -3 -0.5}}
  run: BSTART.SFU TCOLEXPANDSUB, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 2.5 2}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -2.5 -2, U#1: FP16 | 2 0.75}}
  run: BSTART.SFU TCOLEXPANDSUB, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -4.5 -2.75}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 3.5 1.5, U#1: BF16 | 2.5 -0.5}}
  run: BSTART.SFU TCOLEXPANDSUB, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 1 2}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 1.75 0.5, U#1: HiF8 | -1.75 -3}}
  run: BSTART.SFU TCOLEXPANDSUB, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -2.5 3, U#1: E4M3 | -2.5 3}}
  run: BSTART.SFU TCOLEXPANDSUB, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | 0 0}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -1.25 -1.5, U#1: E5M2 | 1.25 -2}}
  run: BSTART.SFU TCOLEXPANDSUB, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | -2.5 0.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -1.75 0.75, U#1: E3M2 | 1.75 3.5}}
  run: BSTART.SFU TCOLEXPANDSUB, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.75 -2.5, U#1: E2M3 | -1.5 2}}
  run: BSTART.SFU TCOLEXPANDSUB, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1.5 2, U#1: E2M1X2 | -2 4}}
  run: BSTART.SFU TCOLEXPANDSUB, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 -0.75, U#1: E1M2X2 | 1.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDSUB, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 2, U#1: E8M0 | 1 4}}
  run: BSTART.SFU TCOLEXPANDSUB, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.75, U#1: HiF4X2 | 1.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDSUB, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 46 -53, U#1: S64 | 10 -14}}
  run: BSTART.SFU TCOLEXPANDSUB, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 36 -39}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -32 30, U#1: S32 | -50 59}}
  run: BSTART.SFU TCOLEXPANDSUB, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 18 -29}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -15 -42, U#1: S16 | 14 -38}}
  run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -29 -4}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 6 35, U#1: S8 | 14 13}}
  run: BSTART.SFU TCOLEXPANDSUB, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -8 22}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 3 -6, U#1: S4X2 | -6 3}}
  run: BSTART.SFU TCOLEXPANDSUB, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 14 54, U#1: U64 | 2 42}}
  run: BSTART.SFU TCOLEXPANDSUB, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 12 12}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 32 36, U#1: U32 | 37 5}}
  run: BSTART.SFU TCOLEXPANDSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 0xfffffffb 31}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 53 36, U#1: U16 | 11 23}}
  run: BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 42 13}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 42 57, U#1: U8 | 32 47}}
  run: BSTART.SFU TCOLEXPANDSUB, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 10 10}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 9 4, U#1: U4X2 | 6 13}}
  run: BSTART.SFU TCOLEXPANDSUB, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

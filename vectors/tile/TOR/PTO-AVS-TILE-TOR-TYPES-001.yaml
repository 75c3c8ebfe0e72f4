id: PTO-AVS-TILE-TOR-TYPES-001
summary: "TOR: types"
instruction: TOR
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -1.25 1.75, U#1: FP64 | 3.5 2.5}}
  run: BSTART.VEC TOR, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP32 | -0.75 -0.5, U#1: FP32 | -2 -1.5}}
  run: BSTART.VEC TOR, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -3.5 -1.5, U#1: TF32 | -0.75 -2}}
  run: BSTART.VEC TOR, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -2.5 -1.75, U#1: HF32 | -0.5 -0.75}}
  run: BSTART.VEC TOR, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP16 | 1.5 -1.75, U#1: FP16 | 0.5 -1.75}}
  run: BSTART.VEC TOR, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: BF16 | -1.25 -2, U#1: BF16 | 1.25 0.75}}
  run: BSTART.VEC TOR, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -3 -3.5, U#1: HiF8 | 0.5 2}}
  run: BSTART.VEC TOR, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 1.5 1.25, U#1: E4M3 | 3.5 1.75}}
  run: BSTART.VEC TOR, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | 2 1.25, U#1: E5M2 | -0.5 -1.25}}
  run: BSTART.VEC TOR, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.5 -3, U#1: E3M2 | 2.5 -3.5}}
  run: BSTART.VEC TOR, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 3.5 -1.25, U#1: E2M3 | 0.75 2.5}}
  run: BSTART.VEC TOR, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 -2, U#1: E2M1X2 | -4 1}}
  run: BSTART.VEC TOR, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.5 -1.75, U#1: E1M2X2 | 1.75 -0.75}}
  run: BSTART.VEC TOR, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2, U#1: E8M0 | 4 1}}
  run: BSTART.VEC TOR, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.5 1.75, U#1: HiF4X2 | 0.75 -1.75}}
  run: BSTART.VEC TOR, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -7 24, U#1: S64 | 24 -16}}
  run: BSTART.VEC TOR, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | -7 -8}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -23 -17, U#1: S32 | 16 -51}}
  run: BSTART.VEC TOR, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -7 -17}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 25 17, U#1: S16 | 24 28}}
  run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 25 29}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -45 -10, U#1: S8 | -59 52}}
  run: BSTART.VEC TOR, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -41 -10}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 5 -4, U#1: S4X2 | 4 -6}}
  run: BSTART.VEC TOR, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 59 38, U#1: U64 | 33 28}}
  run: BSTART.VEC TOR, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 59 62}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 5 15, U#1: U32 | 16 30}}
  run: BSTART.VEC TOR, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 21 31}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 54 18, U#1: U16 | 57 42}}
  run: BSTART.VEC TOR, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 63 58}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 41 11, U#1: U8 | 29 38}}
  run: BSTART.VEC TOR, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 61 47}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 13 4, U#1: U4X2 | 11 2}}
  run: BSTART.VEC TOR, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

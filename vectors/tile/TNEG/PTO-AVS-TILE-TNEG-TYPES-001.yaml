id: PTO-AVS-TILE-TNEG-TYPES-001
summary: "TNEG: types"
instruction: TNEG
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -1.25 -2.5}}
  run: BSTART.VEC TNEG, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 1.25 2.5}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -1.5 -2}}
  run: BSTART.VEC TNEG, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 1.5 2}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | 3.5 1.5}}
  run: BSTART.VEC TNEG, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -3.5 -1.5}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -1.25 -0.75}}
  run: BSTART.VEC TNEG, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 1.25 0.75}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -1.5 0.5}}
  run: BSTART.VEC TNEG, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 1.5 -0.5}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | -3 2}}
  run: BSTART.VEC TNEG, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 3 -2}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2 0.75}}
  run: BSTART.VEC TNEG, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -1.5 3}}
  run: BSTART.VEC TNEG, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 1.5 -3}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 3 3.5}}
  run: BSTART.VEC TNEG, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -3 -3.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -2.5 -1.25}}
  run: BSTART.VEC TNEG, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -0.75 3}}
  run: BSTART.VEC TNEG, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 2}}
  run: BSTART.VEC TNEG, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.5 1.75}}
  run: BSTART.VEC TNEG, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2}}
  run: BSTART.VEC TNEG, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.75 1.75}}
  run: BSTART.VEC TNEG, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 32 58}}
  run: BSTART.VEC TNEG, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | -32 -58}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 55 -15}}
  run: BSTART.VEC TNEG, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -55 15}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 33 -40}}
  run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -33 40}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 39 -3}}
  run: BSTART.VEC TNEG, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -39 3}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 6 -4}}
  run: BSTART.VEC TNEG, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 19 59}}
  run: BSTART.VEC TNEG, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0xffffffffffffffed 0xffffffffffffffc5}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 34 55}}
  run: BSTART.VEC TNEG, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xffffffde 0xffffffc9}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 44 45}}
  run: BSTART.VEC TNEG, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 65492 65491}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 14 32}}
  run: BSTART.VEC TNEG, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 242 224}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 14 12}}
  run: BSTART.VEC TNEG, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

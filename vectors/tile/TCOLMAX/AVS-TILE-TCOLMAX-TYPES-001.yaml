id: AVS-TILE-TCOLMAX-TYPES-001
summary: "TCOLMAX: types"
instruction: TCOLMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -0.75 -0.5}}
  run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -0.75 -0.5}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -1.75 3.5}}
  run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -1.75 3.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -1.75 1.5}}
  run: BSTART.SFU TCOLMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -1.75 1.5}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -2.5 1.75}}
  run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | -2.5 1.75}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 0.75 -1.75}}
  run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 0.75 -1.75}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | -3.5 -0.75}}
  run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | -3.5 -0.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.25 2.5}}
  run: BSTART.SFU TCOLMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | 0.75 3.5}}
  run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0.75 3.5}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | -0.75 -1.5}}
  run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -0.75 -1.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -2.5 1.5}}
  run: BSTART.SFU TCOLMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 3 -0.5}}
  run: BSTART.SFU TCOLMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1.5 3}}
  run: BSTART.SFU TCOLMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 0.5 1.75}}
  run: BSTART.SFU TCOLMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 4}}
  run: BSTART.SFU TCOLMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -1.25}}
  run: BSTART.SFU TCOLMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 7 -3}}
  run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 7 -3}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -4 35}}
  run: BSTART.SFU TCOLMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -4 35}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -48 -13}}
  run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -48 -13}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 17 42}}
  run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 17 42}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -2 5}}
  run: BSTART.SFU TCOLMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 8 35}}
  run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 8 35}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 26 32}}
  run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 26 32}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 24 31}}
  run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 24 31}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 11 23}}
  run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 11 23}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 13 6}}
  run: BSTART.SFU TCOLMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

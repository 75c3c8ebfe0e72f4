id: AVS-TILE-TROWEXPAND-TYPES-001
summary: "TROWEXPAND: types"
instruction: TROWEXPAND
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -0.75}}
  run: BSTART.SFU TROWEXPAND, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -0.75 -0.75}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 3}}
  run: BSTART.SFU TROWEXPAND, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 3 3}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -3.5}}
  run: BSTART.SFU TROWEXPAND, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -3.5 -3.5}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | 3.5}}
  run: BSTART.SFU TROWEXPAND, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 3.5 3.5}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -2}}
  run: BSTART.SFU TROWEXPAND, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | -2 -2}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 1.75}}
  run: BSTART.SFU TROWEXPAND, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 1.75 1.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 1.25}}
  run: BSTART.SFU TROWEXPAND, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -2}}
  run: BSTART.SFU TROWEXPAND, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | -2 -2}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 1.5}}
  run: BSTART.SFU TROWEXPAND, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 1.5 1.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 2}}
  run: BSTART.SFU TROWEXPAND, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.5}}
  run: BSTART.SFU TROWEXPAND, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1.5}}
  run: BSTART.SFU TROWEXPAND, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.5}}
  run: BSTART.SFU TROWEXPAND, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2}}
  run: BSTART.SFU TROWEXPAND, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75}}
  run: BSTART.SFU TROWEXPAND, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -3}}
  run: BSTART.SFU TROWEXPAND, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | -3 -3}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -51}}
  run: BSTART.SFU TROWEXPAND, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -51 -51}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 49}}
  run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 49 49}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 13}}
  run: BSTART.SFU TROWEXPAND, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 13 13}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -3}}
  run: BSTART.SFU TROWEXPAND, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 53}}
  run: BSTART.SFU TROWEXPAND, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 53 53}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 19}}
  run: BSTART.SFU TROWEXPAND, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 19 19}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 16}}
  run: BSTART.SFU TROWEXPAND, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 16 16}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 24}}
  run: BSTART.SFU TROWEXPAND, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 24 24}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 2}}
  run: BSTART.SFU TROWEXPAND, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

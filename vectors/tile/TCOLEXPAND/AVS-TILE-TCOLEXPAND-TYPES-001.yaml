id: AVS-TILE-TCOLEXPAND-TYPES-001
summary: "TCOLEXPAND: types"
instruction: TCOLEXPAND
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -1.25 -0.5}}
  run: BSTART.SFU TCOLEXPAND, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -1.25 -0.5}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 3 1.75}}
  run: BSTART.SFU TCOLEXPAND, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 3 1.75}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | 1.75 0.5}}
  run: BSTART.SFU TCOLEXPAND, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 1.75 0.5}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -3.5 0.75}}
  run: BSTART.SFU TCOLEXPAND, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | -3.5 0.75}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -2 -0.75}}
  run: BSTART.SFU TCOLEXPAND, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | -2 -0.75}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | -1.25 -3.5}}
  run: BSTART.SFU TCOLEXPAND, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | -1.25 -3.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.75 -1.5}}
  run: BSTART.SFU TCOLEXPAND, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | 0.5 3}}
  run: BSTART.SFU TCOLEXPAND, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0.5 3}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | -0.5 -0.75}}
  run: BSTART.SFU TCOLEXPAND, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -0.5 -0.75}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 0.75 -2}}
  run: BSTART.SFU TCOLEXPAND, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 1.75 -1.5}}
  run: BSTART.SFU TCOLEXPAND, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -0.5 -4}}
  run: BSTART.SFU TCOLEXPAND, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 0.75 -1.75}}
  run: BSTART.SFU TCOLEXPAND, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2}}
  run: BSTART.SFU TCOLEXPAND, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -0.75}}
  run: BSTART.SFU TCOLEXPAND, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 47 -27}}
  run: BSTART.SFU TCOLEXPAND, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 47 -27}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 22 -45}}
  run: BSTART.SFU TCOLEXPAND, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 22 -45}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 30 43}}
  run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 30 43}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 21 -32}}
  run: BSTART.SFU TCOLEXPAND, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 21 -32}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 5 6}}
  run: BSTART.SFU TCOLEXPAND, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 52 4}}
  run: BSTART.SFU TCOLEXPAND, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 52 4}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 21 22}}
  run: BSTART.SFU TCOLEXPAND, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 21 22}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 32 49}}
  run: BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 32 49}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 6 55}}
  run: BSTART.SFU TCOLEXPAND, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 6 55}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 4 6}}
  run: BSTART.SFU TCOLEXPAND, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

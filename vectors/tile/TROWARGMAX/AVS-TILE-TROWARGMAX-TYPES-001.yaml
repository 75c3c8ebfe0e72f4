id: AVS-TILE-TROWARGMAX-TYPES-001
summary: "TROWARGMAX: types"
instruction: TROWARGMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -1.75 0.75}}
  run: BSTART.SFU TROWARGMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 1.5 -3}}
  run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -3 2.5}}
  run: BSTART.SFU TROWARGMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -1.25 1.75}}
  run: BSTART.SFU TROWARGMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 2.5 3.5}}
  run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 1}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 2 1.5}}
  run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 3 -0.75}}
  run: BSTART.SFU TROWARGMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 2.5 -1.25}}
  run: BSTART.SFU TROWARGMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -2 -1.5}}
  run: BSTART.SFU TROWARGMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -2.5 -3.5}}
  run: BSTART.SFU TROWARGMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 1.75 -0.75}}
  run: BSTART.SFU TROWARGMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -3 0.5}}
  run: BSTART.SFU TROWARGMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.25 -1.75}}
  run: BSTART.SFU TROWARGMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2}}
  run: BSTART.SFU TROWARGMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.75}}
  run: BSTART.SFU TROWARGMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 34 2}}
  run: BSTART.SFU TROWARGMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S32
  given: {tiles: {T#1: S32 | 22 35}}
  run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 1}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 55 12}}
  run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 4 49}}
  run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 1}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 2 4}}
  run: BSTART.SFU TROWARGMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 26 44}}
  run: BSTART.SFU TROWARGMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U32
  given: {tiles: {T#1: U32 | 41 59}}
  run: BSTART.SFU TROWARGMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 1}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 45 42}}
  run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 46 36}}
  run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 4 13}}
  run: BSTART.SFU TROWARGMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

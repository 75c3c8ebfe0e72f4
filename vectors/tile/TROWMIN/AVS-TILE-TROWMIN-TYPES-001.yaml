id: AVS-TILE-TROWMIN-TYPES-001
summary: "TROWMIN: types"
instruction: TROWMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -0.75 0.5}}
  run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -0.75}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 2 0.5}}
  run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 0.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -0.75 2.5}}
  run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -0.75}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -2 1.5}}
  run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | -2}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -2.5 -0.5}}
  run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | -2.5}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 3 1.5}}
  run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 1.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -2.5 1.75}}
  run: BSTART.SFU TROWMIN, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -3 1.5}}
  run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | -3}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | -2.5 2}}
  run: BSTART.SFU TROWMIN, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -2.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.5 -2.5}}
  run: BSTART.SFU TROWMIN, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 -1.5}}
  run: BSTART.SFU TROWMIN, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 0.5}}
  run: BSTART.SFU TROWMIN, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 0.5}}
  run: BSTART.SFU TROWMIN, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 4}}
  run: BSTART.SFU TROWMIN, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75 1.75}}
  run: BSTART.SFU TROWMIN, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -16 15}}
  run: BSTART.SFU TROWMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | -16}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -12 -23}}
  run: BSTART.SFU TROWMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -23}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -11 14}}
  run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -11}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -58 37}}
  run: BSTART.SFU TROWMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -58}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -6 -4}}
  run: BSTART.SFU TROWMIN, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 45 25}}
  run: BSTART.SFU TROWMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 25}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 22 42}}
  run: BSTART.SFU TROWMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 22}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 26 55}}
  run: BSTART.SFU TROWMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 26}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 22 24}}
  run: BSTART.SFU TROWMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 22}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 11 6}}
  run: BSTART.SFU TROWMIN, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

id: AVS-TILE-TCOLARGMAX-TYPES-001
summary: "TCOLARGMAX: types"
instruction: TCOLARGMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -2 1.5}}
  run: BSTART.SFU TCOLARGMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -3 3.5}}
  run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -1.5 -0.75}}
  run: BSTART.SFU TCOLARGMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | 3 1.5}}
  run: BSTART.SFU TCOLARGMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -2.5 1.25}}
  run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 1.25 -0.5}}
  run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 3.5 -3}}
  run: BSTART.SFU TCOLARGMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 1.75 3}}
  run: BSTART.SFU TCOLARGMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -3.5 -2.5}}
  run: BSTART.SFU TCOLARGMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 3.5 -2}}
  run: BSTART.SFU TCOLARGMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 0.75}}
  run: BSTART.SFU TCOLARGMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 2 -2}}
  run: BSTART.SFU TCOLARGMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 1.25}}
  run: BSTART.SFU TCOLARGMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 1}}
  run: BSTART.SFU TCOLARGMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.75}}
  run: BSTART.SFU TCOLARGMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 26 21}}
  run: BSTART.SFU TCOLARGMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S32
  given: {tiles: {T#1: S32 | 22 20}}
  run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 51 22}}
  run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 45 17}}
  run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 6 3}}
  run: BSTART.SFU TCOLARGMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 43 58}}
  run: BSTART.SFU TCOLARGMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U32
  given: {tiles: {T#1: U32 | 29 8}}
  run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 26 59}}
  run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 58 5}}
  run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 10 6}}
  run: BSTART.SFU TCOLARGMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

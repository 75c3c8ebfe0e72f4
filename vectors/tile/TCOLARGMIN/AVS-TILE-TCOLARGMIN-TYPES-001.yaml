id: AVS-TILE-TCOLARGMIN-TYPES-001
summary: "TCOLARGMIN: types"
instruction: TCOLARGMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | 0.75 -2.5}}
  run: BSTART.SFU TCOLARGMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -3.5 3}}
  run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | 1.5 2.5}}
  run: BSTART.SFU TCOLARGMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -0.5 -2}}
  run: BSTART.SFU TCOLARGMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 3.5 -1.5}}
  run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 1.75 -3.5}}
  run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 2.5}}
  run: BSTART.SFU TCOLARGMIN, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 1.5 2.5}}
  run: BSTART.SFU TCOLARGMIN, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -0.75 -1.25}}
  run: BSTART.SFU TCOLARGMIN, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.75 2}}
  run: BSTART.SFU TCOLARGMIN, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 3.5 1.5}}
  run: BSTART.SFU TCOLARGMIN, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 -1}}
  run: BSTART.SFU TCOLARGMIN, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.75 -1.75}}
  run: BSTART.SFU TCOLARGMIN, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 4}}
  run: BSTART.SFU TCOLARGMIN, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.5 -1.5}}
  run: BSTART.SFU TCOLARGMIN, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 32 21}}
  run: BSTART.SFU TCOLARGMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S32
  given: {tiles: {T#1: S32 | 29 35}}
  run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 48 53}}
  run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 45 31}}
  run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 6 5}}
  run: BSTART.SFU TCOLARGMIN, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 23 20}}
  run: BSTART.SFU TCOLARGMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U32
  given: {tiles: {T#1: U32 | 31 5}}
  run: BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 18 59}}
  run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 49 29}}
  run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 7 6}}
  run: BSTART.SFU TCOLARGMIN, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

id: AVS-TILE-TCOLMIN-TYPES-001
summary: "TCOLMIN: types"
instruction: TCOLMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | 3 0.75}}
  run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 3 0.75}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -0.5 3}}
  run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -0.5 3}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | 3.5 2}}
  run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 3.5 2}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -1.25 -3.5}}
  run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | -1.25 -3.5}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 2 -1.25}}
  run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 2 -1.25}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 3.5 -1.75}}
  run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 3.5 -1.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2.5 1.5}}
  run: BSTART.SFU TCOLMIN, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -1.25 2}}
  run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | -1.25 2}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | -0.5 -1.25}}
  run: BSTART.SFU TCOLMIN, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -0.5 -1.25}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 2.5 3.5}}
  run: BSTART.SFU TCOLMIN, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.25 -2}}
  run: BSTART.SFU TCOLMIN, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1.5 2}}
  run: BSTART.SFU TCOLMIN, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.5 -1.75}}
  run: BSTART.SFU TCOLMIN, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 4}}
  run: BSTART.SFU TCOLMIN, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75 -1.75}}
  run: BSTART.SFU TCOLMIN, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -50 59}}
  run: BSTART.SFU TCOLMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | -50 59}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -42 -40}}
  run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -42 -40}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -35 6}}
  run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -35 6}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 59 -15}}
  run: BSTART.SFU TCOLMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 59 -15}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 5 2}}
  run: BSTART.SFU TCOLMIN, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 42 3}}
  run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 42 3}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 42 6}}
  run: BSTART.SFU TCOLMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 42 6}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 51 29}}
  run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 51 29}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 2 32}}
  run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 2 32}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 11 10}}
  run: BSTART.SFU TCOLMIN, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

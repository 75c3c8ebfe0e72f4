id: AVS-TILE-TRECIP-TYPES-001
summary: "TRECIP: types"
instruction: TRECIP
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 1.5 -1.75}}
  run: BSTART.SFU TRECIP, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 | 0x3fe5555555555555 0xbfe2492492492492}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 2 -2.5}}
  run: BSTART.SFU TRECIP, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 | 0.5 -0.4}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | -0.75 0.5}}
  run: BSTART.SFU TRECIP, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 | -1.333 2}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 1.5 2}}
  run: BSTART.SFU TRECIP, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 | 0.6667 0.5}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -1.5 1.25}}
  run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 | -0.6665 0.8}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -2 2.5}}
  run: BSTART.SFU TRECIP, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | -0.5 0.4}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -3.5 -2}}
  run: BSTART.SFU TRECIP, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -2.5 -1.25}}
  run: BSTART.SFU TRECIP, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | 0xad -0.8125}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -3 -1.25}}
  run: BSTART.SFU TRECIP, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | -0.3125 -0.75}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.75 3}}
  run: BSTART.SFU TRECIP, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -0.5 -3}}
  run: BSTART.SFU TRECIP, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 2 4}}
  run: BSTART.SFU TRECIP, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 1.5}}
  run: BSTART.SFU TRECIP, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2}}
  run: BSTART.SFU TRECIP, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.75 -1.75}}
  run: BSTART.SFU TRECIP, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | -2 19}}
  run: BSTART.SFU TRECIP, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S32 | 4 16}}
  run: BSTART.SFU TRECIP, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S16 | -56 57}}
  run: BSTART.SFU TRECIP, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S8 | -59 52}}
  run: BSTART.SFU TRECIP, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 2 6}}
  run: BSTART.SFU TRECIP, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 53 59}}
  run: BSTART.SFU TRECIP, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U32 | 39 28}}
  run: BSTART.SFU TRECIP, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U16 | 57 38}}
  run: BSTART.SFU TRECIP, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U8 | 38 2}}
  run: BSTART.SFU TRECIP, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 2 11}}
  run: BSTART.SFU TRECIP, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

id: AVS-TILE-TLOG-TYPES-001
summary: "TLOG: types"
instruction: TLOG
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 2 1.25}}
  run: BSTART.SFU TLOG, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 ulps=1 | 0x3fe62e42fefa39ef 0x3fcc8ff7c79a9a22}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1.5 0.5}}
  run: BSTART.SFU TLOG, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 ulps=1 | 0x3ecf991f 0xbf317218}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 3.5 0.75}}
  run: BSTART.SFU TLOG, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 ulps=1 | 1.253 -0.2876}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 1.5 1.25}}
  run: BSTART.SFU TLOG, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 ulps=1 | 0.4055 0.22314}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 2.5 2}}
  run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.9165 0.6934}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1.5 0.75}}
  run: BSTART.SFU TLOG, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 ulps=1 | 0.40625 -0.287}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.75 2}}
  run: BSTART.SFU TLOG, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 2.5 3.5}}
  run: BSTART.SFU TLOG, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 ulps=1 | 0.9375 1.25}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 3.5 1.5}}
  run: BSTART.SFU TLOG, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 ulps=1 | 1.25 0.375}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.25 0.5}}
  run: BSTART.SFU TLOG, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 1.5 0.75}}
  run: BSTART.SFU TLOG, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1 3}}
  run: BSTART.SFU TLOG, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 1.75}}
  run: BSTART.SFU TLOG, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 1}}
  run: BSTART.SFU TLOG, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 0.75}}
  run: BSTART.SFU TLOG, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 48 35}}
  run: BSTART.SFU TLOG, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S32 | 54 19}}
  run: BSTART.SFU TLOG, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S16 | 24 18}}
  run: BSTART.SFU TLOG, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S8 | 35 11}}
  run: BSTART.SFU TLOG, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 6 3}}
  run: BSTART.SFU TLOG, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 14 30}}
  run: BSTART.SFU TLOG, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U32 | 28 40}}
  run: BSTART.SFU TLOG, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U16 | 22 29}}
  run: BSTART.SFU TLOG, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U8 | 14 31}}
  run: BSTART.SFU TLOG, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 6 11}}
  run: BSTART.SFU TLOG, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

id: PTO-AVS-TILE-STAGE4-CARRIER-TYPES-001
summary: "PROGRAM: TAND types, TEXP types"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: The operation takes just its own types
given: {tiles: {T#1: FP64 | -1.25 1.75}}
expect: {fault: TileLegality}
cases:
- name: TAND, FP64 is refused
  breaks: type-accepted
  given: {tiles: {U#1: FP64 | 1.25 0.75}}
  run: BSTART.VEC TAND, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TAND, HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2.5 -0.75, U#1: HiF8 | 3 -0.5}}
  run: BSTART.VEC TAND, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TAND, E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 0.75 -1.75, U#1: E1M2X2 | 1.75 1.25}}
  run: BSTART.VEC TAND, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TAND, ordinary S8
  given: {tiles: {T#1: S8 | -57 -52, U#1: S8 | -15 59}}
  run: BSTART.VEC TAND, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -63 8}}
- name: TEXP, ordinary FP64
  tags: [numeric-profile]
  run: BSTART.SFU TEXP, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 ulps=1 | 0x3fd25618372a584f 0x401704b6905bacbf}}
- name: TEXP, HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2 -0.75}}
  run: BSTART.SFU TEXP, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TEXP, E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 -0.75}}
  run: BSTART.SFU TEXP, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TEXP, S8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S8 | 15 59}}
  run: BSTART.SFU TEXP, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP

id: PTO-AVS-TILE-TREM-ZERO-TYPES-001
summary: "TREM: zero divisors"
instruction: TREM
origin: avs fill, with the model's results
rule: No integer divisor is zero, and a floating one may be
given: {tiles: {T#1: FP32 | 1.5 -2}}
run: BSTART.SFU TREM, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a zero of S64
  breaks: divisor-nonzero
  given: {tiles: {T#1: S64 | 21 39 50 | 45 -25 22, U#1: S64 | -10 20 -43 | 35 -48 0}}
  run: BSTART.SFU TREM, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S32
  breaks: divisor-nonzero
  given: {tiles: {T#1: S32 | 38 9 25 | -57 -50 -46, U#1: S32 | 26 -27 -38 | -5 6 0}}
  run: BSTART.SFU TREM, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S16
  breaks: divisor-nonzero
  given: {tiles: {T#1: S16 | -58 10 34 | -15 -2 -12, U#1: S16 | -6 34 57 | -39 -52 0}}
  run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S8
  breaks: divisor-nonzero
  given: {tiles: {T#1: S8 | -50 17 -47 | 14 -37 44, U#1: S8 | -22 -20 -19 | 23 -11 0}}
  run: BSTART.SFU TREM, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U64
  breaks: divisor-nonzero
  given: {tiles: {T#1: U64 | 18 29 54 | 13 35 14, U#1: U64 | 35 21 16 | 27 2 0}}
  run: BSTART.SFU TREM, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U32
  breaks: divisor-nonzero
  given: {tiles: {T#1: U32 | 2 39 34 | 32 18 36, U#1: U32 | 23 48 27 | 53 12 0}}
  run: BSTART.SFU TREM, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U16
  breaks: divisor-nonzero
  given: {tiles: {T#1: U16 | 48 33 28 | 29 25 38, U#1: U16 | 24 15 7 | 12 49 0}}
  run: BSTART.SFU TREM, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U8
  breaks: divisor-nonzero
  given: {tiles: {T#1: U8 | 10 19 18 | 44 23 6, U#1: U8 | 42 14 37 | 17 11 0}}
  run: BSTART.SFU TREM, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a floating 0
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 | 0 0}}
  expect: {flags: "invalid?", tiles: {M#1: FP32 | nan nan}}
- name: a floating -0
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 | -0 -0}}
  expect: {flags: "invalid?", tiles: {M#1: FP32 | nan nan}}

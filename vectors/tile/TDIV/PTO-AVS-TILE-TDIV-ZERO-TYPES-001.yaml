id: PTO-AVS-TILE-TDIV-ZERO-TYPES-001
summary: "TDIV: zero divisors"
instruction: TDIV
origin: avs fill, with the model's results
rule: No integer divisor is zero, and a floating one may be
given: {tiles: {T#1: FP32 | 1.5 -2}}
run: BSTART.SFU TDIV, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a zero of S64
  breaks: divisor-nonzero
  given: {tiles: {T#1: S64 | -21 31 -55 | 47 -59 50, U#1: S64 | -4 -22 -33 | 53 54 0}}
  run: BSTART.SFU TDIV, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S32
  breaks: divisor-nonzero
  given: {tiles: {T#1: S32 | -59 -52 -38 | -51 -17 35, U#1: S32 | 22 -34 54 | -36 8 0}}
  run: BSTART.SFU TDIV, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S16
  breaks: divisor-nonzero
  given: {tiles: {T#1: S16 | -55 -46 42 | -21 50 41, U#1: S16 | 49 -20 7 | 34 56 0}}
  run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S8
  breaks: divisor-nonzero
  given: {tiles: {T#1: S8 | -24 -37 -38 | -20 27 -11, U#1: S8 | 50 -11 -25 | 36 48 0}}
  run: BSTART.SFU TDIV, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U64
  breaks: divisor-nonzero
  given: {tiles: {T#1: U64 | 38 24 46 | 26 9 44, U#1: U64 | 25 44 54 | 55 45 0}}
  run: BSTART.SFU TDIV, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U32
  breaks: divisor-nonzero
  given: {tiles: {T#1: U32 | 56 8 57 | 39 59 45, U#1: U32 | 24 6 16 | 44 28 0}}
  run: BSTART.SFU TDIV, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U16
  breaks: divisor-nonzero
  given: {tiles: {T#1: U16 | 19 53 28 | 7 29 38, U#1: U16 | 8 11 4 | 30 38 0}}
  run: BSTART.SFU TDIV, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U8
  breaks: divisor-nonzero
  given: {tiles: {T#1: U8 | 38 40 33 | 30 6 15, U#1: U8 | 43 57 51 | 48 5 0}}
  run: BSTART.SFU TDIV, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a floating 0
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 | 0 0}}
  expect: {flags: "divide-by-zero?", tiles: {M#1: FP32 | inf -inf}}
- name: a floating -0
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 | -0 -0}}
  expect: {flags: "divide-by-zero?", tiles: {M#1: FP32 | -inf inf}}

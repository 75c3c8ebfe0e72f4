id: PTO-AVS-BLOCK-TROWEXPANDDIV-ZERO-001
summary: "TROWEXPANDDIV: zero divisors"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
rule: No integer divisor is zero, and a floating one may be
given: {tiles: {T#1: FP32 | 1.5 | -2}}
run: BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a zero of S64
  breaks: divisor-nonzero
  given: {tiles: {T#1: S64 | 37 10 -3 | 22 -21 -9, U#1: S64 | 35 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S32
  breaks: divisor-nonzero
  given: {tiles: {T#1: S32 | -15 37 -41 | 23 28 24, U#1: S32 | -8 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S16
  breaks: divisor-nonzero
  given: {tiles: {T#1: S16 | 30 -35 -59 | 17 40 -38, U#1: S16 | 23 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of S8
  breaks: divisor-nonzero
  given: {tiles: {T#1: S8 | 5 21 -23 | 11 -38 -40, U#1: S8 | -38 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U64
  breaks: divisor-nonzero
  given: {tiles: {T#1: U64 | 47 3 50 | 59 54 37, U#1: U64 | 43 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U32
  breaks: divisor-nonzero
  given: {tiles: {T#1: U32 | 3 7 22 | 40 34 27, U#1: U32 | 12 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U16
  breaks: divisor-nonzero
  given: {tiles: {T#1: U16 | 11 34 8 | 9 59 7, U#1: U16 | 22 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a zero of U8
  breaks: divisor-nonzero
  given: {tiles: {T#1: U8 | 52 47 50 | 30 6 57, U#1: U8 | 41 | 0}}
  run: BSTART.SFU TROWEXPANDDIV, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a floating 0
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 | 0 | 0}}
  expect: {flags: divide-by-zero, tiles: {M#1: FP32 | inf | -inf}}
- name: a floating -0
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 | -0 | -0}}
  expect: {flags: divide-by-zero, tiles: {M#1: FP32 | -inf | inf}}

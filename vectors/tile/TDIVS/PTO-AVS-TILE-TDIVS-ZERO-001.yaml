id: PTO-AVS-TILE-TDIVS-ZERO-001
summary: "TDIVS: zero divisors"
instruction: TDIVS
origin: avs fill, with the model's results
rule: No integer divisor is zero, and a floating one may be
given: {tiles: {T#1: FP32 | 1.5 -2}}
run: BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a zero of S64
  breaks: divisor-nonzero
  given: {tiles: {T#1: S64 | -7 -16 -36 | -14 -10 -42}}
  run: BSTART.SFU TDIVS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a zero of S32
  breaks: divisor-nonzero
  given: {a0: 0x100000000, tiles: {T#1: S32 | -7 30 -19 | 48 31 -33}}
  run: BSTART.SFU TDIVS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a zero of S16
  breaks: divisor-nonzero
  given: {a0: 0x10000, tiles: {T#1: S16 | -11 12 39 | -15 54 48}}
  run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a zero of S8
  breaks: divisor-nonzero
  given: {a0: 0x100, tiles: {T#1: S8 | -59 -35 25 | 50 -47 -13}}
  run: BSTART.SFU TDIVS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a zero of U64
  breaks: divisor-nonzero
  given: {tiles: {T#1: U64 | 9 22 50 | 27 47 37}}
  run: BSTART.SFU TDIVS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a zero of U32
  breaks: divisor-nonzero
  given: {a0: 0x100000000, tiles: {T#1: U32 | 47 6 59 | 46 45 30}}
  run: BSTART.SFU TDIVS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a zero of U16
  breaks: divisor-nonzero
  given: {a0: 0x10000, tiles: {T#1: U16 | 10 3 57 | 22 45 20}}
  run: BSTART.SFU TDIVS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a zero of U8
  breaks: divisor-nonzero
  given: {a0: 0x100, tiles: {T#1: U8 | 17 28 45 | 27 12 55}}
  run: BSTART.SFU TDIVS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a floating 0
  tags: [numeric-profile]
  given: {a0: 0xeec4ae4100000000}
  expect: {flags: divide-by-zero, tiles: {U#1: FP32 | inf -inf}}
- name: a floating -0
  tags: [numeric-profile]
  given: {a0: 0x5c077c7d80000000}
  expect: {flags: divide-by-zero, tiles: {U#1: FP32 | -inf inf}}

id: PTO-AVS-ARCH-FP19-PARAMETER-DOMAIN-002
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 5 6, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
run: BSTART.TMATMUL.ACC S8; B.FPATR DEQF16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a scale of 0
  breaks: scale-positive
- name: a scale of -0
  breaks: scale-positive
  given: {a0: 0x80000000}
- name: a slope of -0
  breaks: slope-not-negative
  given: {a0: 0x40000}
  run: &run1 BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: a scale of -1
  breaks: scale-positive
  given: {a0: 0xbf800000}
- name: a slope of -1
  breaks: slope-not-negative
  given: {a0: 0x5fc00}
  run: *run1
- name: a scale of 2^-127
  breaks: scale-positive
  given: {a0: 0x400000}
- name: a slope of 2^-127
  breaks: slope-not-negative
  given: {a0: 0x200}
  run: *run1
- name: a scale of inf
  breaks: scale-positive
  given: {a0: 0x7f800000}
- name: a slope of inf
  breaks: slope-not-negative
  given: {a0: 0x3fc00}
  run: *run1
- name: a scale of nan
  breaks: scale-positive
  given: {a0: 0x7fc00000}
- name: a slope of nan
  breaks: slope-not-negative
  given: {a0: 0x3fe00}
  run: *run1
- name: a scale of min
  given: {a0: 0x800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x7e800000, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
  run: &run2 BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1}}
- name: a scale of 2^127+2^126
  given: {a0: 0x7f400000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x00800000, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
  run: *run2
  expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3}}

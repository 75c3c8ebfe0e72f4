id: PTO-AVS-ARCH-FP19-PARAMETER-DOMAIN-002
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [5 6]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
run: |
  BSTART.TMATMUL.ACC S8
  B.FPATR DEQF16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOR a0
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- name: a scale of 0
  breaks: scale-positive
  expect: {fault: TileLegality}
- name: a scale of -0
  breaks: scale-positive
  given: {a0: 0x80000000}
  expect: {fault: TileLegality}
- name: a slope of -0
  breaks: slope-not-negative
  given: {a0: 0x40000}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR LReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: a scale of -1
  breaks: scale-positive
  given: {a0: 0xbf800000}
  expect: {fault: TileLegality}
- name: a slope of -1
  breaks: slope-not-negative
  given: {a0: 0x5fc00}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR LReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: a scale of 2^-127
  breaks: scale-positive
  given: {a0: 0x400000}
  expect: {fault: TileLegality}
- name: a slope of 2^-127
  breaks: slope-not-negative
  given: {a0: 0x200}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR LReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: a scale of inf
  breaks: scale-positive
  given: {a0: 0x7f800000}
  expect: {fault: TileLegality}
- name: a slope of inf
  breaks: slope-not-negative
  given: {a0: 0x3fc00}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR LReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: a scale of nan
  breaks: scale-positive
  given: {a0: 0x7fc00000}
  expect: {fault: TileLegality}
- name: a slope of nan
  breaks: slope-not-negative
  given: {a0: 0x3fe00}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR LReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: a scale of min
  given:
    a0: 0x800000
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x7e800000]}
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322F32_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1]}
- name: a scale of 2^127+2^126
  given:
    a0: 0x7f400000
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x00800000]}
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322F32_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}

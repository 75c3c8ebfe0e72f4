id: PTO-AVS-TILE-TQUANT-DEFAULTS-001
summary: "TQUANT: defaults"
instruction: TQUANT
origin: avs fill, with the model's results
rule: Without B.IOR the multiplier is 1 and the zero point 0; a register that it leaves out reads 0
given:
  tiles:
    T#1: {dtype: FP32, rows: [1 2 100]}
cases:
- name: no B.IOR, with S8
  given: {a0: 0x40800000, a1: 20}
  run: |
    BSTART.SFU TQUANT, FP32
    B.DATR S8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [1 2 100]}
- name: no B.IOR, with U8
  given: {a0: 0x40800000, a1: 20}
  run: |
    BSTART.SFU TQUANT, FP32
    B.DATR U8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [1 2 100]}
- name: no zero point
  given:
    a0: 0x40000000
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -0.75 2 -1.5
          -3.5 -2.5 -1.75
  run: |
    BSTART.SFU TQUANT, FP32
    B.DATR S8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          -2 4 -3
          -7 -5 -4
- name: an empty B.IOR
  breaks: multiplier-positive
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -0.75 2 -1.5
          -3.5 -2.5 -1.75
  run: |
    BSTART.SFU TQUANT, FP32
    B.DATR S8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}

id: PTO-AVS-TILE-TQUANT-DEFAULTS-001
summary: "TQUANT: omitted and zero fields"
instruction: TQUANT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [-3.5]}
cases:
- rule: Without B.IOR the multiplier is 1 and the zero point 0
  cases:
  - name: no B.IOR, with the GPRs set
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.25 -0.75 2
            3.5 1.5 0.5
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          rows: |
            1 -1 2
            4 2 0
- rule: A zero point from the zero register is 0
  cases:
  - name: the zero register
    given:
      a0: 0x40000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.25 -0.75 2
            3.5 1.5 0.5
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
            2 -2 4
            7 3 1
- rule: An empty B.IOR reads a multiplier of zero
  breaks: multiplier-positive
  cases:
  - name: an empty B.IOR
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.25 -0.75 2
            3.5 1.5 0.5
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
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given: {a0: 0x40800000, a1: 20}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1: {dtype: FP32, rows: [3.5 -1.5 -3 -1.25]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 4, ->LB0
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [34 14 8 15]}

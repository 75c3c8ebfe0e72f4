id: PTO-AVS-TILE-TQUANT-ZERO-SCALE-001
summary: "TQUANT: legal multipliers and zero points"
instruction: TQUANT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        3 -0.75 -3.5
        -1.5 -2 1.75
run: |
  BSTART.SFU TQUANT, FP32
  B.DATR S8, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The multiplier is positive and finite
  breaks: multiplier-positive
  given: {a1: 1}
  expect: {fault: TileLegality}
  cases:
  - name: 0
  - name: "-0"
    given: {a0: 0x80000000}
  - name: "-1"
    given: {a0: 0xbf800000}
  - name: "-tiny"
    given: {a0: 0x80000001}
  - name: inf
    given: {a0: 0x7f800000}
  - name: nan
    given: {a0: 0x7fc00001}
- rule: The whole GPR holds a zero point in the integer type's range
  breaks: zero-point-in-range
  given: {a0: 0x3f800000}
  expect: {fault: TileLegality}
  cases:
  - name: 128 for S8
    given:
      a1: 0x80
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 -2.5 3
            1.5 -3.5 -0.75
  - name: "-129 for S8"
    given:
      a1: -129
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 1.25 -2.5
            -3.5 -2 -1.75
  - name: 255 for S8
    given:
      a1: 0xff
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 3 0.75
            -1.75 -2.5 -1.25
  - name: 4294967296 for S8
    given:
      a1: 0x100000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.25 -2 -3.5
            -0.5 -2.5 1.75
  - name: 256 for U8
    given:
      a1: 0x100
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3.5 2.5 1.75
            3 0.75 -1.25
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: "-1 for U8"
    given:
      a1: -1
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 3 3.5
            -0.75 -1.25 1.5
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: 9223372036854775808 for U8
    given:
      a1: 0x8000000000000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 2.5 -1.25
            0.5 3.5 -0.75
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: Any such zero point will do, and only the multiplier's low 32 bits are read
  cases:
  - name: "-128 for S8"
    given:
      a0: 0x3f800000
      a1: -128
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 -1.25 -2.5
            -2 -3.5 -3
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S8
          rows: |
            126 127 126
            126 124 125
  - name: 127 for S8
    given:
      a0: 0x3f800000
      a1: 127
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 -0.75 -0.5
            -3 1.75 -3.5
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S8
          rows: |
            126 126 126
            124 -127 124
  - name: 0 for U8
    given:
      a0: 0x3f800000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.5 -0.75 -2
            2.5 -3.5 -1.75
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U8
          rows: |
            0 255 254
            2 252 254
  - name: 255 for U8
    given:
      a0: 0x3f800000
      a1: 0xff
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0.75 -1.75 2
            -3.5 -1.5 0.5
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U8
          rows: |
            0 253 1
            252 254 0
  - name: a multiplier with its upper half set
    given: {a0: 0xffffffff407fffff}
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          rows: |
            12 -3 -14
            -6 -8 7

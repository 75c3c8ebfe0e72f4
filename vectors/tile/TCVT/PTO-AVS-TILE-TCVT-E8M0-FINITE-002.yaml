id: PTO-AVS-TILE-TCVT-E8M0-FINITE-002
summary: "TCVT: positive finite values to E8M0"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: A power of two becomes its exponent plus 127, exactly
  cases:
  - name: FP32 to E8M0
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          rows: |
            0.5 1 2
            0x00400000 0x00800000 0x7f000000
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E8M0, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          rows: |
            0.5 1 2
            6e-39 1e-38 1.7e38
  - name: FP16 to E8M0
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 4]
          rows: |
            0.5 1 2
            6e-8 3.05e-5 32768
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR E8M0, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          rows: |
            0.5 1 2
            6e-8 3e-5 32768
  - name: BF16 to E8M0
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 4]
          rows: |
            0.5 1 2
            5.9e-39 0x0080 1.7e38
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR E8M0, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          rows: |
            0.5 1 2
            6e-39 1e-38 1.7e38
- rule: Any other is inexact, and nearest is judged by the logarithm
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 2 1 2]}
  cases:
  - name: FP32 to E8M0, RNE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], rows: [0x3fb504f3 0x3fb504f4 0x3f800001 0x3fffffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E8M0, Null, RNE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 to E8M0, RNE
    given:
      tiles:
        T#1: {dtype: FP16, shape: [32, 4], rows: [1.414 1.415 1.001 1.999]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR E8M0, Null, RNE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 to E8M0, RNE
    given:
      tiles:
        T#1: {dtype: BF16, shape: [32, 4], rows: [1.414 0x3fb6 1.01 1.99]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR E8M0, Null, RNE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

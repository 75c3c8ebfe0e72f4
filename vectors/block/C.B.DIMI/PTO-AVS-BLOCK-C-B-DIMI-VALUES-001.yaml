id: PTO-AVS-BLOCK-C-B-DIMI-VALUES-001
summary: C.B.DIMI sets a dimension to a byte
instruction: C.B.DIMI
origin: avs fill, with the model's results
cases:
- rule: LoopNest chooses the dimension, and the immediate is unsigned
  cases:
  - name: LB0 of 1
    given: {a0: 82}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      C.B.DIMI 1, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [82]}
  - name: LB0 of 85
    given: {a0: 37}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      C.B.DIMI 85, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, valid: [1, 85], repeat: true, rows: [37]}
  - name: LB0 of 170
    given: {a0: 52}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      C.B.DIMI 170, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], valid: [1, 170], repeat: true, rows: [52]}
  - name: LB0 of 255
    given: {a0: 84}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      C.B.DIMI 255, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], valid: [1, 255], repeat: true, rows: [84]}
  - name: LB1 of 1
    given: {a0: 91}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [91]}
  - name: LB1 of 127
    given: {a0: 92}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      C.B.DIMI 127, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, valid: [127, 1], repeat: true, rows: [92]}
  - name: LB1 of 255
    given: {a0: 57}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      C.B.DIMI 255, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [256, 1], valid: [255, 1], repeat: true, rows: [57]}
  - name: LB2 of 1
    given: {a0: 30}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [30]}
  - name: LB2 of 2
    given: {a0: 43}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [43]}
  - name: LB2 of 64
    given: {a0: 82}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [2, 64], rows: [82]}
  - name: LB2 of 128
    given: {a0: 95}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 128], rows: [95]}
- rule: Zero is a value, not an omission
  breaks: dimensions-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of 0
    given: {a0: 78}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of 0
    given: {a0: 16}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      C.B.DIMI 0, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of 0
    given: {a0: 18}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP

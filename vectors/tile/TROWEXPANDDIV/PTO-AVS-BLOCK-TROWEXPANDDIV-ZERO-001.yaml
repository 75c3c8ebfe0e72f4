id: PTO-AVS-BLOCK-TROWEXPANDDIV-ZERO-001
summary: "TROWEXPANDDIV: zero divisors"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        1.5
        -2
run: |
  BSTART.SFU TROWEXPANDDIV, FP32
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: No integer divisor is zero, and a floating one may be
  breaks: divisor-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: a zero of S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            37 10 -3
            22 -21 -9
        U#1:
          dtype: S64
          rows: |
            35
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -15 37 -41
            23 28 24
        U#1:
          dtype: S32
          rows: |
            -8
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            30 -35 -59
            17 40 -38
        U#1:
          dtype: S16
          rows: |
            23
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            5 21 -23
            11 -38 -40
        U#1:
          dtype: S8
          rows: |
            -38
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            47 3 50
            59 54 37
        U#1:
          dtype: U64
          rows: |
            43
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 7 22
            40 34 27
        U#1:
          dtype: U32
          rows: |
            12
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            11 34 8
            9 59 7
        U#1:
          dtype: U16
          rows: |
            22
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            52 47 50
            30 6 57
        U#1:
          dtype: U8
          rows: |
            41
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: No integer divisor is zero, and a floating one may be
  tags: [numeric-profile]
  cases:
  - name: a floating 0
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0
            0
    expect:
      flags: divide-by-zero
      tiles:
        M#1:
          dtype: FP32
          rows: |
            inf
            -inf
  - name: a floating -0
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -0
            -0
    expect:
      flags: divide-by-zero
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -inf
            inf

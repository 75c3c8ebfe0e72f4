id: PTO-AVS-TILE-TREM-ZERO-TYPES-001
summary: "TREM: zero divisors"
instruction: TREM
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [1.5 -2]}
run: |
  BSTART.SFU TREM, FP32
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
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
            21 39 50
            45 -25 22
        U#1:
          dtype: S64
          rows: |
            -10 20 -43
            35 -48 0
    run: |
      BSTART.SFU TREM, S64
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
            38 9 25
            -57 -50 -46
        U#1:
          dtype: S32
          rows: |
            26 -27 -38
            -5 6 0
    run: |
      BSTART.SFU TREM, S32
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
            -58 10 34
            -15 -2 -12
        U#1:
          dtype: S16
          rows: |
            -6 34 57
            -39 -52 0
    run: |
      BSTART.SFU TREM, S16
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
            -50 17 -47
            14 -37 44
        U#1:
          dtype: S8
          rows: |
            -22 -20 -19
            23 -11 0
    run: |
      BSTART.SFU TREM, S8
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
            18 29 54
            13 35 14
        U#1:
          dtype: U64
          rows: |
            35 21 16
            27 2 0
    run: |
      BSTART.SFU TREM, U64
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
            2 39 34
            32 18 36
        U#1:
          dtype: U32
          rows: |
            23 48 27
            53 12 0
    run: |
      BSTART.SFU TREM, U32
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
            48 33 28
            29 25 38
        U#1:
          dtype: U16
          rows: |
            24 15 7
            12 49 0
    run: |
      BSTART.SFU TREM, U16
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
            10 19 18
            44 23 6
        U#1:
          dtype: U8
          rows: |
            42 14 37
            17 11 0
    run: |
      BSTART.SFU TREM, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: No integer divisor is zero, and a floating one may be
  tags: [numeric-profile]
  expect:
    flags: "invalid?"
    tiles:
      M#1: {dtype: FP32, rows: [nan nan]}
  cases:
  - name: a floating 0
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0 0]}
  - name: a floating -0
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-0 -0]}

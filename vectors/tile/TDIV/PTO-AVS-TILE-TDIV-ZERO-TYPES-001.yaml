id: PTO-AVS-TILE-TDIV-ZERO-TYPES-001
summary: "TDIV: zero divisors"
instruction: TDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [1.5 -2]}
run: |
  BSTART.SFU TDIV, FP32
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
            -21 31 -55
            47 -59 50
        U#1:
          dtype: S64
          rows: |
            -4 -22 -33
            53 54 0
    run: |
      BSTART.SFU TDIV, S64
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
            -59 -52 -38
            -51 -17 35
        U#1:
          dtype: S32
          rows: |
            22 -34 54
            -36 8 0
    run: |
      BSTART.SFU TDIV, S32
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
            -55 -46 42
            -21 50 41
        U#1:
          dtype: S16
          rows: |
            49 -20 7
            34 56 0
    run: |
      BSTART.SFU TDIV, S16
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
            -24 -37 -38
            -20 27 -11
        U#1:
          dtype: S8
          rows: |
            50 -11 -25
            36 48 0
    run: |
      BSTART.SFU TDIV, S8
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
            38 24 46
            26 9 44
        U#1:
          dtype: U64
          rows: |
            25 44 54
            55 45 0
    run: |
      BSTART.SFU TDIV, U64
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
            56 8 57
            39 59 45
        U#1:
          dtype: U32
          rows: |
            24 6 16
            44 28 0
    run: |
      BSTART.SFU TDIV, U32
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
            19 53 28
            7 29 38
        U#1:
          dtype: U16
          rows: |
            8 11 4
            30 38 0
    run: |
      BSTART.SFU TDIV, U16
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
            38 40 33
            30 6 15
        U#1:
          dtype: U8
          rows: |
            43 57 51
            48 5 0
    run: |
      BSTART.SFU TDIV, U8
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
        U#1: {dtype: FP32, rows: [0 0]}
    expect:
      flags: "divide-by-zero?"
      tiles:
        M#1: {dtype: FP32, rows: [inf -inf]}
  - name: a floating -0
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-0 -0]}
    expect:
      flags: "divide-by-zero?"
      tiles:
        M#1: {dtype: FP32, rows: [-inf inf]}

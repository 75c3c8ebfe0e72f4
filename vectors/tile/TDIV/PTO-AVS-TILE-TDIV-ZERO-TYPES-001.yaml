id: PTO-AVS-TILE-TDIV-ZERO-TYPES-001
summary: "TDIV: zero divisors"
instruction: TDIV
origin: avs fill, with the model's results
run: |
  BSTART.SFU TDIV, FP32
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: No integer divisor is zero
  breaks: divisor-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: a zero S8 divisor
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -20 55 33
            4 45 -42
        U#1:
          dtype: S8
          rows: |
            -11 -10 -40
            19 -6 0
    run: |
      BSTART.SFU TDIV, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero U64 divisor
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            17 2 4
            26 14 37
        U#1:
          dtype: U64
          rows: |
            36 46 59
            25 52 0
    run: |
      BSTART.SFU TDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  expect:
    flags: "divide-by-zero?"
    tiles:
      M#1: {dtype: FP32, rows: [-inf inf]}
  cases:
  - name: a floating 0
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2 1.5]}
        U#1: {dtype: FP32, rows: [0 0]}
  - name: a floating -0
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5 -2]}
        U#1: {dtype: FP32, rows: [-0 -0]}

id: PTO-AVS-TILE-TREM-ZERO-TYPES-001
summary: "TREM: zero divisors"
instruction: TREM
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [-2 1.5]}
run: |
  BSTART.SFU TREM, FP32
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
            56 -52 48
            54 -51 -4
        U#1:
          dtype: S8
          rows: |
            30 37 -18
            -10 -56 0
    run: |
      BSTART.SFU TREM, S8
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
            24 22 12
            21 48 41
        U#1:
          dtype: U64
          rows: |
            15 5 9
            45 12 0
    run: |
      BSTART.SFU TREM, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A floating zero divisor is no fault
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

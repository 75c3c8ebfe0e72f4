id: PTO-AVS-TILE-TDIVS-ZERO-001
summary: "TDIVS: zero divisors"
instruction: TDIVS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U64
      rows: |
        2 10 41
        6 9 21
run: |
  BSTART.SFU TDIVS, FP32
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: No integer divisor is zero
  breaks: divisor-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: a zero S8 divisor
    given:
      a0: 0x100
      tiles:
        T#1:
          dtype: S8
          rows: |
            9 50 36
            45 -3 33
    run: |
      BSTART.SFU TDIVS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero U64 divisor
    run: |
      BSTART.SFU TDIVS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.IOR, so a zero divisor
    run: |
      BSTART.SFU TDIVS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 -2]}
  cases:
  - name: a floating 0
    given: {a0: 0x43f9153e00000000}
    expect:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [inf -inf]}
  - name: a floating -0
    given: {a0: 0x87aa914080000000}
    expect:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [-inf inf]}

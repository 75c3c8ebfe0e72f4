id: PTO-AVS-TILE-TDIVS-ZERO-001
summary: "TDIVS: zero divisors"
instruction: TDIVS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [1.5 -2]}
run: |
  BSTART.SFU TDIVS, FP32
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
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
            -7 -16 -36
            -14 -10 -42
    run: |
      BSTART.SFU TDIVS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero of S32
    given:
      a0: 0x100000000
      tiles:
        T#1:
          dtype: S32
          rows: |
            -7 30 -19
            48 31 -33
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero of S16
    given:
      a0: 0x10000
      tiles:
        T#1:
          dtype: S16
          rows: |
            -11 12 39
            -15 54 48
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero of S8
    given:
      a0: 0x100
      tiles:
        T#1:
          dtype: S8
          rows: |
            -59 -35 25
            50 -47 -13
    run: |
      BSTART.SFU TDIVS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero of U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            9 22 50
            27 47 37
    run: |
      BSTART.SFU TDIVS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero of U32
    given:
      a0: 0x100000000
      tiles:
        T#1:
          dtype: U32
          rows: |
            47 6 59
            46 45 30
    run: |
      BSTART.SFU TDIVS, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero of U16
    given:
      a0: 0x10000
      tiles:
        T#1:
          dtype: U16
          rows: |
            10 3 57
            22 45 20
    run: |
      BSTART.SFU TDIVS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero of U8
    given:
      a0: 0x100
      tiles:
        T#1:
          dtype: U8
          rows: |
            17 28 45
            27 12 55
    run: |
      BSTART.SFU TDIVS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: No integer divisor is zero, and a floating one may be
  tags: [numeric-profile]
  cases:
  - name: a floating 0
    given: {a0: 0xeec4ae4100000000}
    expect:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [inf -inf]}
  - name: a floating -0
    given: {a0: 0x5c077c7d80000000}
    expect:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [-inf inf]}

id: PTO-AVS-TILE-STAGE4-CARRIER-TYPES-001
summary: "PROGRAM: TAND types, TEXP types"
instruction: PROGRAM
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, rows: [-1.25 1.75]}
cases:
- rule: The operation takes just its own types
  cases:
  - name: TAND, FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP64, rows: [1.25 0.75]}
    run: |
      BSTART.VEC TAND, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TAND, HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2.5 -0.75]}
        U#1: {dtype: HiF8, rows: [3 -0.5]}
    run: |
      BSTART.VEC TAND, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TAND, E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.75 -1.75]}
        U#1: {dtype: E1M2X2, rows: [1.75 1.25]}
    run: |
      BSTART.VEC TAND, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TAND, ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-57 -52]}
        U#1: {dtype: S8, rows: [-15 59]}
    run: |
      BSTART.VEC TAND, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-63 8]}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: TEXP, ordinary FP64
    run: |
      BSTART.SFU TEXP, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP64, rows: [0x3fd25618372a584f 0x401704b6905bacbf], ulps: 1}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: TEXP, HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2 -0.75]}
    run: |
      BSTART.SFU TEXP, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TEXP, E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [1.75 -0.75]}
    run: |
      BSTART.SFU TEXP, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TEXP, S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [15 59]}
    run: |
      BSTART.SFU TEXP, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

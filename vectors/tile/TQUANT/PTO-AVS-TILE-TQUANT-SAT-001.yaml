id: PTO-AVS-TILE-TQUANT-SAT-001
summary: "TQUANT: wrapping and clamping"
instruction: TQUANT
origin: avs fill, with the model's results
given:
  a0: 0x3f800000
  tiles:
    T#1: {dtype: FP32, rows: [2 0x7fc00001]}
cases:
- rule: The rounded sum wraps, or with Sat is clamped
  given:
    a1: 1
    tiles:
      T#1:
        dtype: FP32
        rows: |
          126 127 126.5 200
          -129 -130 -300 0x62800000
  cases:
  - name: S8
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S8
          rows: |
            127 -128 -128 -55
            -128 127 -43 1
  - name: S8 with Sat
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S8
          rows: |
            127*4
            -128 -128 -128 127
  - name: U8
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            254 255 254.5 300
            -1 -2 -300 0x62800000
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U8
          rows: |
            255 0 0 45
            0 255 213 1
  - name: U8 with Sat
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            254 255 254.5 300
            -1 -2 -300 0x62800000
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U8
          rows: |
            255*4
            0 0 0 255
- rule: A NaN or an infinity gives the indefinite
  tags: [numeric-profile]
  given: {a1: 3}
  cases:
  - name: nan to S8
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S8, rows: [5 -128]}
  - name: inf -inf to S8
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 inf -inf]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S8, rows: [5 -128 -128]}
  - name: nan to U8
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U8, rows: [5 255]}
  - name: inf -inf to U8
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 inf -inf]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U8, rows: [5 255 255]}
- rule: Sat makes a NaN zero, and clamps an infinity
  given: {a1: 3}
  cases:
  - name: nan to S8 with Sat
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S8, rows: [5 0]}
  - name: inf -inf to S8 with Sat
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 inf -inf]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1: {dtype: S8, rows: [5 127 -128]}
  - name: nan to U8 with Sat
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U8, rows: [5 0]}
  - name: inf -inf to U8 with Sat
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 inf -inf]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1: {dtype: U8, rows: [5 255 0]}

id: PTO-AVS-TILE-TCVT-DATR-001
summary: "TCVT: which attributes apply"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U8
      rows: |
        29 30 13
        25 39 38
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: U8 padded with Zero
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          pad: 0
          rows: |
            29 30 13
            25 39 38
  - name: U8 padded with Max
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          pad: 32767
          rows: |
            29 30 13
            25 39 38
  - name: U8 padded with Min
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          pad: -32768
          rows: |
            29 30 13
            25 39 38
  - name: U8 padded with Null
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            29 30 13
            25 39 38
  - name: S16 padded with Zero
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -38 34 -9
            57 46 -39
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pad: 0
          rows: |
            218 34 247
            57 46 217
  - name: S16 padded with Max
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -38 34 -9
            57 46 -39
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pad: 255
          rows: |
            218 34 247
            57 46 217
  - name: S16 padded with Min
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -38 34 -9
            57 46 -39
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pad: 0
          rows: |
            218 34 247
            57 46 217
  - name: S16 padded with Null
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -38 34 -9
            57 46 -39
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            218 34 247
            57 46 217
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 4]
        rows: |
          -0.5 -1.5 1.75
          0.75 -3.5 -3
  cases:
  - name: FP32 padded with Zero
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pad: 0
          rows: |
            -0.5 -1.5 1.75
            0.75 -3.5 -3
  - name: FP32 padded with Max
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pad: 3.39e38
          rows: |
            -0.5 -1.5 1.75
            0.75 -3.5 -3
  - name: FP32 padded with Min
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pad: 0xff7f
          rows: |
            -0.5 -1.5 1.75
            0.75 -3.5 -3
  - name: FP32 padded with Null
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -0.5 -1.5 1.75
            0.75 -3.5 -3
- rule: For a type without arithmetic, Max is all ones and Min all zeros
  tags: [numeric-profile, version-specific]
  given:
    tiles:
      T#1: {dtype: FP16, shape: [32, 4], rows: [1 2 4]}
  cases:
  - name: S4X2 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 4], rows: [1 2 4]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S4X2, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, rows: [1 2 4], pad: -1}
  - name: S4X2 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 4], rows: [1 2 4]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S4X2, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, rows: [1 2 4], pad: 0}
  - name: HiF8 padded with Max
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR HiF8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [1 2 4], pad: -5e-5}
  - name: HiF8 padded with Min
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR HiF8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [1 2 4], pad: 0}
  - name: E3M2 padded with Max
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR E3M2, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [1 2 4], pad: 0xff}
  - name: E3M2 padded with Min
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR E3M2, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [1 2 4], pad: 0}
- rule: The type, layout, padding, rounding and saturation apply together
  cases:
  - name: all of them
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [300 -300 7]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2DN, S8, Min, RTP, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, layout: ColumnMajor, rows: [127 -128 7], pad: -128}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR GT
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21 27 10
            -29 55 -49
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}

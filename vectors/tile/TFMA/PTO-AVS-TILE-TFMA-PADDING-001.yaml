id: PTO-AVS-TILE-TFMA-PADDING-001
summary: "TFMA: padding"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: BF16, rows: [2 3 0.75], pad: 0}
    U#1: {dtype: BF16, rows: [-3.5 0.75 1.5], pad: 0}
    M#1: {dtype: BF16, rows: [0.75 -3.5 1.5], pad: 0}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Zero
    run: |
      BSTART.VEC TFMA, BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [-6.25 -1.25 2.625], pad: 0}
  - name: BF16 padded with Max
    run: |
      BSTART.VEC TFMA, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [-6.25 -1.25 2.625], pad: 3.39e38}
  - name: BF16 padded with Min
    run: |
      BSTART.VEC TFMA, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [-6.25 -1.25 2.625], pad: 0xff7f}
  - name: BF16 padded with Null
    run: |
      BSTART.VEC TFMA, BF16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [-6.25 -1.25 2.625]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [10 -40 -44], pad: 0x7fffffffffffffff}
        U#1: {dtype: S64, rows: [56 -55 59], pad: 0x7fffffffffffffff}
        M#1: {dtype: S64, rows: [-58 -14 -45], pad: 0x7fffffffffffffff}
    run: |
      BSTART.VEC TFMA, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, rows: [502 2186 -2641], pad: 0x8000000000000000}
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, rows: [55 32 22], pad: 0}
        U#1: {dtype: U64, rows: [28 46 3], pad: 0}
        M#1: {dtype: U64, rows: [39 7 10], pad: 0xffffffffffffffff}
    run: |
      BSTART.VEC TFMA, U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, rows: [1579 1479 76], pad: 0xffffffffffffffff}
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [59 -41 -35], pad: 0}
        U#1: {dtype: S16, rows: [59 6 11], pad: 32767}
        M#1: {dtype: S16, rows: [5 13 56], pad: 32767}
    run: |
      BSTART.VEC TFMA, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, rows: [3486 -233 -329], pad: -32768}
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [56 41 18], pad: 255}
        U#1: {dtype: U8, rows: [43 58 31], pad: 0}
        M#1: {dtype: U8, rows: [24 16 40], pad: 255}
    run: |
      BSTART.VEC TFMA, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, rows: [128 90 86], pad: 255}
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [2 11 43], pad: 0}
        U#1: {dtype: U32, rows: [57 13 28], pad: 0}
        M#1: {dtype: U32, rows: [52 31 46], pad: 0xffffffff}
    run: |
      BSTART.VEC TFMA, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [166 174 1250], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3 0.75 3.5], pad: 0}
        U#1: {dtype: E4M3, rows: [-3 -0.5 0.75], pad: 448}
        M#1: {dtype: E4M3, rows: [2 -1.75 1.5], pad: 0}
    run: |
      BSTART.VEC TFMA, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: E4M3, rows: [-7 -2 4], pad: 448}
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-3 -1.5 -2], pad: 0}
        U#1: {dtype: FP64, rows: [-1.5 2.5 1.75], pad: 0}
        M#1: {dtype: FP64, rows: [-0.75 3 -2.5], pad: 0}
    run: |
      BSTART.VEC TFMA, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP64, rows: [3.75 -0.75 -6], pad: 0xffefffffffffffff}
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0.75 -1.25 -0.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [3 0.75 -0.5], pad: 0x7f7fe000}
        M#1: {dtype: TF32, rows: [-1.75 -1.25 3.5], pad: 0x7f7fe000}
    run: |
      BSTART.VEC TFMA, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: TF32, rows: [0.5 -2.1875 3.75], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [-46 -50 -20], pad: 127}
        U#1: {dtype: S8, rows: [-7 27 50], pad: 0}
        M#1: {dtype: S8, rows: [35 4 -41], pad: 0}
    run: |
      BSTART.VEC TFMA, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, rows: [101 -66 -17], pad: -128}
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [15 24 34], pad: 65535}
        U#1: {dtype: U16, rows: [40 55 13], pad: 65535}
        M#1: {dtype: U16, rows: [54 16 55], pad: 0}
    run: |
      BSTART.VEC TFMA, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [654 1336 497], pad: 65535}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2 -1.75 -1.25], pad: 65504}
        U#1: {dtype: FP16, rows: [3.5 -1.5 -1.75], pad: 65504}
        M#1: {dtype: FP16, rows: [-2.5 -3.5 1.25], pad: 0}
    run: |
      BSTART.VEC TFMA, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, rows: [-9.5 -0.875 3.4375], pad: -65504}
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-3.5 -1.5 -3], pad: 0}
        U#1: {dtype: HF32, rows: [-0.75 1.25 -0.5], pad: 0x7f7ff000}
        M#1: {dtype: HF32, rows: [-1.5 -2.5 3.5], pad: 0}
    run: |
      BSTART.VEC TFMA, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: HF32, rows: [1.125 -4.375 5], pad: 0x7f7ff000}
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [3.5 -1.25 -0.5], pad: 0}
        U#1: {dtype: E5M2, rows: [1.25 -0.5 -0.75], pad: 57344}
        M#1: {dtype: E5M2, rows: [1.75 1.5 0.75], pad: 57344}
    run: |
      BSTART.VEC TFMA, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: E5M2, rows: [6 2 1], pad: -57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [-41 -52 22], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [59 -41 49], pad: 0}
        M#1: {dtype: S32, rows: [9 15 -55], pad: 0x7fffffff}
    run: |
      BSTART.VEC TFMA, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, rows: [-2410 2147 1023], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.25 -3.5 1.75], pad: 0}
        U#1: {dtype: FP32, rows: [1.5 0.75 1.25], pad: 0x7f7fffff}
        M#1: {dtype: FP32, rows: [-1.25 -1.75 -0.75], pad: 0x7f7fffff}
    run: |
      BSTART.VEC TFMA, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, rows: [0.625 -4.375 1.4375], pad: 0xff7fffff}

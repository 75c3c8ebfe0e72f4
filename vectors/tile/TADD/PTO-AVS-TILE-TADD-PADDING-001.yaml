id: PTO-AVS-TILE-TADD-PADDING-001
summary: "TADD: padding"
instruction: TADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, rows: [0.5 1.25 -3], pad: 0x7fefffffffffffff}
    U#1: {dtype: FP64, rows: [-1.25 -0.75 -2], pad: 0x7fefffffffffffff}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Max
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-0.75 0.5 -5], pad: 0x7fefffffffffffff}
  - name: FP64 padded with Min
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-0.75 0.5 -5], pad: 0xffefffffffffffff}
  - name: FP64 padded with Zero
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-0.75 0.5 -5], pad: 0}
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 -3.5 -0.75], pad: 0}
        U#1: {dtype: FP32, rows: [2.5 -3.5 3], pad: 0}
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [4.5 -7 2.25], pad: 0x7f7fffff}
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 -3.5 -0.75], pad: 0}
        U#1: {dtype: FP32, rows: [2.5 -3.5 3], pad: 0}
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [4.5 -7 2.25], pad: 0xff7fffff}
  - name: FP32 padded with Null
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 -3.5 -0.75], pad: 0}
        U#1: {dtype: FP32, rows: [2.5 -3.5 3], pad: 0}
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [4.5 -7 2.25]}
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.5 2 0.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [-1.25 -3 -1.75], pad: 0}
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-2.75 -1 -1.25], pad: 0x7f7fe000}
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.5 2 0.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [-1.25 -3 -1.75], pad: 0}
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-2.75 -1 -1.25], pad: 0xff7fe000}
  - name: TF32 padded with Zero
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.5 2 0.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [-1.25 -3 -1.75], pad: 0}
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-2.75 -1 -1.25], pad: 0}
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2.5 0.75 -1.75], pad: 0}
        U#1: {dtype: HF32, rows: [2.5 -1.25 -3], pad: 0}
    run: |
      BSTART.VEC TADD, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [5 -0.5 -4.75], pad: 0x7f7ff000}
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2.5 0.75 -1.75], pad: 0}
        U#1: {dtype: HF32, rows: [2.5 -1.25 -3], pad: 0}
    run: |
      BSTART.VEC TADD, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [5 -0.5 -4.75], pad: 0xff7ff000}
  - name: HF32 padded with Null
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2.5 0.75 -1.75], pad: 0}
        U#1: {dtype: HF32, rows: [2.5 -1.25 -3], pad: 0}
    run: |
      BSTART.VEC TADD, HF32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [5 -0.5 -4.75]}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.75 2.5 -1.25], pad: 0}
        U#1: {dtype: FP16, rows: [0.75 -2 -0.5], pad: 0}
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0 0.5 -1.75], pad: 65504}
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.75 2.5 -1.25], pad: 0}
        U#1: {dtype: FP16, rows: [0.75 -2 -0.5], pad: 0}
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0 0.5 -1.75], pad: -65504}
  - name: FP16 padded with Zero
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.75 2.5 -1.25], pad: 0}
        U#1: {dtype: FP16, rows: [0.75 -2 -0.5], pad: 0}
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0 0.5 -1.75], pad: 0}
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.75 3 -1.75], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [-1.5 3.5 3], pad: 3.39e38}
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-2.25 6.5 1.25], pad: 3.39e38}
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.75 3 -1.75], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [-1.5 3.5 3], pad: 3.39e38}
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-2.25 6.5 1.25], pad: 0xff7f}
  - name: BF16 padded with Null
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.75 3 -1.75], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [-1.5 3.5 3], pad: 3.39e38}
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-2.25 6.5 1.25]}
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3 -3.5 1.5], pad: 0}
        U#1: {dtype: E4M3, rows: [2.5 -1.75 -0.5], pad: 448}
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E4M3, rows: [5.5 -5 1], pad: 448}
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3 -3.5 1.5], pad: 0}
        U#1: {dtype: E4M3, rows: [2.5 -1.75 -0.5], pad: 448}
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E4M3, rows: [5.5 -5 1], pad: -448}
  - name: E4M3 padded with Zero
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3 -3.5 1.5], pad: 0}
        U#1: {dtype: E4M3, rows: [2.5 -1.75 -0.5], pad: 448}
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E4M3, rows: [5.5 -5 1], pad: 0}
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 0.5 1.5], pad: 0}
        U#1: {dtype: E5M2, rows: [1.5 -3 2.5], pad: 57344}
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [3 -2.5 4], pad: 57344}
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 0.5 1.5], pad: 0}
        U#1: {dtype: E5M2, rows: [1.5 -3 2.5], pad: 57344}
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [3 -2.5 4], pad: -57344}
  - name: E5M2 padded with Null
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 0.5 1.5], pad: 0}
        U#1: {dtype: E5M2, rows: [1.5 -3 2.5], pad: 57344}
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [3 -2.5 4]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: S64, rows: [11 -10 29], pad: 0x7fffffffffffffff}
      U#1: {dtype: S64, rows: [-18 -9 21], pad: 0}
  cases:
  - name: S64 padded with Max
    run: |
      BSTART.VEC TADD, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-7 -19 50], pad: 0x7fffffffffffffff}
  - name: S64 padded with Min
    run: |
      BSTART.VEC TADD, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-7 -19 50], pad: 0x8000000000000000}
  - name: S64 padded with Zero
    run: |
      BSTART.VEC TADD, S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-7 -19 50], pad: 0}
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [39 4 -2], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-43 39 -14], pad: 0}
    run: |
      BSTART.VEC TADD, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-4 43 -16], pad: 0x7fffffff}
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, rows: [39 4 -2], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-43 39 -14], pad: 0}
    run: |
      BSTART.VEC TADD, S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-4 43 -16], pad: 0x80000000}
  - name: S32 padded with Null
    given:
      tiles:
        T#1: {dtype: S32, rows: [39 4 -2], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-43 39 -14], pad: 0}
    run: |
      BSTART.VEC TADD, S32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-4 43 -16]}
  - name: S16 padded with Max
    given:
      tiles:
        T#1: {dtype: S16, rows: [41 -27 17], pad: 32767}
        U#1: {dtype: S16, rows: [-12 3 22], pad: 0}
    run: |
      BSTART.VEC TADD, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [29 -24 39], pad: 32767}
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [41 -27 17], pad: 32767}
        U#1: {dtype: S16, rows: [-12 3 22], pad: 0}
    run: |
      BSTART.VEC TADD, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [29 -24 39], pad: -32768}
  - name: S16 padded with Zero
    given:
      tiles:
        T#1: {dtype: S16, rows: [41 -27 17], pad: 32767}
        U#1: {dtype: S16, rows: [-12 3 22], pad: 0}
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [29 -24 39], pad: 0}
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [33 17 46], pad: 0}
        U#1: {dtype: S8, rows: [38 18 -14], pad: 127}
    run: |
      BSTART.VEC TADD, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [71 35 32], pad: 127}
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [33 17 46], pad: 0}
        U#1: {dtype: S8, rows: [38 18 -14], pad: 127}
    run: |
      BSTART.VEC TADD, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [71 35 32], pad: -128}
  - name: S8 padded with Null
    given:
      tiles:
        T#1: {dtype: S8, rows: [33 17 46], pad: 0}
        U#1: {dtype: S8, rows: [38 18 -14], pad: 127}
    run: |
      BSTART.VEC TADD, S8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [71 35 32]}
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, rows: [3 4 39], pad: 0}
        U#1: {dtype: U64, rows: [59 56 12], pad: 0}
    run: |
      BSTART.VEC TADD, U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [62 60 51], pad: 0xffffffffffffffff}
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [3 4 39], pad: 0}
        U#1: {dtype: U64, rows: [59 56 12], pad: 0}
    run: |
      BSTART.VEC TADD, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [62 60 51], pad: 0}
  - name: U64 padded with Zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [3 4 39], pad: 0}
        U#1: {dtype: U64, rows: [59 56 12], pad: 0}
    run: |
      BSTART.VEC TADD, U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [62 60 51], pad: 0}
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [9 17 46], pad: 0}
        U#1: {dtype: U32, rows: [54 55 35], pad: 0xffffffff}
    run: |
      BSTART.VEC TADD, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [63 72 81], pad: 0xffffffff}
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [9 17 46], pad: 0}
        U#1: {dtype: U32, rows: [54 55 35], pad: 0xffffffff}
    run: |
      BSTART.VEC TADD, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [63 72 81], pad: 0}
  - name: U32 padded with Null
    given:
      tiles:
        T#1: {dtype: U32, rows: [9 17 46], pad: 0}
        U#1: {dtype: U32, rows: [54 55 35], pad: 0xffffffff}
    run: |
      BSTART.VEC TADD, U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [63 72 81]}
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [8 37 39], pad: 0}
        U#1: {dtype: U16, rows: [36 50 39], pad: 0}
    run: |
      BSTART.VEC TADD, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [44 87 78], pad: 65535}
  - name: U16 padded with Min
    given:
      tiles:
        T#1: {dtype: U16, rows: [8 37 39], pad: 0}
        U#1: {dtype: U16, rows: [36 50 39], pad: 0}
    run: |
      BSTART.VEC TADD, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [44 87 78], pad: 0}
  - name: U16 padded with Zero
    given:
      tiles:
        T#1: {dtype: U16, rows: [8 37 39], pad: 0}
        U#1: {dtype: U16, rows: [36 50 39], pad: 0}
    run: |
      BSTART.VEC TADD, U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [44 87 78], pad: 0}
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [31 58 23], pad: 0}
        U#1: {dtype: U8, rows: [8 48 37], pad: 255}
    run: |
      BSTART.VEC TADD, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [39 106 60], pad: 255}
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [31 58 23], pad: 0}
        U#1: {dtype: U8, rows: [8 48 37], pad: 255}
    run: |
      BSTART.VEC TADD, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [39 106 60], pad: 0}
  - name: U8 padded with Null
    given:
      tiles:
        T#1: {dtype: U8, rows: [31 58 23], pad: 0}
        U#1: {dtype: U8, rows: [8 48 37], pad: 255}
    run: |
      BSTART.VEC TADD, U8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [39 106 60]}

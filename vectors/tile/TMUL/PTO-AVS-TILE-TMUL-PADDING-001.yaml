id: PTO-AVS-TILE-TMUL-PADDING-001
summary: "TMUL: padding"
instruction: TMUL
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: HF32, rows: [-1.75 -1.5 -0.5], pad: 0}
    U#1: {dtype: HF32, rows: [-1.75 3.5 1.25], pad: 0x7f7ff000}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Zero
    run: |
      BSTART.VEC TMUL, HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [3.0625 -5.25 -0.625], pad: 0}
  - name: HF32 padded with Max
    run: |
      BSTART.VEC TMUL, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [3.0625 -5.25 -0.625], pad: 0x7f7ff000}
  - name: HF32 padded with Min
    run: |
      BSTART.VEC TMUL, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [3.0625 -5.25 -0.625], pad: 0xff7ff000}
  - name: HF32 padded with Null
    run: |
      BSTART.VEC TMUL, HF32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [3.0625 -5.25 -0.625]}
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-2 -3.5 0.5], pad: 0x7fefffffffffffff}
        U#1: {dtype: FP64, rows: [-0.75 3 2.5], pad: 0x7fefffffffffffff}
    run: |
      BSTART.VEC TMUL, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.5 -10.5 1.25], pad: 0xffefffffffffffff}
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.25 -1.75 -0.5], pad: 0}
        U#1: {dtype: E5M2, rows: [2 -0.5 3], pad: 57344}
    run: |
      BSTART.VEC TMUL, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-2.5 0.875 -1.5], pad: 57344}
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.75 3 -2.5], pad: 0}
        U#1: {dtype: E4M3, rows: [0.75 -3.5 1.25], pad: 448}
    run: |
      BSTART.VEC TMUL, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E4M3, rows: [-1.25 -10 -3], pad: -448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [-53 -27 -28], pad: 0}
        U#1: {dtype: S8, rows: [-32 -36 7], pad: 127}
    run: |
      BSTART.VEC TMUL, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-96 -52 60], pad: 127}
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [51 10 -37], pad: 0}
        U#1: {dtype: S16, rows: [-35 -20 -4], pad: 32767}
    run: |
      BSTART.VEC TMUL, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-1785 -200 148], pad: -32768}
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [-22 8 49], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-46 33 -59], pad: 0x7fffffff}
    run: |
      BSTART.VEC TMUL, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [1012 264 -2891], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-1.5 -1.75 -0.75], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [-3 2.5 1.75], pad: 3.39e38}
    run: |
      BSTART.VEC TMUL, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [4.5 -4.375 -1.3125], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [44 -5 2], pad: 0x7fffffffffffffff}
        U#1: {dtype: S64, rows: [-2 -19 56], pad: 0}
    run: |
      BSTART.VEC TMUL, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-88 95 112], pad: 0x7fffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-3.5 1.25 -1.75], pad: 0x7f7fffff}
        U#1: {dtype: FP32, rows: [0.5 -2.5 2], pad: 0}
    run: |
      BSTART.VEC TMUL, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-1.75 -3.125 -3.5], pad: 0xff7fffff}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-3 0.75 1.75], pad: 0}
        U#1: {dtype: FP16, rows: [-2 1.5 -0.5], pad: 0}
    run: |
      BSTART.VEC TMUL, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [6 1.125 -0.875], pad: 65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [25 35 51], pad: 0}
        U#1: {dtype: U8, rows: [19 16 4], pad: 255}
    run: |
      BSTART.VEC TMUL, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [219 48 204], pad: 0}
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [30 54 31], pad: 65535}
        U#1: {dtype: U16, rows: [21 25 26], pad: 0}
    run: |
      BSTART.VEC TMUL, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [630 1350 806], pad: 65535}
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [53 45 58], pad: 0xffffffffffffffff}
        U#1: {dtype: U64, rows: [25 35 17], pad: 0xffffffffffffffff}
    run: |
      BSTART.VEC TMUL, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [1325 1575 986], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-2.5 2 -0.75], pad: 0}
        U#1: {dtype: TF32, rows: [-0.5 1.5 -2.5], pad: 0}
    run: |
      BSTART.VEC TMUL, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1.25 3 1.875], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [45 19 12], pad: 0}
        U#1: {dtype: U32, rows: [40 24 22], pad: 0xffffffff}
    run: |
      BSTART.VEC TMUL, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [1800 456 264], pad: 0}

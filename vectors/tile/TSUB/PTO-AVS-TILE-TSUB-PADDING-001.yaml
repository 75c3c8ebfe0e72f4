id: PTO-AVS-TILE-TSUB-PADDING-001
summary: "TSUB: padding"
instruction: TSUB
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: E5M2, rows: [-1.75 0.5 0.75], pad: 57344}
    U#1: {dtype: E5M2, rows: [-1.5 -3 -1.25], pad: 0}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Zero
    run: |
      BSTART.VEC TSUB, E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-0.25 3.5 2], pad: 0}
  - name: E5M2 padded with Max
    run: |
      BSTART.VEC TSUB, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-0.25 3.5 2], pad: 57344}
  - name: E5M2 padded with Min
    run: |
      BSTART.VEC TSUB, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-0.25 3.5 2], pad: -57344}
  - name: E5M2 padded with Null
    run: |
      BSTART.VEC TSUB, E5M2
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-0.25 3.5 2]}
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.25 -3.5 -0.5], pad: 0x7fefffffffffffff}
        U#1: {dtype: FP64, rows: [1.25 0.5 1.5], pad: 0x7fefffffffffffff}
    run: |
      BSTART.VEC TSUB, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0 -4 -2], pad: 0x7fefffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Min
    given:
      tiles:
        T#1: {dtype: U16, rows: [14 5 42], pad: 0}
        U#1: {dtype: U16, rows: [42 7 43], pad: 65535}
    run: |
      BSTART.VEC TSUB, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [65508 65534 65535], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3.5 2 -3], pad: 0}
        U#1: {dtype: TF32, rows: [-1.25 3 -0.5], pad: 0x7f7fe000}
    run: |
      BSTART.VEC TSUB, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [4.75 -1 -2.5], pad: 0x7f7fe000}
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0.75 -1.75 3.5], pad: 0}
        U#1: {dtype: E4M3, rows: [-0.75 -2 1.75], pad: 0}
    run: |
      BSTART.VEC TSUB, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [1.5 0.25 1.75], pad: -448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [35 48 21], pad: 0xffffffff}
        U#1: {dtype: U32, rows: [31 44 5], pad: 0xffffffff}
    run: |
      BSTART.VEC TSUB, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [4 4 16], pad: 0xffffffff}
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [56 -3 48], pad: 0}
        U#1: {dtype: S64, rows: [-45 27 -59], pad: 0x7fffffffffffffff}
    run: |
      BSTART.VEC TSUB, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [101 -30 107], pad: 0x8000000000000000}
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [-13 -17 54], pad: 0}
        U#1: {dtype: S8, rows: [12 -2 10], pad: 0}
    run: |
      BSTART.VEC TSUB, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-25 -15 44], pad: 127}
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [22 30 15], pad: 255}
        U#1: {dtype: U8, rows: [23 43 53], pad: 0}
    run: |
      BSTART.VEC TSUB, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [255 243 218], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.5 3 -2.5], pad: 0}
        U#1: {dtype: BF16, rows: [-0.5 3.5 -1.25], pad: 3.39e38}
    run: |
      BSTART.VEC TSUB, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1 -0.5 -1.25], pad: 3.39e38}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [26 -33 -38], pad: 32767}
        U#1: {dtype: S16, rows: [25 12 54], pad: 32767}
    run: |
      BSTART.VEC TSUB, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1 -45 -92], pad: -32768}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2 3.5 -1.75], pad: 65504}
        U#1: {dtype: FP16, rows: [0.75 -1.75 -0.5], pad: 65504}
    run: |
      BSTART.VEC TSUB, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-2.75 5.25 -1.25], pad: 65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [12 57 32], pad: 0}
        U#1: {dtype: U64, rows: [12 48 8], pad: 0xffffffffffffffff}
    run: |
      BSTART.VEC TSUB, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 9 24], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2 2.5 -1.5], pad: 0x7f7ff000}
        U#1: {dtype: HF32, rows: [-0.5 -2 -3.5], pad: 0}
    run: |
      BSTART.VEC TSUB, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [2.5 4.5 2], pad: 0x7f7ff000}
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25 3 -2.5], pad: 0x7f7fffff}
        U#1: {dtype: FP32, rows: [3.5 -0.5 -1.25], pad: 0x7f7fffff}
    run: |
      BSTART.VEC TSUB, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-4.75 3.5 -1.25], pad: 0xff7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [2 -28 -58], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [57 52 33], pad: 0x7fffffff}
    run: |
      BSTART.VEC TSUB, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-55 -80 -91], pad: 0x7fffffff}

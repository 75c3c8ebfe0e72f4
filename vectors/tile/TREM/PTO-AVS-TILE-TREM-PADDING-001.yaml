id: PTO-AVS-TILE-TREM-PADDING-001
summary: "TREM: padding"
instruction: TREM
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U16, rows: [46 54 42], pad: 0}
    U#1: {dtype: U16, rows: [38 28 13], pad: 0}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Zero
    run: |
      BSTART.SFU TREM, U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [8 26 3], pad: 0}
  - name: U16 padded with Max
    run: |
      BSTART.SFU TREM, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [8 26 3], pad: 65535}
  - name: U16 padded with Min
    run: |
      BSTART.SFU TREM, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [8 26 3], pad: 0}
  - name: U16 padded with Null
    run: |
      BSTART.SFU TREM, U16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [8 26 3]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.5 1.75 1.99], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [1.75 -3.5 2], pad: 0}
    run: |
      BSTART.SFU TREM, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0.5 -1.75 1.99], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [-19 -16 -47], pad: 0}
        U#1: {dtype: S8, rows: [29 -42 55], pad: 127}
    run: |
      BSTART.SFU TREM, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [10 -16 8], pad: 127}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2.5 -1.25 -0.5], pad: 0}
        U#1: {dtype: TF32, rows: [3.5 3 -2], pad: 0}
    run: |
      BSTART.SFU TREM, TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [2.5 1.75 -0.5], pad: 0xff7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [10 38 54], pad: 0}
        U#1: {dtype: U8, rows: [12 40 27], pad: 255}
    run: |
      BSTART.SFU TREM, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [10 38 0], pad: 255}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0.75 1.75 0xbff7ffffffffffff], pad: 0x7fefffffffffffff}
        U#1: {dtype: FP64, rows: [1.25 -0.75 -1.5], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TREM, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0.75 -0.5 0xbff7ffffffffffff], pad: 0xffefffffffffffff}
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 3 -1.25], pad: 0}
        U#1: {dtype: E5M2, rows: [2 -3.5 3], pad: 57344}
    run: |
      BSTART.SFU TREM, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [1.75 -0.5 1.75], pad: 57344}
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.25 -0.5 3.25], pad: 0}
        U#1: {dtype: E4M3, rows: [-0.5 -0.75 3.5], pad: 0}
    run: |
      BSTART.SFU TREM, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-0.25 -0.5 3.25], pad: -448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [25 6 -32], pad: 0}
        U#1: {dtype: S64, rows: [37 -24 40], pad: 0}
    run: |
      BSTART.SFU TREM, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [25 -18 8], pad: 0x7fffffffffffffff}
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [29 5 -38], pad: 32767}
        U#1: {dtype: S16, rows: [40 53 28], pad: 32767}
    run: |
      BSTART.SFU TREM, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [29 5 18], pad: -32768}
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [46 3 18], pad: 0}
        U#1: {dtype: U32, rows: [36 23 3], pad: 0xffffffff}
    run: |
      BSTART.SFU TREM, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [10 3 0], pad: 0xffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x405fffff 0x3effffff 0xbfdfffff], pad: 0}
        U#1: {dtype: FP32, rows: [3.5 0.5 -1.75], pad: 0x7f7fffff}
    run: |
      BSTART.SFU TREM, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0x405fffff 0x3effffff 0xbfdfffff], pad: 0xff7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [-7 50 -28], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-2 5 -45], pad: 0x7fffffff}
    run: |
      BSTART.SFU TREM, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-1 0 -28], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.5 -0.5 -1.25], pad: 0}
        U#1: {dtype: FP16, rows: [-3.5 -2 -1.75], pad: 65504}
    run: |
      BSTART.SFU TREM, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-1.5 -0.5 -1.25], pad: -65504}
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-0.5 1.75 -0.75], pad: 0}
        U#1: {dtype: HF32, rows: [1.75 -3.5 -1.25], pad: 0}
    run: |
      BSTART.SFU TREM, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [1.25 -1.75 -0.75], pad: 0x7f7ff000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [19 29 10], pad: 0xffffffffffffffff}
        U#1: {dtype: U64, rows: [13 40 50], pad: 0}
    run: |
      BSTART.SFU TREM, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [6 29 10], pad: 0}

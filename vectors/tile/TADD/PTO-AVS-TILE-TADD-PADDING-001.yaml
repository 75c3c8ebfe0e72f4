id: PTO-AVS-TILE-TADD-PADDING-001
summary: "TADD: padding"
instruction: TADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S32, rows: [57 -21 44], pad: 0x7fffffff}
    U#1: {dtype: S32, rows: [-38 49 46], pad: 0}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Zero
    run: |
      BSTART.VEC TADD, S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [19 28 90], pad: 0}
  - name: S32 padded with Max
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
        M#1: {dtype: S32, rows: [19 28 90], pad: 0x7fffffff}
  - name: S32 padded with Min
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
        M#1: {dtype: S32, rows: [19 28 90], pad: 0x80000000}
  - name: S32 padded with Null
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
        M#1: {dtype: S32, rows: [19 28 90]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 -0.5 -0.75], pad: 0}
        U#1: {dtype: E5M2, rows: [1.75 -1.25 -2], pad: 57344}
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
        M#1: {dtype: E5M2, rows: [3.5 -1.75 -3], pad: 57344}
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1.5 2.5 -0.75], pad: 0x7f7ff000}
        U#1: {dtype: HF32, rows: [3.5 0.75 -2.5], pad: 0x7f7ff000}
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
        M#1: {dtype: HF32, rows: [5 3.25 -3.25], pad: 0xff7ff000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, rows: [59 5 42], pad: 0xffffffffffffffff}
        U#1: {dtype: U64, rows: [9 24 6], pad: 0}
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
        M#1: {dtype: U64, rows: [68 29 48], pad: 0xffffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0.75 -3.5 1.75], pad: 0}
        U#1: {dtype: TF32, rows: [-3.5 -3 1.75], pad: 0x7f7fe000}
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
        M#1: {dtype: TF32, rows: [-4.25 -6.5 3.5], pad: 0xff7fe000}
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.5 -2.5 1.75], pad: 0x7f7fffff}
        U#1: {dtype: FP32, rows: [3 -3.5 1.5], pad: 0x7f7fffff}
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
        M#1: {dtype: FP32, rows: [3.5 -6 3.25], pad: 0x7f7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [-9 6 46], pad: 0x7fffffffffffffff}
        U#1: {dtype: S64, rows: [41 13 5], pad: 0}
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
        M#1: {dtype: S64, rows: [32 19 51], pad: 0x8000000000000000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3 -1.25 -2], pad: 448}
        U#1: {dtype: E4M3, rows: [1.5 2.5 0.75], pad: 448}
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [4.5 1.25 -1.25], pad: 448}
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.75 1.75 2.5], pad: 0}
        U#1: {dtype: BF16, rows: [1.25 0.5 -3], pad: 0}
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
        M#1: {dtype: BF16, rows: [0.5 2.25 -0.5], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [-42 -28 7], pad: 0}
        U#1: {dtype: S8, rows: [17 4 55], pad: 127}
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
        M#1: {dtype: S8, rows: [-25 -24 62], pad: 127}
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [47 15 9], pad: 0}
        U#1: {dtype: U8, rows: [27 40 58], pad: 255}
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
        M#1: {dtype: U8, rows: [74 55 67], pad: 0}
  - name: S16 padded with Max
    given:
      tiles:
        T#1: {dtype: S16, rows: [17 46 -6], pad: 0}
        U#1: {dtype: S16, rows: [18 -14 -6], pad: 32767}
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
        M#1: {dtype: S16, rows: [35 32 -12], pad: 32767}
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [3 4 39], pad: 0}
        U#1: {dtype: U32, rows: [59 56 12], pad: 0}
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
        M#1: {dtype: U32, rows: [62 60 51], pad: 0}
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [9 17 46], pad: 0}
        U#1: {dtype: U16, rows: [54 55 35], pad: 65535}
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
        M#1: {dtype: U16, rows: [63 72 81], pad: 65535}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.75 -1.5 3.5], pad: 65504}
        U#1: {dtype: FP16, rows: [-0.75 1.25 2.5], pad: 0}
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
        M#1: {dtype: FP16, rows: [0 -0.25 6], pad: -65504}
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.25 1.5 1.75], pad: 0}
        U#1: {dtype: FP64, rows: [1.75 2.5 2], pad: 0x7fefffffffffffff}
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
        M#1: {dtype: FP64, rows: [0.5 4 3.75], pad: 0x7fefffffffffffff}

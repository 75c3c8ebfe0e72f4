id: PTO-AVS-TILE-TDIV-PADDING-001
summary: "TDIV: padding"
instruction: TDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U8, rows: [30 12 26], pad: 0}
    U#1: {dtype: U8, rows: [8 45 48], pad: 255}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Zero
    run: |
      BSTART.SFU TDIV, U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [3 0 0], pad: 0}
  - name: U8 padded with Max
    run: |
      BSTART.SFU TDIV, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [3 0 0], pad: 255}
  - name: U8 padded with Min
    run: |
      BSTART.SFU TDIV, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [3 0 0], pad: 0}
  - name: U8 padded with Null
    run: |
      BSTART.SFU TDIV, U8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [3 0 0]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.75 -3 2.5], pad: 0}
        U#1: {dtype: FP16, rows: [3.5 -2.5 3], pad: 65504}
    run: |
      BSTART.SFU TDIV, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP16, rows: [-0.5 1.2 0.8335], pad: -65504}
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2.5 -3 1.75], pad: 0}
        U#1: {dtype: FP32, rows: [-1.75 -2 -0.75], pad: 0x7f7fffff}
    run: |
      BSTART.SFU TDIV, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, rows: [0x3fb6db6e 1.5 0xc0155555], pad: 0x7f7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Min
    given:
      tiles:
        T#1: {dtype: U16, rows: [37 33 56], pad: 0}
        U#1: {dtype: U16, rows: [4 45 49], pad: 0}
    run: |
      BSTART.SFU TDIV, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [9 0 1], pad: 0}
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [-10 -52 21], pad: 127}
        U#1: {dtype: S8, rows: [19 -16 51], pad: 0}
    run: |
      BSTART.SFU TDIV, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [0 3 0], pad: 127}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-2 2.5 1.75], pad: 0}
        U#1: {dtype: E4M3, rows: [-0.5 -1.25 3.5], pad: 448}
    run: |
      BSTART.SFU TDIV, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [4 -2 0.5], pad: -448}
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.5 -3 1.25], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [0.5 -1.75 2], pad: 0}
    run: |
      BSTART.SFU TDIV, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: BF16, rows: [3 1.71 0.625], pad: 3.39e38}
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 0.75 2.5], pad: 0}
        U#1: {dtype: E5M2, rows: [2.5 -1.5 -2], pad: 0}
    run: |
      BSTART.SFU TDIV, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [0.625 -0.5 -1.25], pad: -57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Max
    given:
      tiles:
        T#1: {dtype: S16, rows: [-8 45 19], pad: 32767}
        U#1: {dtype: S16, rows: [-17 -54 -28], pad: 32767}
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [0 0 0], pad: 32767}
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, rows: [45 -14 46], pad: 0}
        U#1: {dtype: S32, rows: [-31 18 45], pad: 0x7fffffff}
    run: |
      BSTART.SFU TDIV, S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-1 0 1], pad: 0x80000000}
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [31 44 50], pad: 0xffffffff}
        U#1: {dtype: U32, rows: [39 58 32], pad: 0}
    run: |
      BSTART.SFU TDIV, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 0 1], pad: 0xffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1.25 1.75 2], pad: 0x7f7ff000}
        U#1: {dtype: HF32, rows: [0.75 -1.5 -1.25], pad: 0}
    run: |
      BSTART.SFU TDIV, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: HF32, rows: [1.6665 -1.1665 -1.6], pad: 0xff7ff000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, rows: [7 38 17], pad: 0xffffffffffffffff}
        U#1: {dtype: U64, rows: [28 58 42], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TDIV, U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 0 0], pad: 0xffffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-2 -1.75 -1.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [1.75 1.5 3.5], pad: 0}
    run: |
      BSTART.SFU TDIV, TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: TF32, rows: [-1.143 -1.167 -0.4285], pad: 0xff7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [-49 47 -6], pad: 0}
        U#1: {dtype: S64, rows: [-52 -3 -49], pad: 0x7fffffffffffffff}
    run: |
      BSTART.SFU TDIV, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0 -15 0], pad: 0x7fffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.5 1.75 -2.5], pad: 0x7fefffffffffffff}
        U#1: {dtype: FP64, rows: [2 2.5 -3], pad: 0}
    run: |
      BSTART.SFU TDIV, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP64, rows: [-0.75 0.7 0x3feaaaaaaaaaaaab], pad: 0xffefffffffffffff}

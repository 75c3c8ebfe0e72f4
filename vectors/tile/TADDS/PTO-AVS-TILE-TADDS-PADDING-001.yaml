id: PTO-AVS-TILE-TADDS-PADDING-001
summary: "TADDS: padding"
instruction: TADDS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, rows: [31 48 15], pad: 0xffffffff}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0xc00ad5f700000009}
  cases:
  - name: U32 padded with Zero
    run: |
      BSTART.VEC TADDS, U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [40 57 24], pad: 0}
  - name: U32 padded with Max
    run: |
      BSTART.VEC TADDS, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [40 57 24], pad: 0xffffffff}
  - name: U32 padded with Min
    run: |
      BSTART.VEC TADDS, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [40 57 24], pad: 0}
  - name: U32 padded with Null
    run: |
      BSTART.VEC TADDS, U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [40 57 24]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Max
    given:
      a0: 0x3ff8000000000000
      tiles:
        T#1: {dtype: FP64, rows: [3 1.25 0.75], pad: 0}
    run: |
      BSTART.VEC TADDS, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [4.5 2.75 2.25], pad: 0x7fefffffffffffff}
  - name: BF16 padded with Min
    given:
      a0: 0x7d512f1742a5bf00
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 1.5 2], pad: 3.39e38}
    run: |
      BSTART.VEC TADDS, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-1 1 1.5], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Max
    given:
      a0: 0x4f2664e0e70f99db
      tiles:
        T#1: {dtype: S8, rows: [47 -32 56], pad: 127}
    run: |
      BSTART.VEC TADDS, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [10 -69 19], pad: 127}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      a0: 0x763c69f5c0400000
      tiles:
        T#1: {dtype: FP32, rows: [-1.5 0.75 3.5], pad: 0x7f7fffff}
    run: |
      BSTART.VEC TADDS, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-4.5 -2.25 0.5], pad: 0xff7fffff}
  - name: TF32 padded with Max
    given:
      a0: 0xe437ded540200000
      tiles:
        T#1: {dtype: TF32, rows: [1.5 -2.5 0.75], pad: 0}
    run: |
      BSTART.VEC TADDS, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [4 0 3.25], pad: 0x7f7fe000}
  - name: HF32 padded with Min
    given:
      a0: 0x29d8c0dbfa00000
      tiles:
        T#1: {dtype: HF32, rows: [0.75 0.5 -1.25], pad: 0x7f7ff000}
    run: |
      BSTART.VEC TADDS, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [-0.5 -0.75 -2.5], pad: 0xff7ff000}
  - name: E5M2 padded with Max
    given:
      a0: 0xce8737def4b94342
      tiles:
        T#1: {dtype: E5M2, rows: [-0.5 -3.5 -2], pad: 0}
    run: |
      BSTART.VEC TADDS, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [2.5 -0.5 1], pad: 57344}
  - name: E4M3 padded with Min
    given:
      a0: 0xdc4d7d57edf57944
      tiles:
        T#1: {dtype: E4M3, rows: [0.5 1.25 -2.5], pad: 448}
    run: |
      BSTART.VEC TADDS, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, rows: [3.5 4 0.5], pad: -448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Max
    given:
      a0: 55
      tiles:
        T#1: {dtype: U64, rows: [12 42 17], pad: 0xffffffffffffffff}
    run: |
      BSTART.VEC TADDS, U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [67 97 72], pad: 0xffffffffffffffff}
  - name: S16 padded with Min
    given:
      a0: 0x70f9f748cbf7ffd5
      tiles:
        T#1: {dtype: S16, rows: [49 15 -41], pad: 32767}
    run: |
      BSTART.VEC TADDS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [6 -28 -84], pad: -32768}
  - name: S32 padded with Max
    given:
      a0: 0x8629fa930000000d
      tiles:
        T#1: {dtype: S32, rows: [40 59 20], pad: 0x7fffffff}
    run: |
      BSTART.VEC TADDS, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [53 72 33], pad: 0x7fffffff}
  - name: U8 padded with Min
    given:
      a0: 0xcf9abe49bd6e6b22
      tiles:
        T#1: {dtype: U8, rows: [16 28 46], pad: 0}
    run: |
      BSTART.VEC TADDS, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [50 62 80], pad: 0}
  - name: U16 padded with Max
    given:
      a0: 0xf8ab0c1ecebd0007
      tiles:
        T#1: {dtype: U16, rows: [27 14 48], pad: 65535}
    run: |
      BSTART.VEC TADDS, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [34 21 55], pad: 65535}
  - name: S64 padded with Min
    given:
      a0: -12
      tiles:
        T#1: {dtype: S64, rows: [59 37 -56], pad: 0x7fffffffffffffff}
    run: |
      BSTART.VEC TADDS, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [47 25 -68], pad: 0x8000000000000000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Max
    given:
      a0: 0x50f05dd89a4dc000
      tiles:
        T#1: {dtype: FP16, rows: [0.5 0.75 -1.5], pad: 65504}
    run: |
      BSTART.VEC TADDS, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-1.5 -1.25 -3.5], pad: 65504}

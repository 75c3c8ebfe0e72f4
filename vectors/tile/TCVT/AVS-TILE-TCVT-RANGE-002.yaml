id: AVS-TILE-TCVT-RANGE-002
summary: "TCVT: floating values outside an integer's range"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        0x5f000000 0xdf800000 3
        inf -inf nan
cases:
- rule: Without Sat, what is out of range gives the indefinite value
  tags: [numeric-profile]
  cases:
  - name: FP32 to S64
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S64, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x8000000000000000 0x8000000000000000 3
            0x8000000000000000 0x8000000000000000 0x8000000000000000
  - name: FP32 to S32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x4f000000 0xcf800000 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x80000000 0x80000000 3
            0x80000000 0x80000000 0x80000000
  - name: FP32 to S16
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            32768 -65537 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: S16
          rows: |
            -32768 -32768 3
            -32768 -32768 -32768
  - name: FP32 to S8
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          rows: |
            128 -257 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: S8
          rows: |
            -128 -128 3
            -128 -128 -128
  - name: FP32 to S4X2
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 4]
          rows: |
            8 -17 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S4X2, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: S4X2
          rows: |
            -8 -8 3
            -8 -8 -8
  - name: FP32 to U64
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x5f800000 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U64, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xffffffffffffffff 0xffffffffffffffff 3
            0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff
  - name: FP32 to U32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x4f800000 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: U32
          rows: |
            0xffffffff 0xffffffff 3
            0xffffffff 0xffffffff 0xffffffff
  - name: FP32 to U16
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            65536 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: U16
          rows: |
            65535 65535 3
            65535 65535 65535
  - name: FP32 to U8
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          rows: |
            256 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: U8
          rows: |
            255 255 3
            255 255 255
  - name: FP32 to U4X2
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 4]
          rows: |
            16 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U4X2, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: U4X2
          rows: |
            15 15 3
            15 15 15
- rule: Sat clamps the rounded value, and makes a NaN zero
  tags: [numeric-profile]
  cases:
  - name: FP32 to S64, sat
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S64, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 0x8000000000000000 3
            0x7fffffffffffffff 0x8000000000000000 0
  - name: FP32 to S32, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x4f000000 0xcf800000 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x7fffffff 0x80000000 3
            0x7fffffff 0x80000000 0
  - name: FP32 to S16, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            32768 -65537 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S16, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S16
          rows: |
            32767 -32768 3
            32767 -32768 0
  - name: FP32 to S8, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          rows: |
            128 -257 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S8
          rows: |
            127 -128 3
            127 -128 0
  - name: FP32 to S4X2, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 4]
          rows: |
            8 -17 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S4X2, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: S4X2
          rows: |
            7 -8 3
            7 -8 0
  - name: FP32 to U64, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x5f800000 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U64, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xffffffffffffffff 0 3
            0xffffffffffffffff 0 0
  - name: FP32 to U32, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x4f800000 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U32, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U32
          rows: |
            0xffffffff 0 3
            0xffffffff 0 0
  - name: FP32 to U16, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            65536 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U16, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U16
          rows: |
            65535 0 3
            65535 0 0
  - name: FP32 to U8, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          rows: |
            256 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U8, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U8
          rows: |
            255 0 3
            255 0 0
  - name: FP32 to U4X2, sat
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 4]
          rows: |
            16 -1 3
            inf -inf nan
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U4X2, Null, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1:
          dtype: U4X2
          rows: |
            15 0 3
            15 0 0
  - name: FP32 to S8, RNA, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], rows: [127.5 255.5 -128.5 -0.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null, RNA, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1: {dtype: S8, rows: [127 127 -128 -1]}
  - name: FP32 to U8, RNA, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], rows: [127.5 255.5 -128.5 -0.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U8, Null, RNA, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1: {dtype: U8, rows: [128 255 0 0]}

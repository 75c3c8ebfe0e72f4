id: PTO-AVS-TILE-TCMP-ORDER-001
summary: "TCMP: awkward values of S64, S32, S16, S8, U64, U32, U16, U8; numeric flags"
instruction: TCMP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S64
      rows: |
        0x8000000000000002 1 0xffffffff00000000 0x00000000ffffffff
        0 0x7ffffffffffffffd 1 0x8000000000000001
        -1 -1 0xb0831da2dc097ce4 0x7fffffffffffffff
        0x0000000100000001 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000
    U#1:
      dtype: S64
      rows: |
        0x8000000000000001 0x0000000100000000 0x0000000100000000 0x0000000100000000
        1 0x7ffffffffffffffe 1 0x8000000000000001
        1 0x7ffffffffffffffe 0x7ffffffffffffffe 0x7ffffffffffffffe
        0x0000000100000000 0x8000000000000001 1 0x8000000000000001
run: |
  BSTART.VEC TCMP, FP32
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S64)
  cases:
  - name: S64, EQ
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            0*4
            0 0 1 1
            0*4
            0*4
  - name: S64, NE
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            1*4
            1 1 0 0
            1*4
            1*4
  - name: S64, LT
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            0 1 1 1
            1 1 0 0
            1 1 1 0
            0 0 0 1
  - name: S64, GT
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            1 0 0 0
            0*4
            0 0 0 1
            1 1 1 0
  - name: S64, LE
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            0 1 1 1
            1*4
            1 1 1 0
            0 0 0 1
  - name: S64, GE
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            1 0 0 0
            0 0 1 1
            0 0 0 1
            1 1 1 0
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S32)
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          65535 -1 0x80000002 65537
          65536 0x7fffffff -65536 0x80000000
          -1 0x7fffffff 1 0
          1 0x7ffffffd 0xfecab1d3 0x80000001
      U#1:
        dtype: S32
        rows: |
          65536 1 0x80000001 65536
          1 0x80000001 65536 0x80000001
          0x7ffffffe 0x7ffffffe 65536 1
          1 0x7ffffffe 0x7ffffffe 0x80000001
  cases:
  - name: S32, EQ
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            0*4
            0*4
            0*4
            1 0 0 1
  - name: S32, NE
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            1*4
            1*4
            1*4
            0 1 1 0
  - name: S32, LT
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            1 1 0 0
            0 0 1 1
            1 0 1 1
            0 1 1 0
  - name: S32, GT
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            0 0 1 1
            1 1 0 0
            0 1 0 0
            0*4
  - name: S32, LE
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            1 1 0 0
            0 0 1 1
            1 0 1 1
            1*4
  - name: S32, GE
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            0 0 1 1
            1 1 0 0
            0 1 0 0
            1 0 0 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S16)
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -1 -1 32767 257
          32765 0 256 1
          255 -32767 -32768 -32766
          -256 20940 1 32767
      U#1:
        dtype: S16
        rows: |
          32766 1 -32767 256
          32766 1 1 1
          256 -32767 -32767 -32767
          256 32766 256 32766
  cases:
  - name: S16, EQ
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0*4
            0 0 0 1
            0 1 0 0
            0*4
  - name: S16, NE
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1*4
            1 1 1 0
            1 0 1 1
            1*4
  - name: S16, LT
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0 0
            1 1 0 0
            1 0 1 0
            1 1 1 0
  - name: S16, GT
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 1 1
            0 0 1 0
            0 0 0 1
            0 0 0 1
  - name: S16, LE
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0 0
            1 1 0 1
            1 1 1 0
            1 1 1 0
  - name: S16, GE
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 1 1
            0 0 1 1
            0 1 0 1
            0 0 0 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S8)
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          127 1 15 16
          0 17 -127 -16
          109 1 -128 -1
          -1 125 -126 127
      U#1:
        dtype: S8
        rows: |
          126 1 16 1
          1 16 -127 16
          126 16 -127 126
          1 126 -127 -127
  cases:
  - name: S8, EQ
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 1 0 0
            0 0 1 0
            0*4
            0*4
  - name: S8, NE
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 0 1 1
            1 1 0 1
            1*4
            1*4
  - name: S8, LT
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 0 1 0
            1 0 0 1
            1*4
            1 1 0 0
  - name: S8, GT
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 0 0 1
            0 1 0 0
            0*4
            0 0 1 1
  - name: S8, LE
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 1 1 0
            1 0 1 1
            1*4
            1 1 0 0
  - name: S8, GE
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 1 0 1
            0 1 1 0
            0*4
            0 0 1 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U64)
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0 0x0b49464031fc5a01 0x8000000000000002 0x8000000000000000
          0x7fffffffffffffff 0x7ffffffffffffffd 0xffffffffffffffff 0x8000000000000001
          0x00000000ffffffff 0x0000000100000001 0xffffffffffffffff 0xffffffff00000000
          1 0x7fffffffffffffff 1 0x0000000100000000
      U#1:
        dtype: U64
        rows: |
          1 0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001
          0x7ffffffffffffffe 0x7ffffffffffffffe 1 0x8000000000000001
          0x0000000100000000 0x0000000100000000 0x7ffffffffffffffe 0x0000000100000000
          1 0x8000000000000001 0x0000000100000000 1
  cases:
  - name: U64, EQ
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            0*4
            0 0 0 1
            0*4
            1 0 0 0
  - name: U64, NE
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            1*4
            1 1 1 0
            1*4
            0 1 1 1
  - name: U64, LT
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            1 1 0 1
            0 1 0 0
            1 0 0 0
            0 1 1 0
  - name: U64, GT
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            0 0 1 0
            1 0 1 0
            0 1 1 1
            0 0 0 1
  - name: U64, LE
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            1 1 0 1
            0 1 0 1
            1 0 0 0
            1 1 1 0
  - name: U64, GE
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            0 0 1 0
            1 0 1 1
            0 1 1 1
            1 0 0 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U32)
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xffffffff 65535 1 0x7ffffffd
          0x80000001 0x80000000 0xffffffff 0xffff0000
          0x7fffffff 0x6c7a3394 1 65537
          0x80000002 0x7fffffff 0 65536
      U#1:
        dtype: U32
        rows: |
          0x7ffffffe 65536 65536 0x7ffffffe
          0x80000001 0x80000001 1 65536
          0x80000001 0x7ffffffe 1 65536
          0x80000001 0x7ffffffe 1 1
  cases:
  - name: U32, EQ
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            0*4
            1 0 0 0
            0 0 1 0
            0*4
  - name: U32, NE
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            1*4
            0 1 1 1
            1 1 0 1
            1*4
  - name: U32, LT
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            0 1 1 1
            0 1 0 0
            1 1 0 0
            0 0 1 0
  - name: U32, GT
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            1 0 0 0
            0 0 1 1
            0 0 0 1
            1 1 0 1
  - name: U32, LE
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            0 1 1 1
            1 1 0 0
            1 1 1 0
            0 0 1 0
  - name: U32, GE
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            1 0 0 0
            1 0 1 1
            0 0 1 1
            1 1 0 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U16)
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          65535 32767 32765 1
          0 1 42000 256
          32769 257 65280 32768
          32770 32767 65535 255
      U#1:
        dtype: U16
        rows: |
          1 32769 32766 256
          1 1 32766 1
          32769 256 256 32769
          32769 32766 32766 256
  cases:
  - name: U16, EQ
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0*4
            0 1 0 0
            1 0 0 0
            0*4
  - name: U16, NE
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1*4
            1 0 1 1
            0 1 1 1
            1*4
  - name: U16, LT
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 1 1
            1 0 0 0
            0 0 0 1
            0 0 0 1
  - name: U16, GT
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 0 0 0
            0 0 1 1
            0 1 1 0
            1 1 1 0
  - name: U16, LE
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 1 1
            1 1 0 0
            1 0 0 1
            0 0 0 1
  - name: U16, GE
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 0 0 0
            0 1 1 1
            1 1 1 0
            1 1 1 0
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U8)
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          129 1 16 125
          127 255 17 15
          1 0 255 127
          128 130 240 255
      U#1:
        dtype: U8
        rows: |
          129 16 1 126
          129 1 16 16
          1 1 126 126
          129 129 16 126
  cases:
  - name: U8, EQ
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 0 0 0
            0*4
            1 0 0 0
            0*4
  - name: U8, NE
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 1 1 1
            1*4
            0 1 1 1
            1*4
  - name: U8, LT
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 1 0 1
            1 0 0 1
            0 1 0 0
            1 0 0 0
  - name: U8, GT
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 0 1 0
            0 1 1 0
            0 0 1 1
            0 1 1 1
  - name: U8, LE
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 1 0 1
            1 0 0 1
            1 1 0 0
            1 0 0 0
  - name: U8, GE
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 0 1 0
            0 1 1 0
            1 0 1 1
            0 1 1 1
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given:
    tiles:
      U#1: {dtype: FP32, rows: [0], pad: snan}
  cases:
  - name: "no flag from 0: -0"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 1], rows: [1]}
  - name: "no flag from nan: nan"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
        U#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 1], rows: [0]}
  - name: "invalid from 0: snan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: PRED, shape: [32, 1], rows: [0]}
  - name: "invalid from snan: inf"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [inf], pad: snan}
        U#1: {dtype: FP32, rows: [snan], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: PRED, shape: [32, 1], rows: [0]}

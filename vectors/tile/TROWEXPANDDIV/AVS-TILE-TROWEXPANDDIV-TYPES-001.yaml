id: AVS-TILE-TROWEXPANDDIV-TYPES-001
summary: "TROWEXPANDDIV: the types that it takes"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
cases:
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            1 -5 0x0010000000000000 2.5
            5e-324 0x0000000000000003 0 0xfff8000000000001
            5e-324 0x7fefffffffffffff -inf 0
            1 -inf 0 snan
            1 0xffefffffffffffff inf 0x7ff8000000000001
            -0 1 inf 1.5
            1 0 inf snan
        U#1:
          dtype: FP64
          rows: |
            3
            -2
            5e-324
            -0
            inf
            0x3ff0000000000001
            0xfff8000000000001
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab
            -0 -1e-323 -0 nan
            1 inf -inf 0
            -inf inf nan nan
            0 -0 nan nan
            -0 0x3feffffffffffffe inf 0x3ff7ffffffffffff
            nan*4
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 -5 0x00800000 2.5
            1e-45 4e-45 0 0xffc00001
            1e-45 0x7f7fffff -inf 0
            1 -inf 0 snan
            1 0xff7fffff inf 0x7fc00001
            -0 1 inf 1.5
            1 0 inf snan
        U#1:
          dtype: FP32
          rows: |
            3
            -2
            1e-45
            -0
            inf
            0x3f800001
            0xffc00001
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555
            -0 -3e-45 -0 nan
            1 inf -inf 0
            -inf inf nan nan
            0 -0 nan nan
            -0 0x3f7ffffe inf 0x3fbfffff
            nan*4
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 -5 0x00800000 2.5
            1e-41 3e-41 0 0xffc02000
            1e-41 0x7f7fe000 -inf 0
            1 -inf 0 snan
            1 0xff7fe000 inf 0x7fc02000
            -0 1 inf 1.5
            1 0 inf snan
        U#1:
          dtype: TF32
          rows: |
            3
            -2
            1e-41
            -0
            inf
            1.001
            0xffc02000
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: TF32
          rows: |
            0.3333 -1.667 0x002aa000 0.8335
            -0 -2e-41 -0 nan
            1 inf -inf 0
            -inf inf nan nan
            0 -0 nan nan
            -0 0.999 inf 1.499
            nan*4
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 -5 0x00800000 2.5
            6e-42 2e-41 0 0xffc01000
            6e-42 0x7f7ff000 -inf 0
            1 -inf 0 snan
            1 0xff7ff000 inf 0x7fc01000
            -0 1 inf 1.5
            1 0 inf snan
        U#1:
          dtype: HF32
          rows: |
            3
            -2
            6e-42
            -0
            inf
            1.0005
            0xffc01000
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0.3334 -1.6665 0x002ab000 0.8333
            -0 -1e-41 -0 nan
            1 inf -inf 0
            -inf inf nan nan
            0 -0 nan nan
            -0 0.9995 inf 1.4995
            nan*4
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 -5 0x0400 2.5
            6e-8 2e-7 0 0xfe01
            6e-8 65504 -inf 0
            1 -inf 0 snan
            1 -65504 inf 0x7e01
            -0 1 inf 1.5
            1 0 inf snan
        U#1:
          dtype: FP16
          rows: |
            3
            -2
            6e-8
            -0
            inf
            1.001
            0xfe01
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0.3333 -1.667 2.03e-5 0.8335
            -0 -1e-7 -0 nan
            1 inf -inf 0
            -inf inf nan nan
            0 -0 nan nan
            -0 0.999 inf 1.499
            nan*4
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 -5 0x0080 2.5
            9e-41 3e-40 0 0xffc1
            9e-41 3.39e38 -inf 0
            1 -inf 0 snan
            1 0xff7f inf 0x7fc1
            -0 1 inf 1.5
            1 0 inf snan
        U#1:
          dtype: BF16
          rows: |
            3
            -2
            9e-41
            -0
            inf
            1.01
            0xffc1
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: BF16
          rows: |
            0.334 -1.664 0x002b 0.832
            -0 -2e-40 -0 nan
            1 inf -inf 0
            -inf inf nan nan
            0 -0 nan nan
            -0 0x3f7e inf 1.49
            nan*4
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 -5 0x08 2.5
            0x01 0x03 0 0xff
            0x01 448 -0 0
            1 -0 0 nan
            1 -448 0 nan
            -0 1 0 1.5
            1 0 0 nan
        U#1:
          dtype: E4M3
          rows: |
            3
            -2
            0x01
            -0
            0
            1.125
            0xff
    run: |
      BSTART.SFU TROWEXPANDDIV, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            0.34375 -1.625 0x03 0.8125
            -0 0x82 -0 nan
            1 nan -0 0
            nan*4
            nan*4
            -0 0.875 0 1.375
            nan*4
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 -5 6e-5 2.5
            2e-5 5e-5 0 0xff
            2e-5 57344 -inf 0
            1 -inf 0 snan
            1 -57344 inf 0x7f
            -0 1 inf 1.5
            1 0 inf snan
        U#1:
          dtype: E5M2
          rows: |
            3
            -2
            2e-5
            -0
            inf
            1.25
            0xff
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            0.3125 -1.75 2e-5 0.875
            -0 -3e-5 -0 nan
            1 inf -inf 0
            -inf inf nan nan
            0 -0 nan nan
            -0 0.75 inf 1.25
            nan*4
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            7 0xfffffffffffffff9 0x8000000000000000 0xeb1cba9741b4b721
            8 0xfffffffffffffff8 6 0xfffffffffffffffe
            0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
            0x8000000000000000 0xffffffffffffffff 0x7fffffffffffffff 0x9a135b5703512be6
            0xfbed4cdc8139296a 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000
            0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xc390e9c602fc7c58
            0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xffffffffffffffff
        U#1:
          dtype: U64
          rows: |
            3
            0xfffffffffffffffd
            0xffffffffffffffff
            0x8000000000000000
            0x0000000100000001
            1
            0x7ffffffffffffffd
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            2 0x5555555555555553 0x2aaaaaaaaaaaaaaa 0x4e5ee8dd15e6e7b5
            0 0 0 1
            0 0 1 0
            1 1 0 1
            0x00000000fbed4cdb 0x000000007fffffff 0x00000000ffffffff 0
            0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xc390e9c602fc7c58
            0 1 1 2
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            7 0xfffffff9 0x80000000 0xf3c23cc2
            8 0xfffffff8 6 0xfffffffe
            0x80000000 0x7fffffff 0xffffffff 0
            0x80000000 0xffffffff 0x7fffffff 0xb7543a6b
            0x26855277 0x7fffffff 0xffffffff 65536
            0x80000000 0x7fffffff 0xffffffff 0xd1eed7d9
            0x7ffffffc 0x7ffffffd 0x7ffffffe 0xffffffff
        U#1:
          dtype: U32
          rows: |
            3
            0xfffffffd
            0xffffffff
            0x80000000
            65537
            1
            0x7ffffffd
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            2 0x55555553 0x2aaaaaaa 0x5140beeb
            0 0 0 1
            0 0 1 0
            1 1 0 1
            9861 32767 65535 0
            0x80000000 0x7fffffff 0xffffffff 0xd1eed7d9
            0 1 1 2
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            7 65529 32768 39261
            8 65528 6 65534
            32768 32767 65535 0
            32768 65535 32767 45303
            37247 32767 65535 256
            32768 32767 65535 37254
            32764 32765 32766 65535
        U#1:
          dtype: U16
          rows: |
            3
            65533
            65535
            32768
            257
            1
            32765
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            2 21843 10922 13087
            0 0 0 1
            0 0 1 0
            1 1 0 1
            144 127 255 0
            32768 32767 65535 37254
            0 1 1 2
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            7 249 128 194
            8 248 6 254
            128 127 255 0
            128 255 127 189
            15 127 255 16
            128 127 255 208
            124 125 126 255
        U#1:
          dtype: U8
          rows: |
            3
            253
            255
            128
            17
            1
            125
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            2 83 42 64
            0 0 0 1
            0 0 1 0
            1 1 0 1
            0 7 15 0
            128 127 255 208
            0 1 1 2
- rule: TROWEXPANDDIV takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
        U#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
        U#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

id: AVS-TILE-TCOLEXPANDDIV-TYPES-001
summary: "TCOLEXPANDDIV: the types that it takes"
instruction: TCOLEXPANDDIV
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
          shape: [4, 8]
          rows: |
            1 5e-324 5e-324 1 1 -0 1
            -5 0x0000000000000003 0x7fefffffffffffff -inf 0xffefffffffffffff 1 0
            0x0010000000000000 0 -inf 0 inf inf inf
            2.5 0xfff8000000000001 0 snan 0x7ff8000000000001 1.5 snan
        U#1: {dtype: FP64, rows: [3 -2 5e-324 -0 inf 0x3ff0000000000001 0xfff8000000000001]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP64
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x3fd5555555555555 -0 1 -inf 0 -0 nan
            0xbffaaaaaaaaaaaab -1e-323 inf inf -0 0x3feffffffffffffe nan
            0x0005555555555555 -0 -inf nan nan inf nan
            0x3feaaaaaaaaaaaab nan 0 nan nan 0x3ff7ffffffffffff nan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 1e-45 1e-45 1 1 -0 1
            -5 4e-45 0x7f7fffff -inf 0xff7fffff 1 0
            0x00800000 0 -inf 0 inf inf inf
            2.5 0xffc00001 0 snan 0x7fc00001 1.5 snan
        U#1: {dtype: FP32, rows: [3 -2 1e-45 -0 inf 0x3f800001 0xffc00001]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0x3eaaaaab -0 1 -inf 0 -0 nan
            0xbfd55555 -3e-45 inf inf -0 0x3f7ffffe nan
            0x002aaaab -0 -inf nan nan inf nan
            0x3f555555 nan 0 nan nan 0x3fbfffff nan
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 1e-41 1e-41 1 1 -0 1
            -5 3e-41 0x7f7fe000 -inf 0xff7fe000 1 0
            0x00800000 0 -inf 0 inf inf inf
            2.5 0xffc02000 0 snan 0x7fc02000 1.5 snan
        U#1: {dtype: TF32, rows: [3 -2 1e-41 -0 inf 1.001 0xffc02000]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, TF32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: TF32
          rows: |
            0.3333 -0 1 -inf 0 -0 nan
            -1.667 -2e-41 inf inf -0 0.999 nan
            0x002aa000 -0 -inf nan nan inf nan
            0.8335 nan 0 nan nan 1.499 nan
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 6e-42 6e-42 1 1 -0 1
            -5 2e-41 0x7f7ff000 -inf 0xff7ff000 1 0
            0x00800000 0 -inf 0 inf inf inf
            2.5 0xffc01000 0 snan 0x7fc01000 1.5 snan
        U#1: {dtype: HF32, rows: [3 -2 6e-42 -0 inf 1.0005 0xffc01000]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HF32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0.3334 -0 1 -inf 0 -0 nan
            -1.6665 -1e-41 inf inf -0 0.9995 nan
            0x002ab000 -0 -inf nan nan inf nan
            0.8333 nan 0 nan nan 1.4995 nan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 6e-8 6e-8 1 1 -0 1
            -5 2e-7 65504 -inf -65504 1 0
            0x0400 0 -inf 0 inf inf inf
            2.5 0xfe01 0 snan 0x7e01 1.5 snan
        U#1: {dtype: FP16, rows: [3 -2 6e-8 -0 inf 1.001 0xfe01]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0.3333 -0 1 -inf 0 -0 nan
            -1.667 -1e-7 inf inf -0 0.999 nan
            2.03e-5 -0 -inf nan nan inf nan
            0.8335 nan 0 nan nan 1.499 nan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 9e-41 9e-41 1 1 -0 1
            -5 3e-40 3.39e38 -inf 0xff7f 1 0
            0x0080 0 -inf 0 inf inf inf
            2.5 0xffc1 0 snan 0x7fc1 1.5 snan
        U#1: {dtype: BF16, rows: [3 -2 9e-41 -0 inf 1.01 0xffc1]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, BF16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: BF16
          rows: |
            0.334 -0 1 -inf 0 -0 nan
            -1.664 -2e-40 inf inf -0 0x3f7e nan
            0x002b -0 -inf nan nan inf nan
            0.832 nan 0 nan nan 1.49 nan
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 0x01 0x01 1 1 -0 1
            -5 0x03 448 -0 -448 1 0
            0x08 0 -0 0*4
            2.5 0xff 0 nan nan 1.5 nan
        U#1: {dtype: E4M3, rows: [3 -2 0x01 -0 0 1.125 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E4M3
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            0.34375 -0 1 nan nan -0 nan
            -1.625 0x82 nan nan nan 0.875 nan
            0x03 -0 -0 nan nan 0 nan
            0.8125 nan 0 nan nan 1.375 nan
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 2e-5 2e-5 1 1 -0 1
            -5 5e-5 57344 -inf -57344 1 0
            6e-5 0 -inf 0 inf inf inf
            2.5 0xff 0 snan 0x7f 1.5 snan
        U#1: {dtype: E5M2, rows: [3 -2 2e-5 -0 inf 1.25 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E5M2
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            0.3125 -0 1 -inf 0 -0 nan
            -1.75 -3e-5 inf inf -0 0.75 nan
            2e-5 -0 -inf nan nan inf nan
            0.875 nan 0 nan nan 1.25 nan
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            7 8 0x8000000000000000 0x8000000000000000 0xe87620734dc8e7bc 0x8000000000000000 0x7ffffffffffffffc
            0xfffffffffffffff9 0xfffffffffffffff8 0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x7ffffffffffffffd
            0x8000000000000000 6 0xffffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0x7ffffffffffffffe
            0x1048048f7733507c 0xfffffffffffffffe 0 0x13eaf0ddef11c01f 0x0000000100000000 0xde685b74ec1b6768 0xffffffffffffffff
        U#1: {dtype: U64, rows: [3 0xfffffffffffffffd 0xffffffffffffffff 0x8000000000000000 0x0000000100000001 1 0x7ffffffffffffffd]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U64
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            2 0 0 1 0x00000000e8762072 0x8000000000000000 0
            0x5555555555555553 0 0 1 0x000000007fffffff 0x7fffffffffffffff 1
            0x2aaaaaaaaaaaaaaa 0 1 0 0x00000000ffffffff 0xffffffffffffffff 1
            0x056d56da7d111ad4 1 0 0 0 0xde685b74ec1b6768 2
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            7 8 0x80000000 0x80000000 0x272a0485 0x80000000 0x7ffffffc
            0xfffffff9 0xfffffff8 0x7fffffff 0xffffffff 0x7fffffff 0x7fffffff 0x7ffffffd
            0x80000000 6 0xffffffff 0x7fffffff 0xffffffff 0xffffffff 0x7ffffffe
            0xe8f13758 0xfffffffe 0 0xfdcb564e 65536 0xe07a2c7d 0xffffffff
        U#1: {dtype: U32, rows: [3 0xfffffffd 0xffffffff 0x80000000 65537 1 0x7ffffffd]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            2 0 0 1 10025 0x80000000 0
            0x55555553 0 0 1 32767 0x7fffffff 1
            0x2aaaaaaa 0 1 0 65535 0xffffffff 1
            0x4da5bd1d 1 0 1 0 0xe07a2c7d 2
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            7 8 32768 32768 25902 32768 32764
            65529 65528 32767 65535 32767 32767 32765
            32768 6 65535 32767 65535 65535 32766
            10862 65534 0 20586 256 37914 65535
        U#1: {dtype: U16, rows: [3 65533 65535 32768 257 1 32765]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            2 0 0 1 100 32768 0
            21843 0 0 1 127 32767 1
            10922 0 1 0 255 65535 1
            3620 1 0 0 0 37914 2
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            7 8 128 128 157 128 124
            249 248 127 255 127 127 125
            128 6 255 127 255 255 126
            150 254 0 161 16 79 255
        U#1: {dtype: U8, rows: [3 253 255 128 17 1 125]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U8
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            2 0 0 1 9 128 0
            83 0 0 1 7 127 1
            42 0 1 0 15 255 1
            50 1 0 1 0 79 2
- rule: TCOLEXPANDDIV takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
        U#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E3M2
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
      BSTART.SFU TCOLEXPANDDIV, E2M1X2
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
      BSTART.SFU TCOLEXPANDDIV, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

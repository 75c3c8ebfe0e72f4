id: AVS-TILE-TDIV-TYPES-001
summary: "TDIV: the types that it takes"
instruction: TDIV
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
            0 1.5 -5 0
            0 5e-324 0xfff8000000000001 inf
            5e-324 0 0x0000000000000003 1
            2.5 1 1 0xffefffffffffffff
            inf -inf 0x7ff8000000000001 -inf
            1 0x7fefffffffffffff -0 1
            inf snan 0x0010000000000000 snan
        U#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            -2 0x3ff0000000000001 3 5e-324
            -0 -2 -2 inf
            5e-324 0xfff8000000000001 -2 -0
            3 3 0xfff8000000000001 inf
            0x3ff0000000000001 -0 inf 5e-324
            0x3ff0000000000001 5e-324 0x3ff0000000000001 inf
            0xfff8000000000001 0xfff8000000000001 3 -0
    run: |
      BSTART.SFU TDIV, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            -0 0x3ff7ffffffffffff 0xbffaaaaaaaaaaaab 0
            nan -0 nan nan
            1 nan -1e-323 -inf
            0x3feaaaaaaaaaaaab 0x3fd5555555555555 nan -0
            inf inf nan -inf
            0x3feffffffffffffe inf -0 0
            nan nan 0x0005555555555555 nan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 0x7f7fffff -inf inf
            0 0 -0 0x7fc00001
            1 0xff7fffff 0x00800000 1
            1 4e-45 0xffc00001 1
            -5 1.5 snan snan
            inf 0 1e-45 1e-45
            0 2.5 inf -inf
        U#1:
          dtype: FP32
          rows: |
            0xffc00001 1e-45 -0 inf
            -0 -2 0x3f800001 inf
            3 inf 3 -0
            0x3f800001 -2 -2 inf
            3 0x3f800001 0xffc00001 -0
            0x3f800001 0xffc00001 -2 1e-45
            1e-45 3 0xffc00001 1e-45
    run: |
      BSTART.SFU TDIV, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: FP32
          rows: |
            nan inf inf nan
            nan -0 -0 nan
            0x3eaaaaab -0 0x002aaaab -inf
            0x3f7ffffe -3e-45 nan 0
            0xbfd55555 0x3fbfffff nan nan
            inf nan -0 1
            0 0x3f555555 nan -inf
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.5 1 0x7fc02000 1e-41
            0 -5 snan 0x00800000
            2.5 1 1e-41 0xffc02000
            0x7f7fe000 -inf 1 inf
            1 0 0 inf
            snan 3e-41 -inf -0
            0 1 0xff7fe000 inf
        U#1:
          dtype: TF32
          rows: |
            1.001 3 inf 1e-41
            -0 3 -0 3
            3 inf -2 -2
            1e-41 1e-41 0xffc02000 0xffc02000
            1.001 -2 1e-41 1.001
            0xffc02000 -2 -0 1.001
            0xffc02000 -0 inf inf
    run: |
      BSTART.SFU TDIV, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: TF32
          rows: |
            1.499 0.3333 nan 1
            nan -1.667 nan 0x002aa000
            0.8335 0 -0 nan
            inf -inf nan nan
            0.999 -0 0 inf
            nan -2e-41 inf -0
            nan -inf -0 nan
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 inf 2.5 1.5
            snan 0x00800000 1 0
            inf 1 -5 -inf
            0x7f7ff000 1 0 inf
            6e-42 6e-42 snan 1
            0x7fc01000 -inf -0 0
            2e-41 0 0xff7ff000 0xffc01000
        U#1:
          dtype: HF32
          rows: |
            inf 0xffc01000 3 1.0005
            -0 3 -0 0xffc01000
            1.0005 3 3 6e-42
            6e-42 0xffc01000 -2 inf
            6e-42 -2 0xffc01000 1.0005
            inf -0 1.0005 -0
            -2 6e-42 inf -2
    run: |
      BSTART.SFU TDIV, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0 nan 0.8333 1.4995
            nan 0x002ab000 -inf nan
            inf 0.3334 -1.6665 -inf
            inf nan -0 nan
            1 -0 nan 0.9995
            nan inf -0 nan
            -1e-41 0 -0 nan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            inf inf inf 0
            1 0xfe01 1.5 6e-8
            0 1 1 -inf
            snan -65504 65504 6e-8
            0 1 snan 0x0400
            2.5 0x7e01 0 2e-7
            -inf -0 -5 1
        U#1:
          dtype: FP16
          rows: |
            1.001 inf 0xfe01 -0
            -0 -2 1.001 -2
            6e-8 0xfe01 3 6e-8
            -0 inf 6e-8 6e-8
            0xfe01 inf 0xfe01 3
            3 inf -2 -2
            -0 1.001 3 1.001
    run: |
      BSTART.SFU TDIV, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: FP16
          rows: |
            inf nan nan nan
            -inf nan 1.499 -0
            0 nan 0.3333 -inf
            nan -0 inf 1
            nan 0 nan 2.03e-5
            0.8335 nan -0 -1e-7
            inf -0 -1.667 0.999
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -inf 0x7fc1 0 3e-40
            0xffc1 0 inf 2.5
            9e-41 9e-41 1.5 snan
            inf 1 3.39e38 1
            snan 1 -5 0xff7f
            inf 0x0080 0 1
            -inf -0 0 1
        U#1:
          dtype: BF16
          rows: |
            9e-41 inf -0 -2
            -2 -2 1.01 3
            -2 9e-41 1.01 -0
            0xffc1 inf 9e-41 3
            0xffc1 0xffc1 3 inf
            inf 3 0xffc1 -0
            -0 1.01 9e-41 1.01
    run: |
      BSTART.SFU TDIV, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -inf nan nan -2e-40
            nan -0 inf 0.832
            -0 1 1.49 nan
            nan 0 inf 0.334
            nan nan -1.664 -0
            nan 0x002b nan -inf
            inf -0 0 0x3f7e
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -5 0xff 1.5 1
            0x03 1 0 0
            -0 nan 0 0
            1 0 2.5 nan
            -448 1 1 -0
            0x08 0 nan 448
            -0 0x01 0x01 0
        U#1:
          dtype: E4M3
          rows: |
            3 -2 1.125 3
            -2 -0 0x01 0xff
            0x01 0 0 0xff
            0 -2 3 -0
            0 1.125 0xff 1.125
            3 -0 0xff 0x01
            -0 -2 0x01 1.125
    run: |
      BSTART.SFU TDIV, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -1.625 nan 1.375 0.34375
            0x82 nan 0 nan
            -0 nan nan nan
            nan -0 0.8125 nan
            nan 0.875 nan -0
            0x03 nan nan nan
            nan -0 1 0
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 1 snan 6e-5
            0x7f 1 inf 2e-5
            1 snan -57344 inf
            0 -inf -5 57344
            0 inf 0 0
            1 2e-5 1.5 5e-5
            -inf -0 2.5 0xff
        U#1:
          dtype: E5M2
          rows: |
            0xff 1.25 -0 3
            inf inf 0xff -2
            -0 0xff inf inf
            0xff 2e-5 3 2e-5
            -0 1.25 -2 2e-5
            3 2e-5 1.25 -2
            -0 1.25 3 -2
    run: |
      BSTART.SFU TDIV, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            nan 0.75 nan 2e-5
            nan 0 nan -0
            -inf nan -0 nan
            nan -inf -1.75 inf
            nan inf -0 0
            0.3125 1 1.25 -3e-5
            inf -0 0.875 nan
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xffffffffffffffff 0x7ffffffffffffffc 0x7ffffffffffffffd 0x8000000000000000
            8 0xffffffffffffffff 0x7ffffffffffffffe 0
            0xdaa760554f3d1144 0xcda6af3d14ba5b92 0xffffffffffffffff 0x0000000100000000
            0xffffffffffffffff 0x7fffffffffffffff 0xaa36b92a3d10dc81 0x7fffffffffffffff
            0x7fffffffffffffff 0xffffffffffffffff 6 0xa8f970f795eea4fc
            0xfffffffffffffffe 0x8000000000000000 0xfffffffffffffff9 0x8000000000000000
            0x7fffffffffffffff 7 0x8000000000000000 0xfffffffffffffff8
        U#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xffffffffffffffff 0x7ffffffffffffffd 0x7ffffffffffffffd 0xffffffffffffffff
            0xfffffffffffffffd 0x8000000000000000 0x7ffffffffffffffd 0xffffffffffffffff
            3 1 0x0000000100000001 0x0000000100000001
            1 0xffffffffffffffff 0x0000000100000001 0x8000000000000000
            0x0000000100000001 0x7ffffffffffffffd 0xfffffffffffffffd 0x8000000000000000
            0xfffffffffffffffd 1 3 0x8000000000000000
            1 3 3 0xfffffffffffffffd
    run: |
      BSTART.SFU TDIV, U64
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
            1 0 1 0
            0 1 1 0
            0x48e27571c5145b16 0xcda6af3d14ba5b92 0x00000000ffffffff 0
            0xffffffffffffffff 0 0x00000000aa36b929 0
            0x000000007fffffff 2 0 1
            1 0x8000000000000000 0x5555555555555553 1
            0x7fffffffffffffff 2 0x2aaaaaaaaaaaaaaa 0
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0x80000000 0xe4eb125a 6
            0xaa97a3a7 0xfffffffe 7 65536
            0 0x7fffffff 0xffffffff 0x7fffffff
            0x80000000 0x7fffffff 0x7fffffff 0xffffffff
            0x7ffffffd 0xffffffff 0x80000000 0xfffffff8
            8 0xbff64b32 0xffffffff 0x36c28aff
            0x7ffffffe 0x7ffffffc 0xfffffff9 0xffffffff
        U#1:
          dtype: U32
          rows: |
            1 0xffffffff 1 0xfffffffd
            65537 0xfffffffd 3 65537
            0xffffffff 0xffffffff 1 1
            3 0x80000000 65537 65537
            0x7ffffffd 0xffffffff 0x80000000 0xfffffffd
            0xfffffffd 3 0x80000000 0x80000000
            0x7ffffffd 0x7ffffffd 3 0x7ffffffd
    run: |
      BSTART.SFU TDIV, U32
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
            0x80000000 0 0xe4eb125a 0
            43670 1 2 0
            0 0 0xffffffff 0x7fffffff
            0x2aaaaaaa 0 32767 65535
            1 1 1 0
            0 0x3ffcc3bb 1 0
            1 0 0x55555553 2
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65529 256 65535 32767
            65535 32768 32767 61322
            6 32768 32768 36606
            8 22673 32767 65535
            0 65534 32764 32767
            65535 7 32768 32766
            32765 65535 24368 65528
        U#1:
          dtype: U16
          rows: |
            3 257 1 65535
            32765 32768 1 32768
            65533 65535 3 1
            65533 3 257 32768
            65535 65533 32765 32768
            65535 3 1 32765
            32765 257 257 65533
    run: |
      BSTART.SFU TDIV, U16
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
            21843 0 65535 0
            2 1 32767 1
            0 0 10922 36606
            0 7557 127 1
            0 1 0 0
            1 2 32768 1
            1 255 94 0
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 255 255 156
            127 7 252 254
            99 255 255 125
            124 127 16 128
            255 128 8 127
            100 248 0 249
            126 127 128 6
        U#1:
          dtype: U8
          rows: |
            255 128 1 3
            128 3 128 253
            1 255 125 125
            125 1 17 1
            17 128 253 17
            17 253 255 3
            125 255 3 253
    run: |
      BSTART.SFU TDIV, U8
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
            0 1 255 52
            0 2 1 1
            99 1 2 1
            0 127 0 128
            15 1 0 7
            5 0 0 83
            1 0 42 0
- rule: TDIV takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
        U#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.SFU TDIV, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
        U#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.SFU TDIV, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
        U#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TDIV, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

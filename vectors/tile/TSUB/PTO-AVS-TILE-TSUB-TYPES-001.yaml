id: PTO-AVS-TILE-TSUB-TYPES-001
summary: "TSUB: the types that it takes"
instruction: TSUB
origin: avs fill, with the model's results
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            -5e-324 5e-324 -inf 0xffefffffffffffff
            -0 snan 0x8010000000000000 0x3ff0000000000001
            0 -inf 0xfff8000000000001 3
            1 0 0 1
            inf 0xffefffffffffffff 1 0xbff0000000000002
            1.5 inf 0x7fefffffffffffff -1.5
            0x7ff8000000000001 -0 snan inf
        U#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            -5e-324 -5e-324 inf 0xffefffffffffffff
            -0 0xffefffffffffffff -5e-324 0xbca0000000000000
            0x7ff8000000000001 0xffefffffffffffff -5e-324 0xbca0000000000000
            0xbca0000000000000 -0 0 inf
            0 -0 0x7ff8000000000001 0xbca0000000000000
            0 inf 0xffefffffffffffff -0
            inf 0 0x7ff8000000000001 0x7ff8000000000001
    run: |
      BSTART.VEC TSUB, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0 1e-323 -inf 0
            0 nan 0x800fffffffffffff 0x3ff0000000000002
            nan -inf nan 3
            1 0 0 -inf
            inf 0xffefffffffffffff nan 0xbff0000000000002
            1.5 nan inf -1.5
            nan -0 nan nan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            inf inf 1 1
            snan 1e-45 0x80800000 0x7f7fffff
            3 inf 1.5 0xffc00001
            0xff7fffff 0 0 0xff7fffff
            -1e-45 -0 -0 0x7fc00001
            snan 0xbf800002 0 0x3f800001
            1 -1.5 -inf -inf
        U#1:
          dtype: FP32
          rows: |
            0 inf 0x7fc00001 inf
            0x7fc00001 -1e-45 -1e-45 0xff7fffff
            0xb3800000 0x7fc00001 0 -1e-45
            0xff7fffff -0 0 -0
            -1e-45 -0 0 inf
            0xff7fffff 0xb3800000 0x7fc00001 0xb3800000
            0xb3800000 -0 inf 0xff7fffff
    run: |
      BSTART.VEC TSUB, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1:
          dtype: FP32
          rows: |
            inf nan nan -inf
            nan 3e-45 0x807fffff inf
            3 nan 1.5 nan
            0 0 0 0xff7fffff
            0 0 -0 nan
            nan 0xbf800002 nan 0x3f800002
            1 -1.5 -inf -inf
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 0x80800000 0x7f7fe000 -0
            snan inf -inf inf
            -0 1e-41 0 3
            -inf -1.002 1.001 -1e-41
            0x7fc02000 -1.5 0xffc02000 0xff7fe000
            1.5 0 inf snan
            0xff7fe000 1 1 0
        U#1:
          dtype: TF32
          rows: |
            0x7fc02000 -1e-41 0xff7fe000 0
            0x7fc02000 0 0xff7fe000 0x7fc02000
            -0 -1e-41 -0 0xba000000
            inf 0xba000000 0xba000000 -1e-41
            inf -0 -1e-41 0xff7fe000
            0 0 inf 0xff7fe000
            -0 0xba000000 inf 0x7fc02000
    run: |
      BSTART.VEC TSUB, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1:
          dtype: TF32
          rows: |
            nan 0x807fe000 inf -0
            nan inf -inf nan
            0 2e-41 0 3
            -inf -1.002 1.002 0
            nan -1.5 nan 0
            1.5 0 nan nan
            0xff7fe000 1 -inf nan
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0xff7ff000 1 -1.001 -0
            0x7f7ff000 -0 0x7fc01000 inf
            3 0 -inf 0x80800000
            1.5 1 1 1.0005
            0 inf -6e-42 6e-42
            snan snan 0xff7ff000 inf
            0 0xffc01000 -inf -1.5
        U#1:
          dtype: HF32
          rows: |
            0xff7ff000 inf 0xb9800000 0
            0xff7ff000 -0 inf inf
            0xb9800000 0x7fc01000 0xff7ff000 -6e-42
            0 0xb9800000 0x7fc01000 0xb9800000
            -0 0 -6e-42 -6e-42
            0xff7ff000 0x7fc01000 -0 0x7fc01000
            0 -6e-42 inf -0
    run: |
      BSTART.VEC TSUB, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0 -inf -1.001 -0
            inf 0 nan nan
            3 nan -inf 0x807ff000
            1.5 1 nan 1.001
            0 inf 0 1e-41
            nan nan 0xff7ff000 nan
            0 nan -inf -1.5
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            inf -0 -inf -1.002
            1.001 -65504 0xfe01 1
            -inf snan 0 snan
            -0 -65504 -1.5 6e-8
            1 inf 0 1
            0x8400 1.5 inf 0
            3 0x7e01 -6e-8 65504
        U#1:
          dtype: FP16
          rows: |
            0x7e01 0 -65504 0x9000
            0x9000 -65504 -6e-8 0x7e01
            inf 0x7e01 0 -65504
            -0 -0 -0 -6e-8
            inf 0 -0 0x9000
            -6e-8 0 inf 0x7e01
            0x9000 inf -6e-8 -65504
    run: |
      BSTART.VEC TSUB, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1:
          dtype: FP16
          rows: |
            nan -0 -inf -1.002
            1.002 0 nan nan
            -inf nan 0 nan
            0 -65504 -1.5 1e-7
            -inf inf 0 1
            -6.1e-5 1.5 nan nan
            3 nan 0 inf
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            snan 1.5 -inf inf
            0xff7f 3.39e38 1 -0
            0 snan 0 -0
            -1.5 inf inf 1
            0x8080 -9e-41 1.01 0
            0x7fc1 1 3 -inf
            0xbf82 9e-41 0xffc1 0xff7f
        U#1:
          dtype: BF16
          rows: |
            0xff7f 0 0xff7f 0x7fc1
            -0 0xff7f 0x7fc1 -0
            -0 0x7fc1 0x7fc1 0
            -0 0 inf inf
            -9e-41 -9e-41 0xbb80 0
            inf 0xbb80 0xbb80 inf
            0xbb80 -9e-41 -9e-41 0xff7f
    run: |
      BSTART.VEC TSUB, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1:
          dtype: BF16
          rows: |
            nan 1.5 -inf nan
            0xff7f inf nan 0
            0 nan nan -0
            -1.5 inf nan -inf
            0x807f 0 0x3f82 0
            nan 1 3 -inf
            0xbf82 2e-40 nan 0
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 0 nan 1.5
            nan -0 0 1.125
            448 0 3 nan
            0x01 1 -0 0xff
            -448 -0 0 -1.5
            0x81 0 1 0x88
            -448 -0 -1.25 0
        U#1:
          dtype: E4M3
          rows: |
            -0.0625 -0 nan 0
            0 0 nan -0.0625
            -448 0 -0.0625 -448
            0x81 nan -448 0x81
            -448 0 0 -0
            0x81 0 0 0x81
            -0 -0 -0.0625 nan
    run: |
      BSTART.VEC TSUB, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "overflow? inexact?"
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            1 0 nan 1.5
            nan -0 nan 1.25
            nan 0 3 nan
            0x02 nan 448 nan
            0 -0 0 -1.5
            0 0 1 -0.014
            -448 0 -1.25 nan
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -57344 -1.5 0
            1.25 1 0x7f -6e-5
            57344 inf -0 3
            1.5 2e-5 snan inf
            0xff snan inf -1.5
            -2e-5 -57344 1 1
            -inf -inf 0 -0
        U#1:
          dtype: E5M2
          rows: |
            0 -0 -0.125 -0
            -0.125 -0.125 inf -2e-5
            -57344 0x7f 0 -0.125
            0 -2e-5 -57344 0
            -2e-5 0x7f inf -0
            -2e-5 -57344 0x7f inf
            -57344 inf 0x7f -0
    run: |
      BSTART.VEC TSUB, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            0 -57344 -1.5 0
            1.5 1 nan -5e-5
            inf nan -0 3
            1.5 3e-5 nan inf
            nan nan nan -1.5
            0 0 nan -inf
            -inf -inf nan 0
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x0000000100000000 0xffffffffffffffff 0x00000000ffffffff 1
            0x7fffffffffffffff 0x8000000000000000 0x3306ef3a1abcb1cc 0x7fffffffffffffff
            0x03726944c025e85f 0x77bd213abcb33c08 0 0x05fbcbc78db100cb
            1 0x670fdb053c3808b3 0x00000000ffffffff 3
            0xfffffffffffffffe 0x8000000000000000 0xecb336781098097f 0xffffffffffffffff
        U#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x0000000100000001 0x8000000100000005 0x0000000100000001 0xffffffffffffffff
            0xffffffffffffffff 0x8000000100000005 0xe2f174ad1776968c 0x7fffffffffffffff
            0x8000000100000005 0xe2f174ad1776968c 0x8000000100000005 0xe2f174ad1776968c
            0x7fffffffffffffff 0xe2f174ad1776968c 0x7fffffffffffffff 0x0000000100000001
            0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001 0xffffffffffffffff
    run: |
      BSTART.VEC TSUB, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xffffffffffffffff 0x7ffffffefffffffa 0xfffffffffffffffe 2
            0x8000000000000000 0xfffffffefffffffb 0x50157a8d03461b40 0
            0x83726943c025e85a 0x94cbac8da53ca57c 0x7ffffffefffffffb 0x230a571a763a6a3f
            0x8000000000000002 0x841e665824c17227 0x8000000100000000 0xffffffff00000002
            0x7fffffffffffffff 0x8000000000000001 0xecb336771098097e 0
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xffffffff 0xaf01bb4f 0xffffffff 1
            0xcafdd159 0x9140ffe3 0x80000000 0x80000000
            3 1 0x7fffffff 65535
            0xfffffffe 65536 0x52d543d2 65535
            0x8fb2cd52 0x7fffffff 0 0x769d9ca5
        U#1:
          dtype: U32
          rows: |
            0x80010005 65537 0xffffffff 0xffffffff
            0xf523a2f3 0xf523a2f3 0xffffffff 0x80010005
            65537 0x7fffffff 0x7fffffff 0x7fffffff
            0x7fffffff 65537 0xf523a2f3 65537
            0xf523a2f3 0xffffffff 0x80010005 0x80010005
    run: |
      BSTART.VEC TSUB, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0x7ffefffa 0xaf00bb4e 0 2
            0xd5da2e66 0x9c1d5cf0 0x80000001 0xfffefffb
            0xffff0002 0x80000002 0 0x80010000
            0x7fffffff 0xffffffff 0x5db1a0df 0xfffffffe
            0x9a8f2a5f 0x80000000 0x7ffefffb 0xf69c9ca0
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 255 22189 21413
            6716 255 32767 32768
            1 256 1 3
            64040 65534 65535 32767
            4930 0 62482 65535
        U#1:
          dtype: U16
          rows: |
            65535 32767 59630 33029
            59630 257 65535 33029
            32767 257 65535 257
            257 32767 65535 32767
            59630 33029 59630 33029
    run: |
      BSTART.VEC TSUB, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            32769 33024 28095 53920
            12622 65534 32768 65275
            32770 65535 2 65282
            63783 32767 0 0
            10836 32507 2852 32506
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            16 255 121 128
            1 1 127 88
            61 206 127 254
            15 210 128 166
            255 3 15 0
        U#1:
          dtype: U8
          rows: |
            17 149 25 255
            255 127 127 25
            25 17 255 127
            127 25 149 149
            255 17 17 149
    run: |
      BSTART.VEC TSUB, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            255 106 96 129
            2 130 0 63
            36 189 128 127
            144 185 235 17
            0 242 254 107
- rule: TSUB takes these types
  cases:
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-27 -8]}
        U#1: {dtype: S64, rows: [-14 28]}
    run: |
      BSTART.VEC TSUB, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-13 -36]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [-25 59]}
        U#1: {dtype: S32, rows: [-38 21]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [13 38]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [54 16]}
        U#1: {dtype: S16, rows: [-13 38]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [67 -22]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-19 -57]}
        U#1: {dtype: S8, rows: [43 -25]}
    run: |
      BSTART.VEC TSUB, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-62 -32]}
- rule: TSUB takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.VEC TSUB, E8M0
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
      BSTART.VEC TSUB, HiF4X2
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
      BSTART.VEC TSUB, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

id: AVS-TILE-TROWPROD-TYPES-001
summary: "TROWPROD: the types that it takes"
instruction: TROWPROD
origin: avs fill, with the model's results
cases:
- rule: From 1, the elements are multiplied in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 4]
          rows: |
            0x3ff0000000000001 1.5 0x3ff0000000000003 -1.5
            0x7fefffffffffffff 2 0.5 0.5
            5e-324 0.5 4 2
            -0 2 -3 -1
            0x0010000000000000 0.5 1 1.5
            0 1 inf 2
            2 3 0xfff8000000000001 1
            1 1 1 snan
            5e-324 2 -1 4
    run: |
      BSTART.SFU TROWPROD, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: FP64
          rows: |
            0xc002000000000005
            inf
            0
            -0
            0x000c000000000000
            nan
            nan
            nan
            -4e-323
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            0x3f800001 1.5 0x3f800003 -1.5
            0x7f7fffff 2 0.5 0.5
            1e-45 0.5 4 2
            -0 2 -3 -1
            0x00800000 0.5 1 1.5
            0 1 inf 2
            2 3 0xffc00001 1
            1 1 1 snan
            1e-45 2 -1 4
    run: |
      BSTART.SFU TROWPROD, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0xc0100005
            inf
            0
            -0
            0x00600000
            nan
            nan
            nan
            0x80000008
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 4]
          rows: |
            1.001 1.5 1.003 -1.5
            0x7f7fe000 2 0.5 0.5
            1e-41 0.5 4 2
            -0 2 -3 -1
            0x00800000 0.5 1 1.5
            0 1 inf 2
            2 3 0xffc02000 1
            1 1 1 snan
            1e-41 2 -1 4
    run: |
      BSTART.SFU TROWPROD, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            -2.26
            inf
            0
            -0
            0x00600000
            nan
            nan
            nan
            -9e-41
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [16, 4]
          rows: |
            1.0005 1.5 1.0015 -1.5
            0x7f7ff000 2 0.5 0.5
            6e-42 0.5 4 2
            -0 2 -3 -1
            0x00800000 0.5 1 1.5
            0 1 inf 2
            2 3 0xffc01000 1
            1 1 1 snan
            6e-42 2 -1 4
    run: |
      BSTART.SFU TROWPROD, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            -2.255
            inf
            0
            -0
            0x00600000
            nan
            nan
            nan
            0x80008000
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.001 1.5 1.003 -1.5
            65504 2 0.5 0.5
            6e-8 0.5 4 2
            -0 2 -3 -1
            0x0400 0.5 1 1.5
            0 1 inf 2
            2 3 0xfe01 1
            1 1 1 snan
            6e-8 2 -1 4
    run: |
      BSTART.SFU TROWPROD, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -2.26
            inf
            0
            -0
            4.58e-5
            nan
            nan
            nan
            -5e-7
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.01 1.5 1.02 -1.5
            3.39e38 2 0.5 0.5
            9e-41 0.5 4 2
            -0 2 -3 -1
            0x0080 0.5 1 1.5
            0 1 inf 2
            2 3 0xffc1 1
            1 1 1 snan
            9e-41 2 -1 4
    run: |
      BSTART.SFU TROWPROD, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0xc015
            inf
            0
            -0
            8.8e-39
            nan
            nan
            nan
            -7e-40
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.125 1.5 1.375 -1.5
            448 2 0.5 0.5
            0x01 0.5 4 2
            -0 2 -3 -1
            0x08 0.5 1 1.5
            0 1 0 2
            2 3 0xff 1
            1 1 1 nan
            0x01 2 -1 4
    run: |
      BSTART.SFU TROWPROD, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            -3.75
            nan
            0
            -0
            0x06
            0
            nan
            nan
            0x88
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 1.5 1.75 -1.5
            57344 2 0.5 0.5
            2e-5 0.5 4 2
            -0 2 -3 -1
            6e-5 0.5 1 1.5
            0 1 inf 2
            2 3 0xff 1
            1 1 1 snan
            2e-5 2 -1 4
    run: |
      BSTART.SFU TROWPROD, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            -5
            inf
            0
            -0
            5e-5
            nan
            nan
            nan
            0x88
- rule: From 1, the elements are multiplied in index order, each step in the element type
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 1 1 -1
            -1*4
            0x17a320c0a33578c2 0x582330aaa67b8199 0x0e51df8e8e23dca6 0x92780204bcb34033
            0x0000000100000001 0x00000000ffffffff 3 5
            2 3 5 7
            0x8000000000000001 -2 -1 1
    run: |
      BSTART.SFU TROWPROD, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          rows: |
            0x8000000000000001
            1
            0xc368739c67d85504
            -15
            210
            2
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x7fffffff 1 1 -1
            -1*4
            0x5bafd542 0x10dfbbee 0xaf1ae70c 0xd3271733
            65537 65535 3 5
            2 3 5 7
            0x80000001 -2 -1 1
    run: |
      BSTART.SFU TROWPROD, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x80000001
            1
            0x9ac81bf0
            -15
            210
            2
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            32767 1 1 -1
            -1*4
            -29751 31191 -4975 -26809
            257 255 3 5
            2 3 5 7
            -32767 -2 -1 1
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -32767
            1
            25465
            -15
            210
            2
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            127 1 1 -1
            -1*4
            9 -89 -125 96
            17 15 3 5
            2 3 5 7
            -127 -2 -1 1
    run: |
      BSTART.SFU TROWPROD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            -127
            1
            -32
            -15
            -46
            2
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 1 1 0xffffffffffffffff
            0xffffffffffffffff*4
            0x4937f73d09d49cc9 0xa44d598914835c48 0x31eaa51e653aaa64 0xcc8075f48804dda8
            0x0000000100000001 0x00000000ffffffff 3 5
            2 3 5 7
            0x8000000000000001 0xfffffffffffffffe 0xffffffffffffffff 1
    run: |
      BSTART.SFU TROWPROD, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          rows: |
            0x8000000000000001
            1
            0x101618fe640c7d00
            0xfffffffffffffff1
            210
            2
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7fffffff 1 1 0xffffffff
            0xffffffff*4
            0x3d30bfb6 0x7eef996d 0xdf2de80a 0x15b8e941
            65537 65535 3 5
            2 3 5 7
            0x80000001 0xfffffffe 0xffffffff 1
    run: |
      BSTART.SFU TROWPROD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0x80000001
            1
            0x983537ec
            0xfffffff1
            210
            2
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32767 1 1 65535
            65535*4
            1046 14298 58447 13660
            257 255 3 5
            2 3 5 7
            32769 65534 65535 1
    run: |
      BSTART.SFU TROWPROD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            32769
            1
            15728
            65521
            210
            2
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            127 1 1 255
            255*4
            94 241 154 19
            17 15 3 5
            2 3 5 7
            129 254 255 1
    run: |
      BSTART.SFU TROWPROD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            129
            1
            36
            241
            210
            2
- rule: TROWPROD takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.SFU TROWPROD, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.25]}
    run: |
      BSTART.SFU TROWPROD, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TROWPROD, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

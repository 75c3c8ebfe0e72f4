id: AVS-TILE-TROWSUM-TYPES-001
summary: "TROWSUM: the types that it takes"
instruction: TROWSUM
origin: avs fill, with the model's results
cases:
- rule: From +0, the elements are added in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 4]
          rows: |
            1 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000
            0x3ff0000000000001 0x3ca0000000000000 1.5 -3
            -0*4
            5e-324 5e-324 0x0010000000000000 -5e-324
            0x7fefffffffffffff 0x7fefffffffffffff 0xffefffffffffffff 1
            1 0xfff8000000000001 2 3
            inf 1 -inf 2
            2 1 1 snan
            -5e-324 -5e-324 -0 -5e-324
    run: |
      BSTART.SFU TROWSUM, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: FP64
          rows: |
            1
            0xbfdffffffffffff8
            0
            0x0010000000000001
            inf
            nan
            nan
            nan
            0x8000000000000003
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            1 0x33800000 0x33800000 0x33800000
            0x3f800001 0x33800000 1.5 -3
            -0*4
            1e-45 1e-45 0x00800000 -1e-45
            0x7f7fffff 0x7f7fffff 0xff7fffff 1
            1 0xffc00001 2 3
            inf 1 -inf 2
            2 1 1 snan
            -1e-45 -1e-45 -0 -1e-45
    run: |
      BSTART.SFU TROWSUM, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1
            0xbefffff8
            0
            0x00800001
            inf
            nan
            nan
            nan
            -4e-45
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 4]
          rows: |
            1 0x3a000000 0x3a000000 0x3a000000
            1.001 0x3a000000 1.5 -3
            -0*4
            1e-41 1e-41 0x00800000 -1e-41
            0x7f7fe000 0x7f7fe000 0xff7fe000 1
            1 0xffc02000 2 3
            inf 1 -inf 2
            2 1 1 snan
            -1e-41 -1e-41 -0 -1e-41
    run: |
      BSTART.SFU TROWSUM, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1
            -0.498
            0
            0x00802000
            inf
            nan
            nan
            nan
            -3e-41
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [16, 4]
          rows: |
            1 0x39800000 0x39800000 0x39800000
            1.0005 0x39800000 1.5 -3
            -0*4
            6e-42 6e-42 0x00800000 -6e-42
            0x7f7ff000 0x7f7ff000 0xff7ff000 1
            1 0xffc01000 2 3
            inf 1 -inf 2
            2 1 1 snan
            -6e-42 -6e-42 -0 -6e-42
    run: |
      BSTART.SFU TROWSUM, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            1
            -0.499
            0
            0x00801000
            inf
            nan
            nan
            nan
            -2e-41
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 0x1000 0x1000 0x1000
            1.001 0x1000 1.5 -3
            -0*4
            6e-8 6e-8 0x0400 -6e-8
            65504 65504 -65504 1
            1 0xfe01 2 3
            inf 1 -inf 2
            2 1 1 snan
            -6e-8 -6e-8 -0 -6e-8
    run: |
      BSTART.SFU TROWSUM, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1
            -0.498
            0
            6.11e-5
            inf
            nan
            nan
            nan
            -2e-7
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 0x3b80 0x3b80 0x3b80
            1.01 0x3b80 1.5 -3
            -0*4
            9e-41 9e-41 0x0080 -9e-41
            3.39e38 3.39e38 0xff7f 1
            1 0xffc1 2 3
            inf 1 -inf 2
            2 1 1 snan
            -9e-41 -9e-41 -0 -9e-41
    run: |
      BSTART.SFU TROWSUM, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            1
            0xbef8
            0
            0x0081
            inf
            nan
            nan
            nan
            -3e-40
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 0.0625 0.0625 0.0625
            1.125 0.0625 1.5 -3
            -0*4
            0x01 0x01 0x08 0x81
            448 448 -448 1
            1 0xff 2 3
            0 1 -0 2
            2 1 1 nan
            0x81 0x81 -0 0x81
    run: |
      BSTART.SFU TROWSUM, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            1
            -0.25
            0
            0.018
            nan
            nan
            3
            nan
            0x83
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 0.125 0.125 0.125
            1.25 0.125 1.5 -3
            -0*4
            2e-5 2e-5 6e-5 -2e-5
            57344 57344 -57344 1
            1 0xff 2 3
            inf 1 -inf 2
            2 1 1 snan
            -2e-5 -2e-5 -0 -2e-5
    run: |
      BSTART.SFU TROWSUM, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            1
            0
            0
            8e-5
            inf
            nan
            nan
            nan
            -5e-5
- rule: From +0, the elements are added in index order, each step in the element type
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
            0xa38a2b8dbfac32f3 0xac7553e81db65432 0xdf713cfac5c8a7d9 0x35902321033cc57c
            0x0000000100000001 0x00000000ffffffff 3 5
            2 3 5 7
            0x8000000000000001 -2 -1 1
    run: |
      BSTART.SFU TROWSUM, S64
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
            0x8000000000000000
            -4
            0x6500df91a667f47a
            0x0000000200000008
            17
            0x7fffffffffffffff
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x7fffffff 1 1 -1
            -1*4
            0x64c12b09 0x961ce6b4 0xc3199db1 0x11ce41f4
            65537 65535 3 5
            2 3 5 7
            0x80000001 -2 -1 1
    run: |
      BSTART.SFU TROWSUM, S32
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
            0x80000000
            -4
            0xcfc5f162
            131080
            17
            0x7fffffff
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            32767 1 1 -1
            -1*4
            -18225 1538 -23687 -26480
            257 255 3 5
            2 3 5 7
            -32767 -2 -1 1
    run: |
      BSTART.SFU TROWSUM, S16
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
            -32768
            -4
            -1318
            520
            17
            32767
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            127 1 1 -1
            -1*4
            49 -10 -26 -6
            17 15 3 5
            2 3 5 7
            -127 -2 -1 1
    run: |
      BSTART.SFU TROWSUM, S8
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
            -128
            -4
            7
            40
            17
            127
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 1 1 0xffffffffffffffff
            0xffffffffffffffff*4
            0x7d61c3970e24f348 0x80b590a255aea17b 0xfd42b0b6bf222dec 0x19305556e95e2e92
            0x0000000100000001 0x00000000ffffffff 3 5
            2 3 5 7
            0x8000000000000001 0xfffffffffffffffe 0xffffffffffffffff 1
    run: |
      BSTART.SFU TROWSUM, U64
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
            0x8000000000000000
            0xfffffffffffffffc
            0x148a5a470c53f141
            0x0000000200000008
            17
            0x7fffffffffffffff
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7fffffff 1 1 0xffffffff
            0xffffffff*4
            0x1af1ff99 0x8f11c0d2 0x7c099e57 0x0aaf282e
            65537 65535 3 5
            2 3 5 7
            0x80000001 0xfffffffe 0xffffffff 1
    run: |
      BSTART.SFU TROWSUM, U32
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
            0x80000000
            0xfffffffc
            0x30bc86f0
            131080
            17
            0x7fffffff
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32767 1 1 65535
            65535*4
            14464 1837 19586 59508
            257 255 3 5
            2 3 5 7
            32769 65534 65535 1
    run: |
      BSTART.SFU TROWSUM, U16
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
            32768
            65532
            29859
            520
            17
            32767
- rule: TROWSUM takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.SFU TROWSUM, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.SFU TROWSUM, HiF4X2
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
      BSTART.SFU TROWSUM, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

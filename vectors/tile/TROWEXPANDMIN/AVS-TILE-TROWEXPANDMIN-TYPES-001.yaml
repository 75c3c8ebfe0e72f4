id: AVS-TILE-TROWEXPANDMIN-TYPES-001
summary: "TROWEXPANDMIN: the types that it takes"
instruction: TROWEXPANDMIN
origin: avs fill, with the model's results
cases:
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0 -0 5e-324 -5e-324
            -1 0xbff0000000000001 -inf 0xfff0000000000001
            1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001
            -0 0 inf snan
            1 0xfff8000000000001 -inf 0x7ff8000000000001
            -1 0x7fefffffffffffff inf 0x7ff8000000000001
            0 1 1e-323 0xffefffffffffffff
            0x7fefffffffffffff inf -inf 0x7ff8000000000001
        U#1:
          dtype: FP64
          rows: |
            -0
            0xbff0000000000001
            0x3ff0000000000001
            0
            0x7ff8000000000001
            snan
            5e-324
            inf
    run: |
      BSTART.SFU TROWEXPANDMIN, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            -0 -0 -0 -5e-324
            0xbff0000000000001 0xbff0000000000001 -inf 0xbff0000000000001
            1 0x3ff0000000000001 0x3ff0000000000001 0x3ff0000000000001
            -0 0 0 0
            1 nan -inf nan
            -1 0x7fefffffffffffff inf nan
            0 5e-324 5e-324 0xffefffffffffffff
            0x7fefffffffffffff inf -inf inf
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 -0 1e-45 -1e-45
            -1 0xbf800001 -inf 0xff800001
            1 0x3f800002 0x3f800001 0xffc00001
            -0 0 inf snan
            1 0xffc00001 -inf 0x7fc00001
            -1 0x7f7fffff inf 0x7fc00001
            0 1 3e-45 0xff7fffff
            0x7f7fffff inf -inf 0x7fc00001
        U#1:
          dtype: FP32
          rows: |
            -0
            0xbf800001
            0x3f800001
            0
            0x7fc00001
            snan
            1e-45
            inf
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -0 -0 -0 -1e-45
            0xbf800001 0xbf800001 -inf 0xbf800001
            1 0x3f800001 0x3f800001 0x3f800001
            -0 0 0 0
            1 nan -inf nan
            -1 0x7f7fffff inf nan
            0 1e-45 1e-45 0xff7fffff
            0x7f7fffff inf -inf inf
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0 -0 1e-41 -1e-41
            -1 -1.001 -inf 0xff802000
            1 1.002 1.001 0xffc02000
            -0 0 inf snan
            1 0xffc02000 -inf 0x7fc02000
            -1 0x7f7fe000 inf 0x7fc02000
            0 1 2e-41 0xff7fe000
            0x7f7fe000 inf -inf 0x7fc02000
        U#1:
          dtype: TF32
          rows: |
            -0
            -1.001
            1.001
            0
            0x7fc02000
            snan
            1e-41
            inf
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: TF32
          rows: |
            -0 -0 -0 -1e-41
            -1.001 -1.001 -inf -1.001
            1 1.001 1.001 1.001
            -0 0 0 0
            1 nan -inf nan
            -1 0x7f7fe000 inf nan
            0 1e-41 1e-41 0xff7fe000
            0x7f7fe000 inf -inf inf
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0 -0 6e-42 -6e-42
            -1 -1.0005 -inf 0xff801000
            1 1.001 1.0005 0xffc01000
            -0 0 inf snan
            1 0xffc01000 -inf 0x7fc01000
            -1 0x7f7ff000 inf 0x7fc01000
            0 1 1e-41 0xff7ff000
            0x7f7ff000 inf -inf 0x7fc01000
        U#1:
          dtype: HF32
          rows: |
            -0
            -1.0005
            1.0005
            0
            0x7fc01000
            snan
            6e-42
            inf
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: HF32
          rows: |
            -0 -0 -0 -6e-42
            -1.0005 -1.0005 -inf -1.0005
            1 1.0005 1.0005 1.0005
            -0 0 0 0
            1 nan -inf nan
            -1 0x7f7ff000 inf nan
            0 6e-42 6e-42 0xff7ff000
            0x7f7ff000 inf -inf inf
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8
            -1 -1.001 -inf 0xfc01
            1 1.002 1.001 0xfe01
            -0 0 inf snan
            1 0xfe01 -inf 0x7e01
            -1 65504 inf 0x7e01
            0 1 1e-7 -65504
            65504 inf -inf 0x7e01
        U#1:
          dtype: FP16
          rows: |
            -0
            -1.001
            1.001
            0
            0x7e01
            snan
            6e-8
            inf
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0 -0 -0 -6e-8
            -1.001 -1.001 -inf -1.001
            1 1.001 1.001 1.001
            -0 0 0 0
            1 nan -inf nan
            -1 65504 inf nan
            0 6e-8 6e-8 -65504
            65504 inf -inf inf
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41
            -1 -1.01 -inf 0xff81
            1 0x3f82 1.01 0xffc1
            -0 0 inf snan
            1 0xffc1 -inf 0x7fc1
            -1 3.39e38 inf 0x7fc1
            0 1 2e-40 0xff7f
            3.39e38 inf -inf 0x7fc1
        U#1:
          dtype: BF16
          rows: |
            -0
            -1.01
            1.01
            0
            0x7fc1
            snan
            9e-41
            inf
    run: |
      BSTART.SFU TROWEXPANDMIN, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -0 -0 -0 -9e-41
            -1.01 -1.01 -inf -1.01
            1 1.01 1.01 1.01
            -0 0 0 0
            1 nan -inf nan
            -1 3.39e38 inf nan
            0 9e-41 9e-41 0xff7f
            3.39e38 inf -inf inf
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81
            -1 -1.125 -0 0xff
            1 1.25 1.125 0xff
            -0 0 0 nan
            1 0xff -0 nan
            -1 448 0 nan
            0 1 0x02 -448
            448 0 -0 nan
        U#1:
          dtype: E4M3
          rows: |
            -0
            -1.125
            1.125
            0
            nan
            nan
            0x01
            0
    run: |
      BSTART.SFU TROWEXPANDMIN, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -0 -0 -0 0x81
            -1.125*4
            1 1.125 1.125 1.125
            -0 0 0 0
            1 nan -0 nan
            -1 448 0 nan
            0 0x01 0x01 -448
            0 0 -0 0
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5
            -1 -1.25 -inf 0xfd
            1 1.5 1.25 0xff
            -0 0 inf snan
            1 0xff -inf 0x7f
            -1 57344 inf 0x7f
            0 1 3e-5 -57344
            57344 inf -inf 0x7f
        U#1:
          dtype: E5M2
          rows: |
            -0
            -1.25
            1.25
            0
            0x7f
            snan
            2e-5
            inf
    run: |
      BSTART.SFU TROWEXPANDMIN, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -0 -0 -0 -2e-5
            -1.25 -1.25 -inf -1.25
            1 1.25 1.25 1.25
            -0 0 0 0
            1 nan -inf nan
            -1 57344 inf nan
            0 2e-5 2e-5 -57344
            57344 inf -inf inf
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff
            0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000
            0x7fffffffffffffff 0x7ffffffffffffffd 0x963c6001a0e27935 0xffffffffffffffff
        U#1:
          dtype: U64
          rows: |
            0x8000000000000001
            1
            0x0000000100000000
            0x7ffffffffffffffe
    run: |
      BSTART.SFU TROWEXPANDMIN, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000001 0x7fffffffffffffff
            1 0 1 1
            0x00000000ffffffff 0x0000000100000000 1 0x0000000100000000
            0x7ffffffffffffffe 0x7ffffffffffffffd 0x7ffffffffffffffe 0x7ffffffffffffffe
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff
            0xffffffff 0 1 65536
            65535 65537 1 0xffff0000
            0x7fffffff 0x7ffffffd 0x7c5b7036 0xffffffff
        U#1:
          dtype: U32
          rows: |
            0x80000001
            1
            65536
            0x7ffffffe
    run: |
      BSTART.SFU TROWEXPANDMIN, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0x80000000 0x80000001 0x80000001 0x7fffffff
            1 0 1 1
            65535 65536 1 65536
            0x7ffffffe 0x7ffffffd 0x7c5b7036 0x7ffffffe
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 32769 32770 32767
            65535 0 1 256
            255 257 1 65280
            32767 32765 56050 65535
        U#1:
          dtype: U16
          rows: |
            32769
            1
            256
            32766
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            32768 32769 32769 32767
            1 0 1 1
            255 256 1 256
            32766 32765 32766 32766
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127
            255 0 1 16
            15 17 1 240
            127 125 104 255
        U#1:
          dtype: U8
          rows: |
            129
            1
            16
            126
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            128 129 129 127
            1 0 1 1
            15 16 1 16
            126 125 104 126
- rule: TROWEXPANDMIN takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.SFU TROWEXPANDMIN, E8M0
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
      BSTART.SFU TROWEXPANDMIN, E2M1X2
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
      BSTART.SFU TROWEXPANDMIN, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

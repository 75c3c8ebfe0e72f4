id: AVS-TILE-TROWMAX-TYPES-001
summary: "TROWMAX: the types that it takes"
instruction: TROWMAX
origin: avs fill, with the model's results
cases:
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 4]
          rows: |
            -1 0xbff0000000000001 -3 -2
            1 3 0x3ff0000000000001 3
            -0 0 -0 0
            0 0 -0 -0
            0x7ff8000000000001 2 -2 0xfff8000000000001
            5e-324 -5e-324 0 1e-323
            0x7ff8000000000001 0xfff8000000000001 0x7ff8000000000001 0xfff8000000000001
            -inf snan 0x7fefffffffffffff inf
            -inf*4
            inf*4
            0x3ff0000000000001 1 0x3ff0000000000001 1
            -1 -0 -3 -0
            0x7ff8000000000001 -2 -1 0xfff8000000000001
            0xfff8000000000001 0x0010000000000000 1e-323 5e-324
            0xffefffffffffffff -inf -1 0
    run: |
      BSTART.SFU TROWMAX, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: FP64
          rows: |
            -1
            3
            0
            0
            2
            1e-323
            nan
            inf
            -inf
            inf
            0x3ff0000000000001
            -0
            -1
            0x0010000000000000
            0
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            -1 0xbf800001 -3 -2
            1 3 0x3f800001 3
            -0 0 -0 0
            0 0 -0 -0
            0x7fc00001 2 -2 0xffc00001
            1e-45 -1e-45 0 3e-45
            0x7fc00001 0xffc00001 0x7fc00001 0xffc00001
            -inf snan 0x7f7fffff inf
            -inf*4
            inf*4
            0x3f800001 1 0x3f800001 1
            -1 -0 -3 -0
            0x7fc00001 -2 -1 0xffc00001
            0xffc00001 0x00800000 3e-45 1e-45
            0xff7fffff -inf -1 0
    run: |
      BSTART.SFU TROWMAX, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -1
            3
            0
            0
            2
            3e-45
            nan
            inf
            -inf
            inf
            0x3f800001
            -0
            -1
            0x00800000
            0
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 4]
          rows: |
            -1 -1.001 -3 -2
            1 3 1.001 3
            -0 0 -0 0
            0 0 -0 -0
            0x7fc02000 2 -2 0xffc02000
            1e-41 -1e-41 0 2e-41
            0x7fc02000 0xffc02000 0x7fc02000 0xffc02000
            -inf snan 0x7f7fe000 inf
            -inf*4
            inf*4
            1.001 1 1.001 1
            -1 -0 -3 -0
            0x7fc02000 -2 -1 0xffc02000
            0xffc02000 0x00800000 2e-41 1e-41
            0xff7fe000 -inf -1 0
    run: |
      BSTART.SFU TROWMAX, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: TF32
          rows: |
            -1
            3
            0
            0
            2
            2e-41
            nan
            inf
            -inf
            inf
            1.001
            -0
            -1
            0x00800000
            0
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [16, 4]
          rows: |
            -1 -1.0005 -3 -2
            1 3 1.0005 3
            -0 0 -0 0
            0 0 -0 -0
            0x7fc01000 2 -2 0xffc01000
            6e-42 -6e-42 0 1e-41
            0x7fc01000 0xffc01000 0x7fc01000 0xffc01000
            -inf snan 0x7f7ff000 inf
            -inf*4
            inf*4
            1.0005 1 1.0005 1
            -1 -0 -3 -0
            0x7fc01000 -2 -1 0xffc01000
            0xffc01000 0x00800000 1e-41 6e-42
            0xff7ff000 -inf -1 0
    run: |
      BSTART.SFU TROWMAX, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: HF32
          rows: |
            -1
            3
            0
            0
            2
            1e-41
            nan
            inf
            -inf
            inf
            1.0005
            -0
            -1
            0x00800000
            0
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1 -1.001 -3 -2
            1 3 1.001 3
            -0 0 -0 0
            0 0 -0 -0
            0x7e01 2 -2 0xfe01
            6e-8 -6e-8 0 1e-7
            0x7e01 0xfe01 0x7e01 0xfe01
            -inf snan 65504 inf
            -inf*4
            inf*4
            1.001 1 1.001 1
            -1 -0 -3 -0
            0x7e01 -2 -1 0xfe01
            0xfe01 0x0400 1e-7 6e-8
            -65504 -inf -1 0
    run: |
      BSTART.SFU TROWMAX, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -1
            3
            0
            0
            2
            1e-7
            nan
            inf
            -inf
            inf
            1.001
            -0
            -1
            0x0400
            0
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1 -1.01 -3 -2
            1 3 1.01 3
            -0 0 -0 0
            0 0 -0 -0
            0x7fc1 2 -2 0xffc1
            9e-41 -9e-41 0 2e-40
            0x7fc1 0xffc1 0x7fc1 0xffc1
            -inf snan 3.39e38 inf
            -inf*4
            inf*4
            1.01 1 1.01 1
            -1 -0 -3 -0
            0x7fc1 -2 -1 0xffc1
            0xffc1 0x0080 2e-40 9e-41
            0xff7f -inf -1 0
    run: |
      BSTART.SFU TROWMAX, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -1
            3
            0
            0
            2
            2e-40
            nan
            inf
            -inf
            inf
            1.01
            -0
            -1
            0x0080
            0
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1 -1.125 -3 -2
            1 3 1.125 3
            -0 0 -0 0
            0 0 -0 -0
            nan 2 -2 0xff
            0x01 0x81 0 0x02
            nan 0xff nan 0xff
            -0 nan 448 0
            -0*4
            0*4
            1.125 1 1.125 1
            -1 -0 -3 -0
            nan -2 -1 0xff
            0xff 0x08 0x02 0x01
            -448 -0 -1 0
    run: |
      BSTART.SFU TROWMAX, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            -1
            3
            0
            0
            2
            0x02
            nan
            448
            -0
            0
            1.125
            -0
            -1
            0x08
            0
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1 -1.25 -3 -2
            1 3 1.25 3
            -0 0 -0 0
            0 0 -0 -0
            0x7f 2 -2 0xff
            2e-5 -2e-5 0 3e-5
            0x7f 0xff 0x7f 0xff
            -inf snan 57344 inf
            -inf*4
            inf*4
            1.25 1 1.25 1
            -1 -0 -3 -0
            0x7f -2 -1 0xff
            0xff 6e-5 3e-5 2e-5
            -57344 -inf -1 0
    run: |
      BSTART.SFU TROWMAX, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            -1
            3
            0
            0
            2
            3e-5
            nan
            inf
            -inf
            inf
            1.25
            -0
            -1
            6e-5
            0
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 4]
          rows: |
            0x8000000000000000 1 0x7fffffffffffffff -1
            -2 -1 -3 -1
            0x8000000000000001 0x8000000000000002 0x8000000000000000 0x8000000000000000
            0x7ffffffffffffffe 0x7fffffffffffffff 0x7ffffffffffffffd 0x7fffffffffffffff
            3 0x0000000100000000 1 1
            0x8000000000000000*4
            0x7fffffffffffffff*4
            4 5 6 7
            7 6 5 4
            -1 2 -5 3
    run: |
      BSTART.SFU TROWMAX, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          rows: |
            0x7fffffffffffffff
            -1
            0x8000000000000002
            0x7fffffffffffffff
            0x0000000100000000
            0x8000000000000000
            0x7fffffffffffffff
            7
            7
            3
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          rows: |
            0x80000000 1 0x7fffffff -1
            -2 -1 -3 -1
            0x80000001 0x80000002 0x80000000 0x80000000
            0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
            3 65536 1 1
            0x80000000*4
            0x7fffffff*4
            4 5 6 7
            7 6 5 4
            -1 2 -5 3
    run: |
      BSTART.SFU TROWMAX, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x7fffffff
            -1
            0x80000002
            0x7fffffff
            65536
            0x80000000
            0x7fffffff
            7
            7
            3
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 1 32767 -1
            -2 -1 -3 -1
            -32767 -32766 -32768 -32768
            32766 32767 32765 32767
            3 256 1 1
            -32768*4
            32767*4
            4 5 6 7
            7 6 5 4
            -1 2 -5 3
    run: |
      BSTART.SFU TROWMAX, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            32767
            -1
            -32766
            32767
            256
            -32768
            32767
            7
            7
            3
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 1 127 -1
            -2 -1 -3 -1
            -127 -126 -128 -128
            126 127 125 127
            3 16 1 1
            -128*4
            127*4
            4 5 6 7
            7 6 5 4
            -1 2 -5 3
    run: |
      BSTART.SFU TROWMAX, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            127
            -1
            -126
            127
            16
            -128
            127
            7
            7
            3
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 4]
          rows: |
            0x8000000000000000 1 0x7fffffffffffffff 0xffffffffffffffff
            0xfffffffffffffffe 0xffffffffffffffff 0xfffffffffffffffd 0xffffffffffffffff
            0x8000000000000001 0x8000000000000002 0x8000000000000000 0x8000000000000000
            0x7ffffffffffffffe 0x7fffffffffffffff 0x7ffffffffffffffd 0x7fffffffffffffff
            3 0x0000000100000000 1 1
            0x8000000000000000*4
            0x7fffffffffffffff*4
            4 5 6 7
            7 6 5 4
            0xffffffffffffffff 2 0xfffffffffffffffb 3
    run: |
      BSTART.SFU TROWMAX, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          rows: |
            0xffffffffffffffff
            0xffffffffffffffff
            0x8000000000000002
            0x7fffffffffffffff
            0x0000000100000000
            0x8000000000000000
            0x7fffffffffffffff
            7
            7
            0xffffffffffffffff
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          rows: |
            0x80000000 1 0x7fffffff 0xffffffff
            0xfffffffe 0xffffffff 0xfffffffd 0xffffffff
            0x80000001 0x80000002 0x80000000 0x80000000
            0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
            3 65536 1 1
            0x80000000*4
            0x7fffffff*4
            4 5 6 7
            7 6 5 4
            0xffffffff 2 0xfffffffb 3
    run: |
      BSTART.SFU TROWMAX, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0xffffffff
            0xffffffff
            0x80000002
            0x7fffffff
            65536
            0x80000000
            0x7fffffff
            7
            7
            0xffffffff
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 1 127 255
            254 255 253 255
            129 130 128 128
            126 127 125 127
            3 16 1 1
            128*4
            127*4
            4 5 6 7
            7 6 5 4
            255 2 251 3
    run: |
      BSTART.SFU TROWMAX, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            255
            255
            130
            127
            16
            128
            127
            7
            7
            255
- rule: TROWMAX takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.SFU TROWMAX, E2M3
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
      BSTART.SFU TROWMAX, HiF4X2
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
      BSTART.SFU TROWMAX, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

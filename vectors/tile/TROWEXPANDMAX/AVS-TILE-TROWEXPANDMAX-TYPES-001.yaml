id: AVS-TILE-TROWEXPANDMAX-TYPES-001
summary: "TROWEXPANDMAX: the types that it takes"
instruction: TROWEXPANDMAX
origin: avs fill, with the model's results
cases:
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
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
      BSTART.SFU TROWEXPANDMAX, FP64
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
            0 -0 5e-324 -0
            -1 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001
            0x3ff0000000000001 0x3ff0000000000002 0x3ff0000000000001 0x3ff0000000000001
            0 0 inf 0
            1 nan -inf nan
            -1 0x7fefffffffffffff inf nan
            5e-324 1 1e-323 5e-324
            inf*4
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
      BSTART.SFU TROWEXPANDMAX, FP32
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
            0 -0 1e-45 -0
            -1 0xbf800001 0xbf800001 0xbf800001
            0x3f800001 0x3f800002 0x3f800001 0x3f800001
            0 0 inf 0
            1 nan -inf nan
            -1 0x7f7fffff inf nan
            1e-45 1 3e-45 1e-45
            inf*4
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
      BSTART.SFU TROWEXPANDMAX, TF32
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
            0 -0 1e-41 -0
            -1 -1.001 -1.001 -1.001
            1.001 1.002 1.001 1.001
            0 0 inf 0
            1 nan -inf nan
            -1 0x7f7fe000 inf nan
            1e-41 1 2e-41 1e-41
            inf*4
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
      BSTART.SFU TROWEXPANDMAX, HF32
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
            0 -0 6e-42 -0
            -1 -1.0005 -1.0005 -1.0005
            1.0005 1.001 1.0005 1.0005
            0 0 inf 0
            1 nan -inf nan
            -1 0x7f7ff000 inf nan
            6e-42 1 1e-41 6e-42
            inf*4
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
      BSTART.SFU TROWEXPANDMAX, FP16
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
            0 -0 6e-8 -0
            -1 -1.001 -1.001 -1.001
            1.001 1.002 1.001 1.001
            0 0 inf 0
            1 nan -inf nan
            -1 65504 inf nan
            6e-8 1 1e-7 6e-8
            inf*4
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
      BSTART.SFU TROWEXPANDMAX, BF16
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
            0 -0 9e-41 -0
            -1 -1.01 -1.01 -1.01
            1.01 0x3f82 1.01 1.01
            0 0 inf 0
            1 nan -inf nan
            -1 3.39e38 inf nan
            9e-41 1 2e-40 9e-41
            inf*4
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
      BSTART.SFU TROWEXPANDMAX, E4M3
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
            0 -0 0x01 -0
            -1 -1.125 -0 -1.125
            1.125 1.25 1.125 1.125
            0*4
            1 nan -0 nan
            -1 448 0 nan
            0x01 1 0x02 0x01
            448 0 0 0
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
      BSTART.SFU TROWEXPANDMAX, E5M2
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
            0 -0 2e-5 -0
            -1 -1.25 -1.25 -1.25
            1.25 1.5 1.25 1.25
            0 0 inf 0
            1 nan -inf nan
            -1 57344 inf nan
            2e-5 1 3e-5 2e-5
            inf*4
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff
            -1 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000
            0x7fffffffffffffff 0x7ffffffffffffffd 0xc55930292cc8e41b -1
        U#1:
          dtype: S64
          rows: |
            0x8000000000000001
            1
            0x0000000100000000
            0x7ffffffffffffffe
    run: |
      BSTART.SFU TROWEXPANDMAX, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            0x8000000000000001 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff
            1 1 1 0x0000000100000000
            0x0000000100000000 0x0000000100000001 0x0000000100000000 0x0000000100000000
            0x7fffffffffffffff 0x7ffffffffffffffe 0x7ffffffffffffffe 0x7ffffffffffffffe
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff
            -1 0 1 65536
            65535 65537 1 -65536
            0x7fffffff 0x7ffffffd 0xb3f5d521 -1
        U#1:
          dtype: S32
          rows: |
            0x80000001
            1
            65536
            0x7ffffffe
    run: |
      BSTART.SFU TROWEXPANDMAX, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            0x80000001 0x80000001 0x80000002 0x7fffffff
            1 1 1 65536
            65536 65537 65536 65536
            0x7fffffff 0x7ffffffe 0x7ffffffe 0x7ffffffe
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 -32767 -32766 32767
            -1 0 1 256
            255 257 1 -256
            32767 32765 -30567 -1
        U#1:
          dtype: S16
          rows: |
            -32767
            1
            256
            32766
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -32767 -32767 -32766 32767
            1 1 1 256
            256 257 256 256
            32767 32766 32766 32766
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127
            -1 0 1 16
            15 17 1 -16
            127 125 -12 -1
        U#1:
          dtype: S8
          rows: |
            -127
            1
            16
            126
    run: |
      BSTART.SFU TROWEXPANDMAX, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            -127 -127 -126 127
            1 1 1 16
            16 17 16 16
            127 126 126 126
- rule: TROWEXPANDMAX takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
        U#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.SFU TROWEXPANDMAX, E3M2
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
      BSTART.SFU TROWEXPANDMAX, HiF4X2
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
      BSTART.SFU TROWEXPANDMAX, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

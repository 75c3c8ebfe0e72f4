id: AVS-TILE-TROWARGMAX-TYPES-001
summary: "TROWARGMAX: the types that it takes"
instruction: TROWARGMAX
origin: avs fill, with the model's results
cases:
- rule: The result is the lowest index of the greatest value
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: U32
        rows: |
          0
          1
          1
          0
          1
          3
          0
          3
          0
          0
          0
          1
          2
          1
          3
  cases:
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
      BSTART.SFU TROWARGMAX, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
      BSTART.SFU TROWARGMAX, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
      BSTART.SFU TROWARGMAX, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 15, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The result is the lowest index of the greatest value
  tags: [numeric-profile]
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          2
          1
          1
          1
          1
          0
          0
          3
          0
          3
  cases:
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
      BSTART.SFU TROWARGMAX, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
      BSTART.SFU TROWARGMAX, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
      BSTART.SFU TROWARGMAX, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The result is the lowest index of the greatest value
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          3
          1
          1
          1
          1
          0
          0
          3
          0
          0
  cases:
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
      BSTART.SFU TROWARGMAX, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 1 32767 65535
            65534 65535 65533 65535
            32769 32770 32768 32768
            32766 32767 32765 32767
            3 256 1 1
            32768*4
            32767*4
            4 5 6 7
            7 6 5 4
            65535 2 65531 3
    run: |
      BSTART.SFU TROWARGMAX, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
      BSTART.SFU TROWARGMAX, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: TROWARGMAX takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.SFU TROWARGMAX, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.SFU TROWARGMAX, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.SFU TROWARGMAX, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.SFU TROWARGMAX, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.SFU TROWARGMAX, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TROWARGMAX, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [1]}
    run: |
      BSTART.SFU TROWARGMAX, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.SFU TROWARGMAX, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.SFU TROWARGMAX, E2M1X2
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
      BSTART.SFU TROWARGMAX, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

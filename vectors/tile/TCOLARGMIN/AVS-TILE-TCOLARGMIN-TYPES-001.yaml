id: AVS-TILE-TCOLARGMIN-TYPES-001
summary: "TCOLARGMIN: the types that it takes"
instruction: TCOLARGMIN
origin: avs fill, with the model's results
cases:
- rule: The result is the lowest index of the least value
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: U32, rows: [2 0 0 2 2 1 0*4 1 2 1 3 1]}
  cases:
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 16]
          rows: |
            -1 1 -0 0 0x7fc00001 1e-45 0x7fc00001 -inf -inf inf 0x3f800001 -1 0x7fc00001 0xffc00001 0xff7fffff
            0xbf800001 3 0 0 2 -1e-45 0xffc00001 snan -inf inf 1 -0 -2 0x00800000 -inf
            -3 0x3f800001 -0 -0 -2 0 0x7fc00001 0x7f7fffff -inf inf 0x3f800001 -3 -1 3e-45 -1
            -2 3 0 -0 0xffc00001 3e-45 0xffc00001 inf -inf inf 1 -0 0xffc00001 1e-45 0
    run: |
      BSTART.SFU TCOLARGMIN, FP32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1 1 -0 0 0x7e01 6e-8 0x7e01 -inf -inf inf 1.001 -1 0x7e01 0xfe01 -65504
            -1.001 3 0 0 2 -6e-8 0xfe01 snan -inf inf 1 -0 -2 0x0400 -inf
            -3 1.001 -0 -0 -2 0 0x7e01 65504 -inf inf 1.001 -3 -1 1e-7 -1
            -2 3 0 -0 0xfe01 1e-7 0xfe01 inf -inf inf 1 -0 0xfe01 6e-8 0
    run: |
      BSTART.SFU TCOLARGMIN, FP16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1 1 -0 0 0x7fc1 9e-41 0x7fc1 -inf -inf inf 1.01 -1 0x7fc1 0xffc1 0xff7f
            -1.01 3 0 0 2 -9e-41 0xffc1 snan -inf inf 1 -0 -2 0x0080 -inf
            -3 1.01 -0 -0 -2 0 0x7fc1 3.39e38 -inf inf 1.01 -3 -1 2e-40 -1
            -2 3 0 -0 0xffc1 2e-40 0xffc1 inf -inf inf 1 -0 0xffc1 9e-41 0
    run: |
      BSTART.SFU TCOLARGMIN, BF16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The result is the lowest index of the least value
  tags: [numeric-profile]
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 2*4 0 0 0 3 2]}
  cases:
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 16]
          rows: |
            0x80000000 -2 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 -1
            1 -1 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2
            0x7fffffff -3 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 -5
            -1 -1 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3
    run: |
      BSTART.SFU TCOLARGMIN, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 -2 -32767 32766 3 -32768 32767 4 7 -1
            1 -1 -32766 32767 256 -32768 32767 5 6 2
            32767 -3 -32768 32765 1 -32768 32767 6 5 -5
            -1 -1 -32768 32767 1 -32768 32767 7 4 3
    run: |
      BSTART.SFU TCOLARGMIN, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -2 -127 126 3 -128 127 4 7 -1
            1 -1 -126 127 16 -128 127 5 6 2
            127 -3 -128 125 1 -128 127 6 5 -5
            -1 -1 -128 127 1 -128 127 7 4 3
    run: |
      BSTART.SFU TCOLARGMIN, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The result is the lowest index of the least value
  expect:
    tiles:
      U#1: {dtype: U32, rows: [1 2*4 0 0 0 3 1]}
  cases:
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          rows: |
            0x80000000 0xfffffffe 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 0xffffffff
            1 0xffffffff 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2
            0x7fffffff 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 0xfffffffb
            0xffffffff 0xffffffff 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3
    run: |
      BSTART.SFU TCOLARGMIN, U32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 65534 32769 32766 3 32768 32767 4 7 65535
            1 65535 32770 32767 256 32768 32767 5 6 2
            32767 65533 32768 32765 1 32768 32767 6 5 65531
            65535 65535 32768 32767 1 32768 32767 7 4 3
    run: |
      BSTART.SFU TCOLARGMIN, U16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 254 129 126 3 128 127 4 7 255
            1 255 130 127 16 128 127 5 6 2
            127 253 128 125 1 128 127 6 5 251
            255 255 128 127 1 128 127 7 4 3
    run: |
      BSTART.SFU TCOLARGMIN, U8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: TCOLARGMIN takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.SFU TCOLARGMIN, FP64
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
      BSTART.SFU TCOLARGMIN, TF32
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
      BSTART.SFU TCOLARGMIN, HF32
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
      BSTART.SFU TCOLARGMIN, E4M3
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
      BSTART.SFU TCOLARGMIN, E5M2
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
      BSTART.SFU TCOLARGMIN, S64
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
      BSTART.SFU TCOLARGMIN, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.SFU TCOLARGMIN, E8M0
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
      BSTART.SFU TCOLARGMIN, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.SFU TCOLARGMIN, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

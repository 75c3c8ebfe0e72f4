id: AVS-TILE-TREM-TYPES-001
summary: "TREM: the types that it takes"
instruction: TREM
origin: avs fill, with the model's results
cases:
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 8]
          rows: |
            -5 -1.25 5 0x7ff8000000000001 -0.5
            1 0xfff8000000000001 0x7ff8000000000001 snan snan
            1e-323 -1 256 inf 0
            0.5 0x3ff0000000000001 1 0x0010000000000000 -inf
            -7 2e-323 -0 1 inf
            0x7ff8000000000001 -5e-324 7 5e-324 inf
        U#1:
          dtype: FP64
          shape: [8, 8]
          rows: |
            1.5 -2 1.5 1.5 1.5
            0 3 0xfff8000000000001 0xfff8000000000001 3
            0x0000000000000003 0 3 0xfff8000000000001 0xfff8000000000001
            -2 3 0xfff8000000000001 0x0000000000000003 -2
            -2 0x0000000000000003 0 1.5 3
            0 0x0000000000000003 -2 0x0000000000000003 0
    run: |
      BSTART.SFU TREM, FP64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 8]
          rows: |
            1 -1.25 0.5 nan 1
            nan*5
            1e-323 nan 1 nan nan
            -1.5 0x3ff0000000000001 nan 5e-324 nan
            -1 5e-324 nan 1 nan
            nan 1e-323 -1 5e-324 nan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            -7 0x7fc00001 256 3e-45 inf
            -0.5 snan 0x7fc00001 -1.25 5
            inf snan 1e-45 1 0x3f800001
            -1e-45 7 0xffc00001 0x00800000 0
            6e-45 0.5 1 -inf inf
            0x7fc00001 -1 1 -0 -5
        U#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            -2 0xffc00001 3 4e-45 0
            1.5 3 0 -2 1.5
            0xffc00001 0xffc00001 4e-45 1.5 3
            4e-45 -2 3 4e-45 0xffc00001
            4e-45 -2 0 -2 3
            1.5 0 0xffc00001 0 1.5
    run: |
      BSTART.SFU TREM, FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            -1 nan 1 3e-45 nan
            1 nan nan -1.25 0.5
            nan nan 1e-45 1 0x3f800001
            3e-45 -1 nan 3e-45 nan
            1e-45 -1.5 nan nan nan
            nan*4 1
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0.5 0x7fc02000 -0 0x7fc02000 inf
            -inf 2e-41 256 5 inf
            7 inf 0x7fc02000 -0.5 -1e-41
            0 0xffc02000 -1.25 1 -7
            snan -1 snan 5e-41 -5
            1.001 1e-41 1 1 0x00800000
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -2 0 0 1.5 0xffc02000
            -2 3e-41 3 1.5 0
            -2 3 0xffc02000 1.5 3e-41
            0xffc02000 3 -2 0xffc02000 -2
            0xffc02000 0 3 3e-41 1.5
            3 3e-41 1.5 0 3e-41
    run: |
      BSTART.SFU TREM, TF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -1.5 nan*4
            nan 2e-41 1 0.5 nan
            -1 nan nan 1 2e-41
            nan nan -1.25 nan -1
            nan nan nan 1e-41 1
            1.001 1e-41 1 nan 1e-41
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            inf -5 2.3e-41 6e-42 snan
            0x7fc01000 -inf 7 inf 1.0005
            inf 1 5 -0.5 1e-41
            1 -6e-42 -1.25 0xffc01000 -7
            256 1 -0 snan 0.5
            0 0x7fc01000 -1 0x00800000 0x7fc01000
        U#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            0xffc01000 1.5 2e-41 2e-41 3
            0xffc01000 -2 -2 3 3
            0 0xffc01000 1.5 1.5 2e-41
            0 2e-41 -2 3 -2
            3 1.5 0 0xffc01000 -2
            0xffc01000 0 0 2e-41 1.5
    run: |
      BSTART.SFU TREM, HF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            nan 1 6e-42 6e-42 nan
            nan nan -1 nan 1.0005
            nan nan 0.5 1 1e-41
            nan 1e-41 -1.25 nan -1
            1 1 nan nan -1.5
            nan nan nan 1e-41 nan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -5 0x7e01 1 1 7
            0 -0.5 0x0400 -0 1
            6e-8 1.001 snan -1 -inf
            5 0.5 -1.25 0xfe01 inf
            snan inf -6e-8 256 1e-7
            0x7e01 2.4e-7 -7 0x7e01 inf
        U#1:
          dtype: FP16
          rows: |
            1.5 1.5 0 0xfe01 -2
            0xfe01 1.5 2e-7 0 1.5
            2e-7 3 3 0 -2
            1.5 -2 -2 3 0xfe01
            0xfe01 0 2e-7 3 2e-7
            0xfe01 2e-7 -2 0 3
    run: |
      BSTART.SFU TREM, FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1 nan nan nan -1
            nan 1 6e-8 nan 1
            6e-8 1.001 nan nan nan
            0.5 -1.5 -1.25 nan nan
            nan nan 1e-7 1 1e-7
            nan 6e-8 -1 nan nan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.25 snan 0x7fc1 -0 2e-40
            0xffc1 4e-40 0x0080 0.5 1
            -7 256 -inf 0x7fc1 -5
            7 inf -0.5 1.01 1
            -9e-41 5 inf snan 1
            9e-41 -1 0x7fc1 0 inf
        U#1:
          dtype: BF16
          rows: |
            -2 3 0xffc1 0 3e-40
            3 3e-40 3e-40 -2 1.5
            -2 3 -2 0 1.5
            -2 0xffc1 1.5 3 0
            3e-40 1.5 3 0xffc1 0xffc1
            3e-40 0 1.5 0xffc1 0
    run: |
      BSTART.SFU TREM, BF16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -1.25 nan nan nan 2e-40
            nan 9e-41 2e-40 -1.5 1
            -1 1 nan nan 1
            -1 nan 1 1.01 nan
            2e-40 0.5 nan nan nan
            9e-41 nan*4
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -7 0 1.125 nan 1
            5 nan 0 0x81 0
            0x08 1 1 -0 nan
            256 -0.5 -1.25 0x04 nan
            -1 7 -0 0xff 0x01
            -5 0 0.5 0x02 nan
        U#1:
          dtype: E4M3
          rows: |
            -2 0xff 3 0xff 1.5
            1.5 3 3 0x03 0xff
            0x03 0xff 0 0 1.5
            3 1.5 -2 0x03 0xff
            0 -2 -2 3 0x03
            1.5 0 -2 0x03 0
    run: |
      BSTART.SFU TREM, E4M3
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -1 nan 1.125 nan 1
            0.5 nan 0 0x02 nan
            0x02 nan*4
            1 1 -1.25 0x01 nan
            nan -1 -0 nan 0x01
            1 nan -1.5 0x02 nan
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0xff 0 3e-5 -1.25 inf
            1 7 0x7f snan -0.5
            2e-5 -2e-5 -0 5 0x7f
            -7 6e-5 1 snan inf
            6e-5 1.25 256 0x7f -1
            inf -5 -inf 0.5 1
        U#1:
          dtype: E5M2
          rows: |
            3 0xff 5e-5 -2 0xff
            0xff -2 0 3 1.5
            5e-5 5e-5 0 1.5 1.5
            -2 5e-5 1.5 0xff 0
            5e-5 3 3 0xff 0
            3 1.5 -2 -2 0
    run: |
      BSTART.SFU TREM, E5M2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            nan nan 3e-5 -1.25 nan
            nan -1 nan nan 1
            2e-5 3e-5 nan 0.5 nan
            -1 2e-5 1 nan nan
            2e-5 1.25 1 nan nan
            nan 1 nan -1.5 nan
- rule: The remainder of the left operand by the right has the sign of the right
  cases:
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x74e231f83e2b80b0 0x7fffffffffffffff 0x7ffffffffffffffd 0x8000000000000000
            0xffffffffffffffff 6 0xffffffffffffffff 0xfffffffffffffffe
            8 0x0000000100000000 0x8000000000000000 0xffffffffffffffff
            0x1d5893e1b8a915a9 0x7fffffffffffffff 0xffffffffffffffff 0x7ffffffffffffffe
            7 0xffffffffffffffff 0x7fffffffffffffff 0
            0x7fffffffffffffff 0x67e48055236e659f 0x8000000000000000 0xfffffffffffffff8
            0x8000000000000000 0x785f0392655ab789 0xfffffffffffffff9 0x7ffffffffffffffc
        U#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            3 1 0x7ffffffffffffffd 3
            1 0xfffffffffffffffd 0xffffffffffffffff 0xfffffffffffffffd
            0xfffffffffffffffd 0x0000000100000001 1 0x7ffffffffffffffd
            0x8000000000000000 0x0000000100000001 0x8000000000000000 0x7ffffffffffffffd
            3 0x0000000100000001 0x8000000000000000 0xffffffffffffffff
            0xffffffffffffffff 0x0000000100000001 0xffffffffffffffff 0xfffffffffffffffd
            0x8000000000000000 1 3 0x7ffffffffffffffd
    run: |
      BSTART.SFU TREM, U64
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
            1 0 0 2
            0 6 0 1
            8 0x0000000100000000 0 5
            0x1d5893e1b8a915a9 0x0000000080000000 0x7fffffffffffffff 1
            1 0 0x7fffffffffffffff 0
            0x7fffffffffffffff 0x00000000bb89e54b 0x8000000000000000 0xfffffffffffffff8
            0 0 0 0x7ffffffffffffffc
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xaf65d8c4 0x7ffffffd 0x37a62bcd 0xfffffffe
            0 0xfffffff9 7 0x7fffffff
            0x80000000 65536 0x7ffffffe 0x547baedc
            0xfffffff8 0x80000000 0xffffffff 0x7fffffff
            6 0xffffffff 0xffffffff 0x7fffffff
            8 0x7fffffff 0x80000000 0x7ffffffc
            0x3eb3711f 0xffffffff 0x80000000 0xffffffff
        U#1:
          dtype: U32
          rows: |
            65537 0x7ffffffd 0x80000000 0xfffffffd
            0xffffffff 3 3 1
            3 65537 0x7ffffffd 3
            0xfffffffd 1 65537 0x80000000
            0xfffffffd 0x7ffffffd 0xffffffff 0xffffffff
            0xfffffffd 65537 0xffffffff 0x7ffffffd
            1 0x80000000 0x80000000 1
    run: |
      BSTART.SFU TREM, U32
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
            10591 0 0x37a62bcd 1
            0 0 1 0
            2 65536 1 1
            0xfffffff8 0 0 0x7fffffff
            6 5 0 0x7fffffff
            8 32768 0x80000000 0x7ffffffc
            0 0x7fffffff 0 0
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32764 65535 8 65535
            32766 13129 64116 32768
            32767 7 65535 65535
            256 46812 65529 65534
            17615 32768 6 32768
            0 32767 65528 32768
            65535 32767 32767 32765
        U#1:
          dtype: U16
          rows: |
            32765 32765 65533 257
            32765 32768 1 1
            32768 3 32768 65535
            257 3 3 65533
            257 65535 65533 32768
            65535 1 65533 3
            1 65535 257 32765
    run: |
      BSTART.SFU TREM, U16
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
            32764 5 8 0
            1 13129 0 0
            32767 1 32767 0
            256 0 0 1
            139 32768 6 0
            0 0 65528 2
            0 32767 128 0
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            175 6 255 8
            125 130 0 128
            128 255 255 128
            16 150 127 248
            88 249 7 127
            127 254 255 255
            128 124 126 127
        U#1:
          dtype: U8
          rows: |
            17 253 255 253
            125 128 255 255
            128 125 1 1
            17 3 17 253
            1 3 3 128
            255 253 17 128
            3 125 125 1
    run: |
      BSTART.SFU TREM, U8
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
            5 6 0 8
            0 2 0 128
            0 5 0 0
            16 0 8 248
            0 0 1 127
            127 1 0 127
            2 124 1 0
- rule: TREM takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.SFU TREM, E8M0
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
      BSTART.SFU TREM, HiF4X2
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
      BSTART.SFU TREM, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

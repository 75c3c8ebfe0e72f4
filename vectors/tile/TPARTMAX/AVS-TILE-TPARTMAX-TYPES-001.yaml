id: AVS-TILE-TPARTMAX-TYPES-001
summary: "TPARTMAX: the types that it takes"
instruction: TPARTMAX
origin: avs fill, with the model's results
cases:
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x7fc00001 0 0 0x3f800002
            0xbf800001 1 -inf -inf
            -1e-45 0xffc00001 0x7fc00001 -1
            0x7fc00001 -1 0xff7fffff -0
            0x7f7fffff 1e-45 -0 inf
            0x7f7fffff inf 0 0xffc00001
            -inf 1 1 snan
            inf 3e-45 0xff800001 0x3f800001
        U#1:
          dtype: FP32
          rows: |
            0x7fc00001 1e-45 0 0x3f800001
            0xbf800001 0x7fc00001 inf 0xbf800001
            -0 0x3f800001 inf snan
            snan 0xbf800001 1e-45 -0
            inf -0 0 0
            snan inf -0 0x7fc00001
            0x7fc00001 0x3f800001 1e-45 0
            snan 1e-45 0xbf800001 0x3f800001
    run: |
      BSTART.SFU TPARTMAX, FP32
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
            nan 1e-45 0 0x3f800002
            0xbf800001 1 inf 0xbf800001
            -0 0x3f800001 inf -1
            nan -1 1e-45 -0
            inf 1e-45 0 inf
            0x7f7fffff inf 0 nan
            -inf 0x3f800001 1 0
            inf 3e-45 0xbf800001 0x3f800001
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -65504 1.002 -1 1e-7
            0x7e01 snan -inf 0x7e01
            0x7e01 1.001 -inf -6e-8
            -inf 0 0 6e-8
            1 0 0xfc01 1
            inf -1.001 -0 65504
            inf 0xfe01 inf 1
            -0 65504 0xfe01 -1
        U#1:
          dtype: FP16
          rows: |
            6e-8 1.001 -1.001 6e-8
            0x7e01 0 -1.001 snan
            inf 1.001 0x7e01 -0
            inf 0 6e-8 -0
            6e-8 -0 -1.001 0x7e01
            0 -1.001 0 snan
            inf 0x7e01 snan 1.001
            -0 inf 1.001 snan
    run: |
      BSTART.SFU TPARTMAX, FP16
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
            6e-8 1.002 -1 1e-7
            nan 0 -1.001 nan
            inf 1.001 -inf -0
            inf 0 6e-8 6e-8
            1 0 -1.001 1
            inf -1.001 0 65504
            inf nan inf 1.001
            -0 inf 1.001 -1
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            inf -0 0xffc1 3.39e38
            -inf 1 0 -9e-41
            -1 0x7fc1 9e-41 inf
            0xffc1 3.39e38 0 -inf
            1 -inf 0x3f82 0
            1 0x7fc1 0xff7f snan
            0x7fc1 -1.01 0xff81 2e-40
            -1 inf 1.01 -0
        U#1:
          dtype: BF16
          rows: |
            0 0 0x7fc1 snan
            inf 0x7fc1 0 -0
            snan 0x7fc1 -0 snan
            1.01 inf -0 0x7fc1
            9e-41 -1.01 1.01 9e-41
            1.01 snan 9e-41 0
            inf -1.01 -1.01 9e-41
            -1.01 inf 1.01 -0
    run: |
      BSTART.SFU TPARTMAX, BF16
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
            inf 0 nan 3.39e38
            inf 1 0 -0
            -1 nan 9e-41 inf
            1.01 inf 0 -inf
            1 -1.01 0x3f82 9e-41
            1.01 nan 9e-41 0
            inf -1.01 -1.01 2e-40
            -1 inf 1.01 -0
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            1 0x7ffffffd -1 -1
            0x80000001 65537 65536 0
            0x80000002 -65536 0x7fffffff 1
            0x7fffffff 0x2965800d 65535 0x80000000
        U#1:
          dtype: S32
          rows: |
            1 0x7ffffffe 1 0x7ffffffe
            0x80000001 65536 1 1
            0x80000001 65536 0x80000001 65536
            0x7ffffffe 0x7ffffffe 65536 0x80000001
    run: |
      BSTART.SFU TPARTMAX, S32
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
            1 0x7ffffffe 1 0x7ffffffe
            0x80000001 65537 65536 1
            0x80000002 65536 0x7fffffff 65536
            0x7fffffff 0x7ffffffe 65536 0x80000001
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            32767 -32766 5147 -256
            1 32765 32767 0
            255 1 -32767 -1
            256 257 -1 -32768
        U#1:
          dtype: S16
          rows: |
            -32767 -32767 32766 256
            1 32766 32766 1
            256 256 -32767 1
            1 256 32766 -32767
    run: |
      BSTART.SFU TPARTMAX, S16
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
            32767 -32766 32766 256
            1 32766 32767 1
            256 256 -32767 1
            256 257 32766 -32767
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -1 127 -1 16
            17 1 -128 -126
            127 -16 103 1
            15 -127 0 125
        U#1:
          dtype: S8
          rows: |
            126 -127 1 1
            16 16 -127 -127
            126 16 126 1
            16 -127 1 126
    run: |
      BSTART.SFU TPARTMAX, S8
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
            126 127 1 16
            17 16 -127 -126
            127 16 126 1
            16 -127 1 126
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7ffffffd 0xffffffff 65535 0x80000002
            0xffff0000 1 65537 0x80000001
            0x7fffffff 65536 0xf6633523 0xffffffff
            1 0 0x80000000 0x7fffffff
        U#1:
          dtype: U32
          rows: |
            0x7ffffffe 0x7ffffffe 65536 0x80000001
            65536 1 65536 0x80000001
            0x7ffffffe 1 0x7ffffffe 1
            65536 1 0x80000001 0x80000001
    run: |
      BSTART.SFU TPARTMAX, U32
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
            0x7ffffffe 0xffffffff 65536 0x80000002
            0xffff0000 1 65537 0x80000001
            0x7fffffff 65536 0xf6633523 0xffffffff
            65536 1 0x80000001 0x80000001
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32769 32767 256 43063
            1 65535 32770 255
            257 0 32767 32765
            1 32768 65535 65280
        U#1:
          dtype: U16
          rows: |
            32769 32766 1 32766
            256 32766 32769 256
            256 1 32769 32766
            1 32769 1 256
    run: |
      BSTART.SFU TPARTMAX, U16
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
            32769 32767 256 43063
            256 65535 32770 256
            257 1 32769 32766
            1 32769 65535 65280
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            127 130 1 255
            240 128 15 255
            78 129 17 127
            125 16 1 0
        U#1:
          dtype: U8
          rows: |
            129 129 16 1
            16 129 16 126
            126 129 16 126
            126 1 1 1
    run: |
      BSTART.SFU TPARTMAX, U8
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
            129 130 16 255
            240 129 16 255
            126 129 17 127
            126 16 1 1
- rule: TPARTMAX takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.SFU TPARTMAX, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
        U#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.SFU TPARTMAX, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
        U#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.SFU TPARTMAX, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
        U#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.SFU TPARTMAX, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
        U#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.SFU TPARTMAX, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
        U#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TPARTMAX, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [1]}
        U#1: {dtype: U64, rows: [1]}
    run: |
      BSTART.SFU TPARTMAX, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
        U#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.SFU TPARTMAX, E2M3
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
      BSTART.SFU TPARTMAX, E2M1X2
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
      BSTART.SFU TPARTMAX, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

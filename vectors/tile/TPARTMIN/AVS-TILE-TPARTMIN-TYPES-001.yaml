id: AVS-TILE-TPARTMIN-TYPES-001
summary: "TPARTMIN: the types that it takes"
instruction: TPARTMIN
origin: avs fill, with the model's results
cases:
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -inf 0xff800001 0xffc00001 0xbf800001
            -1 0x3f800002 inf -0
            snan 1e-45 0x7f7fffff 0x7fc00001
            0 0 0x7fc00001 0x3f800001
            1 1 -inf -0
            0x7f7fffff -1 0xff7fffff 1
            3e-45 -inf 0 0xffc00001
            0x7fc00001 -1e-45 inf inf
        U#1:
          dtype: FP32
          rows: |
            0x7fc00001 0xbf800001 0x7fc00001 0xbf800001
            0xbf800001 0x3f800001 0 -0
            0 -0 snan 0x7fc00001
            -0 1e-45 inf 0x3f800001
            0x7fc00001 0x3f800001 inf 0
            inf snan 1e-45 1e-45
            1e-45 0xbf800001 0 0x3f800001
            snan -0 inf snan
    run: |
      BSTART.SFU TPARTMIN, FP32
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
            -inf 0xbf800001 nan 0xbf800001
            0xbf800001 0x3f800001 0 -0
            0 -0 0x7f7fffff nan
            -0 0 inf 0x3f800001
            1 1 -inf -0
            0x7f7fffff -1 0xff7fffff 1e-45
            1e-45 -inf 0 0x3f800001
            nan -1e-45 inf inf
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 inf -65504 -0
            0x7e01 6e-8 snan 0xfe01
            -1 0x7e01 0 1
            0xfc01 -6e-8 0 -1.001
            -0 -1 -inf 0
            1.001 65504 inf 0xfe01
            -inf inf 1 65504
            1e-7 1.002 0x7e01 -inf
        U#1:
          dtype: FP16
          rows: |
            0x7e01 inf 6e-8 0
            0x7e01 -0 0 1.001
            snan snan 0 6e-8
            -1.001 -0 6e-8 -1.001
            -0 -1.001 0x7e01 -0
            1.001 snan 0 0x7e01
            inf snan 1.001 inf
            6e-8 1.001 inf -1.001
    run: |
      BSTART.SFU TPARTMIN, FP16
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
            1 inf -65504 -0
            nan -0 0 1.001
            -1 nan 0 6e-8
            -1.001 -6e-8 0 -1.001
            -0 -1.001 -inf -0
            1.001 65504 0 nan
            -inf inf 1 65504
            6e-8 1.001 inf -inf
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 -1.01 0xffc1 -0
            -inf 3.39e38 3.39e38 0x7fc1
            -0 0 -9e-41 0x7fc1
            -inf -1 1 0xff81
            1 -1 snan 0xffc1
            2e-40 0xff7f 9e-41 0x3f82
            -inf 1.01 0x7fc1 0
            inf inf inf 0
        U#1:
          dtype: BF16
          rows: |
            1.01 -1.01 0x7fc1 -0
            -1.01 snan inf inf
            0 9e-41 -0 0x7fc1
            inf -1.01 9e-41 -1.01
            0x7fc1 snan 0 1.01
            9e-41 9e-41 -0 1.01
            0x7fc1 1.01 snan 0
            inf snan 0 -0
    run: |
      BSTART.SFU TPARTMIN, BF16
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
            1 -1.01 nan -0
            -inf 3.39e38 3.39e38 inf
            -0 0 -9e-41 nan
            -inf -1.01 9e-41 -1.01
            1 -1 0 1.01
            9e-41 0xff7f -0 1.01
            -inf 1.01 nan 0
            inf inf 0 -0
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x7ffffffd 65536 1 65537
            -1 -1 0x80000001 0x80000002
            0x7fffffff 65535 0x78d833cb 0x80000000
            0 0x7fffffff 1 -65536
        U#1:
          dtype: S32
          rows: |
            0x7ffffffe 1 1 65536
            0x7ffffffe 1 0x80000001 0x80000001
            0x80000001 65536 0x7ffffffe 0x80000001
            1 0x7ffffffe 65536 65536
    run: |
      BSTART.SFU TPARTMIN, S32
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
            0x7ffffffd 1 1 65536
            -1 -1 0x80000001 0x80000001
            0x80000001 65535 0x78d833cb 0x80000000
            0 0x7ffffffe 1 -65536
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -1 1 5101 -32766
            255 0 32767 32765
            -32767 1 256 32767
            -32768 -1 -256 257
        U#1:
          dtype: S16
          rows: |
            1 1 32766 -32767
            256 1 32766 32766
            -32767 256 1 -32767
            -32767 32766 256 256
    run: |
      BSTART.SFU TPARTMIN, S16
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
            -1 1 5101 -32767
            255 0 32766 32765
            -32767 1 1 -32767
            -32768 -1 -256 256
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -126 127 125 -1
            17 -128 16 -1
            15 -78 1 -16
            0 1 -127 127
        U#1:
          dtype: S8
          rows: |
            -127 126 126 126
            16 -127 1 1
            16 126 1 16
            1 16 -127 -127
    run: |
      BSTART.SFU TPARTMIN, S8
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
            -127 126 125 -1
            16 -128 1 -1
            15 -78 1 -16
            0 1 -127 -127
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            65535 0xffffffff 65536 0xffff0000
            1 0x80000002 0xe078090e 0x7fffffff
            0 1 0x80000000 0x7fffffff
            0x80000001 0x7ffffffd 0xffffffff 65537
        U#1:
          dtype: U32
          rows: |
            65536 0x7ffffffe 1 65536
            1 0x80000001 0x7ffffffe 0x80000001
            1 65536 0x80000001 0x7ffffffe
            0x80000001 0x7ffffffe 1 65536
    run: |
      BSTART.SFU TPARTMIN, U32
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
            65535 0x7ffffffe 1 65536
            1 0x80000001 0x7ffffffe 0x7fffffff
            0 1 0x80000000 0x7ffffffe
            0x80000001 0x7ffffffd 1 65536
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            0 32770 32769 29200
            255 65535 32765 65535
            32768 256 257 1
            32767 65280 1 32767
        U#1:
          dtype: U16
          rows: |
            1 32769 32769 32766
            256 1 32766 32766
            32769 1 256 256
            32766 256 1 32769
    run: |
      BSTART.SFU TPARTMIN, U16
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
            0 32769 32769 29200
            255 1 32765 32766
            32768 1 256 1
            32766 256 1 32767
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            130 127 255 0
            17 125 1 120
            127 128 15 255
            129 240 16 1
        U#1:
          dtype: U8
          rows: |
            129 129 1 1
            16 126 16 126
            126 129 16 126
            129 16 1 1
    run: |
      BSTART.SFU TPARTMIN, U8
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
            129 127 1 0
            16 125 1 120
            126 128 15 126
            129 16 1 1
- rule: TPARTMIN takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.SFU TPARTMIN, FP64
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
      BSTART.SFU TPARTMIN, TF32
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
      BSTART.SFU TPARTMIN, HF32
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
      BSTART.SFU TPARTMIN, E4M3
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
      BSTART.SFU TPARTMIN, E5M2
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
      BSTART.SFU TPARTMIN, S64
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
      BSTART.SFU TPARTMIN, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.SFU TPARTMIN, E8M0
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
      BSTART.SFU TPARTMIN, E2M1X2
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
      BSTART.SFU TPARTMIN, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

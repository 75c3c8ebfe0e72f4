id: AVS-TILE-TPARTMAX-TYPES-001
summary: "TPARTMAX: the types that it takes"
instruction: TPARTMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0 0xffc00001 0xffc00001 0xbf800001, -1 -inf -1e-45 snan, 0x7f7fffff 1e-45 -inf 0, -1 0x3f800001 inf 0x7fc00001, 0x3f800002 1 0xff800001 1, inf -0 0x7fc00001 -0]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0 0x7fc00001 0x3f800001 0xbf800001, snan 0xbf800001 -0 0, snan -0 0x7fc00001 -0, 0xbf800001 0x3f800001 0 0x7fc00001, 0x3f800001 0x7fc00001 0xbf800001 0x3f800001, snan -0 snan 0]}
    run: |
      BSTART.SFU TPARTMAX, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0 nan 0x3f800001 0xbf800001, -1 0xbf800001 -0 0, 0x7f7fffff 1e-45 -inf 0, -1 0x3f800001 inf nan, 0x3f800002 1 0xbf800001 0x3f800001, inf -0 nan 0]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1 0xfc01 0xfe01 0, -1 0x7e01 -inf inf, -6e-8 1 0x7e01 65504, 1.002 -0 0xfe01 -0, inf 0 1.001 -1, -inf 6e-8 snan -1.001]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.001 -1.001 0x7e01 0, -1.001 0x7e01 -1.001 0, -0 0x7e01 snan snan, 1.001 0 1.001 -0, snan -0 1.001 snan, 0x7e01 -0 0 -1.001]}
    run: |
      BSTART.SFU TPARTMAX, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [1.001 -1.001 nan 0, -1 nan -1.001 inf, -0 1 nan 65504, 1.002 0 1.001 -0, inf 0 1.001 -1, -inf 6e-8 0 -1.001]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-inf 0 1.01 3.39e38, -1 -inf inf 0xff81, 1 -0 inf 1, 0xffc1 0x7fc1 -0 0x3f82, -1.01 0 0xffc1 -1, -9e-41 snan 0x7fc1 9e-41]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0x7fc1 0 1.01 snan, -1.01 -1.01 snan -1.01, 0x7fc1 0 0 1.01, 1.01 0x7fc1 -0 1.01, -1.01 -0 0x7fc1 snan, -0 0 snan -0]}
    run: |
      BSTART.SFU TPARTMAX, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [-inf 0 1.01 3.39e38, -1 -1.01 inf -1.01, 1 0 inf 1.01, 1.01 nan -0 0x3f82, -1.01 0 nan -1, -0 0 nan 9e-41]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [65536 1 1 -65536, -1 0 0x80000001 0x80000000, 0x80000002 65537 0x9cdcba78 -1, 0x7fffffff 65535 0x7ffffffd 0x7fffffff]}
        U#1: {dtype: S32, shape: [8, 4], rows: [1 1 65536 65536, 1 1 0x80000001 0x80000001, 0x80000001 65536 0x7ffffffe 0x7ffffffe, 0x80000001 65536 0x7ffffffe 0x7ffffffe]}
    run: |
      BSTART.SFU TPARTMAX, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [65536 1 65536 65536, 1 1 0x80000001 0x80000001, 0x80000002 65537 0x7ffffffe 0x7ffffffe, 0x7fffffff 65536 0x7ffffffe 0x7fffffff]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [1 256 0 -32766, -256 10346 1 -32767, 255 257 -1 32767, 32765 -1 32767 -32768]}
        U#1: {dtype: S16, shape: [16, 4], rows: [1 1 1 -32767, 256 32766 256 -32767, 256 256 32766 -32767, 32766 1 32766 -32767]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [1 256 1 -32766, 256 32766 256 -32767, 256 257 32766 32767, 32766 1 32767 -32767]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [16 17 89 127, -16 -126 125 1, 0 127 -1 15, -127 -1 1 -128]}
        U#1: {dtype: S8, shape: [32, 4], rows: [1 16 126 126, 16 -127 126 1, 1 -127 1 16, -127 126 16 -127]}
    run: |
      BSTART.SFU TPARTMAX, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [16 17 126 127, 16 -126 126 1, 1 127 1 16, -127 126 16 -127]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x80000001 1 0x27333771, 0xffffffff 65536 1 65537, 0x7ffffffd 65535 0xffff0000 0x7fffffff, 0x7fffffff 0x80000002 0x80000000 0]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x7ffffffe 0x80000001 1 0x7ffffffe, 1 1 65536 65536, 0x7ffffffe 65536 65536 0x7ffffffe, 0x80000001 0x80000001 0x80000001 1]}
    run: |
      BSTART.SFU TPARTMAX, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x80000001 1 0x7ffffffe, 0xffffffff 65536 65536 65537, 0x7ffffffe 65536 0xffff0000 0x7fffffff, 0x80000001 0x80000002 0x80000001 1]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65535 32765 257 65535, 1 32767 32767 255, 32768 65280 1 256, 32769 32770 23802 0]}
        U#1: {dtype: U16, shape: [16, 4], rows: [1 32766 256 32766, 1 32769 32766 256, 32769 256 256 1, 32769 32769 32766 1]}
    run: |
      BSTART.SFU TPARTMAX, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [65535 32766 257 65535, 1 32769 32767 256, 32769 65280 256 256, 32769 32770 32766 1]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [1 234 127 255, 16 127 130 128, 255 240 15 129, 17 125 0 1]}
        U#1: {dtype: U8, shape: [32, 4], rows: [16 126 126 126, 1 129 129 129, 1 16 16 129, 16 126 1 1]}
    run: |
      BSTART.SFU TPARTMAX, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [16 234 127 255, 16 129 130 129, 255 240 16 129, 17 126 1 1]}
- rule: TPARTMAX takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
    run: |
      BSTART.SFU TPARTMAX, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
    run: |
      BSTART.SFU TPARTMAX, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
        U#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.SFU TPARTMAX, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
        U#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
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
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
        U#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.SFU TPARTMAX, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.SFU TPARTMAX, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, shape: [16, 1], rows: [1]}
        U#1: {dtype: S64, shape: [16, 1], rows: [1]}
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
        T#1: {dtype: U64, shape: [16, 1], rows: [1]}
        U#1: {dtype: U64, shape: [16, 1], rows: [1]}
    run: |
      BSTART.SFU TPARTMAX, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TPARTMAX, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TPARTMAX, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

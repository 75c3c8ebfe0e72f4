id: AVS-TILE-TPARTMIN-TYPES-001
summary: "TPARTMIN: the types that it takes"
instruction: TPARTMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0 0xff800001 0x7f7fffff 0xbf800001, -1 0xffc00001 -inf -0, 0x7fc00001 -1 inf inf, 0 0xffc00001 snan 1, 1 1e-45 0x7fc00001 -1e-45, -inf -0 0x3f800002 0x3f800001]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0 0xbf800001 snan 0xbf800001, 0xbf800001 0x3f800001 0x7fc00001 -0, 0x7fc00001 snan 0 snan, -0 0x7fc00001 0 0x7fc00001, 0x3f800001 -0 snan -0, 0xbf800001 0 0x3f800001 0x3f800001]}
    run: |
      BSTART.SFU TPARTMIN, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0 0xbf800001 0x7f7fffff 0xbf800001, 0xbf800001 0x3f800001 -inf -0, nan -1 0 inf, -0 nan 0 1, 1 -0 nan -1e-45, -inf -0 0x3f800001 0x3f800001]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [inf 0xfe01 6e-8 0xfc01, 1 1.002 -0 0x7e01, 1.001 0xfe01 1 -1.001, inf snan -inf -inf, -6e-8 -1 0 0x7e01, -0 -1 0 65504]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [snan 1.001 -0 -1.001, 0x7e01 1.001 0 snan, 1.001 0x7e01 1.001 -1.001, 0 0 -1.001 0x7e01, -0 snan -0 0x7e01, -0 -1.001 0 snan]}
    run: |
      BSTART.SFU TPARTMIN, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [inf 1.001 -0 -1.001, 1 1.001 -0 nan, 1.001 nan 1 -1.001, 0 0 -inf -inf, -6e-8 -1 -0 nan, -0 -1.001 0 65504]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-inf 0 1 0xffc1, -0 0x3f82 -inf inf, 1 1.01 inf -1, 9e-41 -9e-41 3.39e38 snan, 0x7fc1 0x7fc1 0 -0, -1.01 -1 0xff81 0xffc1]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [-1.01 -0 1.01 1.01, 0 1.01 0x7fc1 snan, 0x7fc1 1.01 0 -1.01, -0 -0 snan 0, snan 0x7fc1 0 -0, -1.01 snan -1.01 0x7fc1]}
    run: |
      BSTART.SFU TPARTMIN, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [-inf -0 1 1.01, -0 1.01 -inf inf, 1 1.01 0 -1.01, -0 -9e-41 3.39e38 0, nan nan 0 -0, -1.01 -1 -1.01 nan]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0 0x19651dd5 0x80000002 0x80000000, 0x7fffffff -65536 -1 65536, 1 1 65535 0x80000001, -1 65537 0x7ffffffd 0x7fffffff]}
        U#1: {dtype: S32, shape: [8, 4], rows: [1 0x7ffffffe 0x80000001 0x80000001, 0x80000001 65536 0x7ffffffe 1, 65536 1 65536 0x80000001, 1 65536 0x7ffffffe 0x7ffffffe]}
    run: |
      BSTART.SFU TPARTMIN, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0 0x19651dd5 0x80000001 0x80000000, 0x80000001 -65536 -1 1, 1 1 65535 0x80000001, -1 65536 0x7ffffffd 0x7ffffffe]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-1 1 -32766 256, 1 32767 -256 257, -1 -32768 -32767 0, 32765 -22909 255 32767]}
        U#1: {dtype: S16, shape: [16, 4], rows: [32766 256 -32767 1, 1 32766 256 256, 1 -32767 -32767 1, 32766 32766 256 -32767]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1 1 -32767 1, 1 32766 -256 256, -1 -32768 -32767 0, 32765 -22909 255 -32767]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-126 0 -127 -1, 1 -16 127 15, 112 125 127 -128, 1 16 -1 17]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-127 1 -127 126, 1 16 126 16, 126 126 -127 -127, 16 1 1 16]}
    run: |
      BSTART.SFU TPARTMIN, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [-127 0 -127 -1, 1 -16 126 15, 112 125 -127 -128, 1 1 -1 16]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xfddb7a97 0x80000002 0xffff0000 0x7ffffffd, 1 0x7fffffff 0x80000001 0xffffffff, 0x80000000 0x7fffffff 0 0xffffffff, 65535 1 65537 65536]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x7ffffffe 0x80000001 65536 0x7ffffffe, 65536 0x7ffffffe 0x80000001 0x7ffffffe, 0x80000001 0x80000001 1 1, 65536 1 65536 1]}
    run: |
      BSTART.SFU TPARTMIN, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x7ffffffe 0x80000001 65536 0x7ffffffd, 1 0x7ffffffe 0x80000001 0x7ffffffe, 0x80000000 0x7fffffff 0 1, 65535 1 65536 1]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65280 32768 256 32770, 65535 255 32765 1, 32767 65535 0 32769, 257 1 24319 32767]}
        U#1: {dtype: U16, shape: [16, 4], rows: [256 32769 1 32769, 1 256 32766 1, 32766 32766 1 32769, 256 256 32766 32769]}
    run: |
      BSTART.SFU TPARTMIN, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [256 32768 1 32769, 1 255 32765 1, 32766 32766 0 32769, 256 1 24319 32767]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [130 46 255 255, 16 125 1 129, 17 127 240 128, 0 1 127 15]}
        U#1: {dtype: U8, shape: [32, 4], rows: [129 126 126 1, 1 126 16 129, 16 126 16 129, 1 1 129 16]}
    run: |
      BSTART.SFU TPARTMIN, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [129 46 126 1, 1 125 1 129, 16 126 16 128, 0 1 127 15]}
- rule: TPARTMIN takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
    run: |
      BSTART.SFU TPARTMIN, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
    run: |
      BSTART.SFU TPARTMIN, HF32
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
      BSTART.SFU TPARTMIN, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
        U#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.SFU TPARTMIN, HiF8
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
      BSTART.SFU TPARTMIN, E2M1X2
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
      BSTART.SFU TPARTMIN, E1M2X2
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
      BSTART.SFU TPARTMIN, S64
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
      BSTART.SFU TPARTMIN, U64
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
      BSTART.SFU TPARTMIN, U4X2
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
      BSTART.SFU TPARTMIN, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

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
        T#1: {dtype: FP32, shape: [8, 4], rows: [0 0xffc00001 0x7f7fffff 0xbf800001, -1 -inf -inf -0, 0x7fc00001 -1 inf inf, 0 0xffc00001 snan 1, 1 1e-45 0x7fc00001 -1e-45, 0xff7fffff -0 0x3f800002 0x3f800001]}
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
        M#1: {dtype: FP32, shape: [8, 4], rows: [0 0xbf800001 0x7f7fffff 0xbf800001, 0xbf800001 -inf -inf -0, nan -1 0 inf, -0 nan 0 1, 1 -0 nan -1e-45, 0xff7fffff -0 0x3f800001 0x3f800001]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfe01 1 6e-8 -0, 1.001 1.002 0x7e01 snan, 0xfe01 -inf -6e-8 inf, -0 -1.001 inf 0, -1 -1 1 -65504, 0 0x7e01 -inf 65504]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-1.001 0x7e01 -0 0, 1.001 1.001 0x7e01 0, 0x7e01 1.001 -0 0, -0 -1.001 snan -0, -1.001 snan 1.001 -1.001, 0 snan 0x7e01 snan]}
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
        M#1: {dtype: FP16, shape: [16, 4], rows: [-1.001 1 -0 -0, 1.001 1.001 nan 0, nan -inf -6e-8 0, -0 -1.001 inf -0, -1.001 -1 1 -65504, 0 nan -inf 65504]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-0 1 -0 -1, 0xffc1 0 1.01 -1.01, -inf -9e-41 inf inf, 3.39e38 0xff7f snan 0x7fc1, 9e-41 0x3f82 1 0xffc1, 0 -inf 0x7fc1 -1]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [-0 1.01 0 -1.01, -1.01 -0 1.01 -1.01, 1.01 -0 0 snan, snan -1.01 0 0x7fc1, -0 1.01 0x7fc1 0x7fc1, 0 0x7fc1 snan snan]}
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
        M#1: {dtype: BF16, shape: [16, 4], rows: [-0 1 -0 -1.01, -1.01 -0 1.01 -1.01, -inf -9e-41 0 inf, 3.39e38 0xff7f 0 nan, -0 1.01 1 nan, 0 -inf nan -1]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0 -1 0x7fffffff 65536, 65535 0x7fffffff 0x7ffffffd 0x80000002, 65537 1 1 -1, 0x2258a67f 0x80000001 0x80000000 -65536]}
        U#1: {dtype: S32, shape: [8, 4], rows: [1 1 0x7ffffffe 1, 65536 0x80000001 0x7ffffffe 0x80000001, 65536 65536 1 0x7ffffffe, 0x7ffffffe 0x80000001 0x80000001 65536]}
    run: |
      BSTART.SFU TPARTMIN, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0 -1 0x7ffffffe 1, 65535 0x80000001 0x7ffffffd 0x80000001, 65536 1 1 -1, 0x2258a67f 0x80000001 0x80000000 -65536]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19788 -32768 32765 1, 256 -32767 0 1, -32766 32767 32767 255, -256 -1 -1 257]}
        U#1: {dtype: S16, shape: [16, 4], rows: [32766 -32767 32766 1, 1 -32767 1 256, -32767 -32767 32766 256, 256 32766 1 256]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [19788 -32768 32765 1, 1 -32767 0 1, -32767 -32767 32766 255, -256 -1 -1 256]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [125 17 -128 -126, 16 127 -127 1, -1 127 0 -1, 15 1 -46 -16]}
        U#1: {dtype: S8, shape: [32, 4], rows: [126 16 -127 -127, 1 126 -127 16, 126 -127 1 1, 16 1 126 16]}
    run: |
      BSTART.SFU TPARTMIN, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [125 16 -128 -127, 1 126 -127 1, -1 -127 0 -1, 15 1 -46 -16]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xffff0000 0x80000000 65536 0x80000002, 0xffffffff 65535 0x7ffffffd 1, 0x7fffffff 0xffffffff 0 0x80000001, 65537 1 0x8576bd9a 0x7fffffff]}
        U#1: {dtype: U32, shape: [8, 4], rows: [65536 0x80000001 1 0x80000001, 1 65536 0x7ffffffe 1, 0x7ffffffe 0x7ffffffe 1 0x80000001, 65536 65536 0x7ffffffe 0x80000001]}
    run: |
      BSTART.SFU TPARTMIN, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [65536 0x80000000 1 0x80000001, 1 65535 0x7ffffffd 1, 0x7ffffffe 0x7ffffffe 0 0x80000001, 65536 1 0x7ffffffe 0x7fffffff]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [0 65535 256 32770, 32767 32769 65280 255, 5693 32768 257 1, 32765 32767 1 65535]}
        U#1: {dtype: U16, shape: [16, 4], rows: [1 1 1 32769, 32766 32769 256 256, 32766 32769 256 1, 32766 32769 256 32766]}
    run: |
      BSTART.SFU TPARTMIN, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [0 1 1 32769, 32766 32769 256 255, 5693 32768 256 1, 32765 32767 1 32766]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [255 129 127 255, 0 17 127 1, 125 130 128 16, 1 240 24 15]}
        U#1: {dtype: U8, shape: [32, 4], rows: [126 129 129 1, 1 16 126 16, 126 129 129 1, 1 16 126 16]}
    run: |
      BSTART.SFU TPARTMIN, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [126 129 127 1, 0 16 126 1, 125 129 128 1, 1 16 24 15]}
- rule: TPARTMIN takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.SFU TPARTMIN, FP64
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
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.SFU TPARTMIN, E3M2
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

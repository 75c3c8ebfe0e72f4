id: AVS-TILE-TREM-TYPES-001
summary: "TREM: the types that it takes"
instruction: TREM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [-5 5e-324 5 7, -0.5 256 snan inf, snan 1 0x7ff8000000000001 -5e-324, 2e-323 0 inf 1, -1.25 -0 inf 0.5, 1 0x0010000000000000 -7 0xfff8000000000001]}
        U#1: {dtype: FP64, shape: [8, 4], rows: [1.5 0x0000000000000003 1.5 -2, 1.5 3 0xfff8000000000001 0xfff8000000000001, 3 0 0 0x0000000000000003, 0x0000000000000003 0xfff8000000000001 3 1.5, -2 0 0 -2, 0xfff8000000000001 0x0000000000000003 -2 3]}
    run: |
      BSTART.SFU TREM, FP64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [1 5e-324 0.5 -1, 1 1 nan nan, nan nan nan 1e-323, 5e-324 nan nan 1, -1.25 nan nan -1.5, nan 5e-324 -1 nan], pad: 0x7fefffffffffffff}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [-5 -1.25 snan 7, 1 -0 -7 0xffc00001, 0.5 -0.5 6e-45 inf, -1e-45 snan 1e-45 1, 5 inf 256 0x00800000, 1 0x7fc00001 0 inf]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [1.5 -2 3 -2, 0 0 -2 3, -2 1.5 4e-45 0xffc00001, 4e-45 0xffc00001 4e-45 0xffc00001, 1.5 3 3 4e-45, 1.5 0 0xffc00001 0]}
    run: |
      BSTART.SFU TREM, FP32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [1 -1.25 nan -1, nan nan -1 nan, -1.5 1 1e-45 nan, 3e-45 nan 1e-45 nan, 0.5 nan 1 3e-45, 1 nan nan nan], pad: 0xff7fffff}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0x00800000 inf 0 -1e-41, 0x7fc02000 256 -5 5e-41, snan 5 1 -0.5, 0xffc02000 inf 7 -1.25, -0 1e-41 inf 1, -7 1 0.5 snan]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [3e-41 3 0xffc02000 3e-41, 0 3 1.5 3e-41, 3 1.5 1.5 1.5, 3 0xffc02000 -2 -2, 0 3e-41 0 0, -2 0xffc02000 -2 0xffc02000]}
    run: |
      BSTART.SFU TREM, TF32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [1e-41 nan nan 2e-41, nan 1 1 1e-41, nan 0.5 1 1, nan nan -1 -1.25, nan 1e-41 nan nan, -1 nan -1.5 nan], pad: 0x7f7fe000}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [1 6e-42 0xffc01000 1, -1.25 0.5 snan -7, snan 0x00800000 1 -6e-42, -0.5 -0 5 256, inf 7 inf 0, -5 0x7fc01000 2.3e-41 inf]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [0 2e-41 3 0xffc01000, -2 -2 3 -2, 0xffc01000 2e-41 1.5 2e-41, 1.5 0 1.5 3, 0xffc01000 -2 3 0xffc01000, 1.5 0 2e-41 0]}
    run: |
      BSTART.SFU TREM, HF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [nan 6e-42 nan nan, -1.25 -1.5 nan -1, nan 1e-41 1 1e-41, 1 nan 0.5 1, nan -1 nan nan, 1 nan 6e-42 nan], pad: 0xff7ff000}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.25 inf snan 0xfe01, 5 -7 -5 0, 1 -0.5 6e-8 -0, 256 inf snan 1, 0x0400 0x7e01 -6e-8 0.5, inf 7 2.4e-7 1]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-2 0 0xfe01 3, 1.5 -2 1.5 0xfe01, 1.5 1.5 2e-7 0, 3 0xfe01 3 0xfe01, 2e-7 0 2e-7 -2, 3 -2 2e-7 0]}
    run: |
      BSTART.SFU TREM, FP16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [-1.25 nan nan nan, 0.5 -1 1 nan, 1 1 6e-8 nan, 1 nan nan nan, 6e-8 nan 1e-7 -1.5, nan -1 6e-8 nan], pad: 65504}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-9e-41 inf -7 4e-40, -5 256 1 0, 9e-41 snan 0xffc1 -0.5, inf inf -0 1, 0x0080 snan -1.25 5, 0x7fc1 0.5 1 7]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [3e-40 0 -2 3e-40, 1.5 3 0 0xffc1, 3e-40 0xffc1 3 1.5, 3 0xffc1 0 1.5, 3e-40 3 -2 1.5, 0 -2 0xffc1 -2]}
    run: |
      BSTART.SFU TREM, BF16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [2e-40 nan -1 9e-41, 1 1 nan nan, 9e-41 nan nan 1, nan nan nan 1, 2e-40 nan -1.25 0.5, nan -1.5 nan -1], pad: 0xff7f}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0x08 0 -1.25 1, 0.5 nan 0x04 0, -5 -7 0x01 -0.5, -0 1 0xff 5, 1 0 nan 0x81, 256 7 nan 0]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [0x03 3 -2 1.5, -2 0 0x03 0xff, 1.5 -2 0x03 1.5, 0 0xff 3 1.5, 0 0 3 0x03, 3 -2 0xff 0xff]}
    run: |
      BSTART.SFU TREM, E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [0x02 0 -1.25 1, -1.5 nan 0x01 nan, 1 -1 0x01 1, nan nan nan 0.5, nan nan nan 0x02, 1 -1 nan nan], pad: 0}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [-0 0.5 1 5, inf 1 0xff inf, inf -5 -0.5 6e-5, 256 0 -2e-5 snan, 2e-5 1 7 6e-5, 0x7f -7 snan -1.25]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [0 -2 1.5 1.5, 0 0 3 0xff, 3 1.5 1.5 5e-5, 3 0xff 5e-5 0xff, 5e-5 0xff -2 5e-5, 0 -2 3 -2]}
    run: |
      BSTART.SFU TREM, E5M2
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [nan -1.5 1 0.5, nan*4, nan 1 1 2e-5, 1 nan 3e-5 nan, 2e-5 nan -1 2e-5, nan -1 nan -1.25], pad: -57344}
- rule: The remainder of the left operand by the right has the sign of the right
  cases:
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 4], rows: [0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xfffffffffffffff8, 0x24801d633361e49c 0x76311f65d211571c 0 6, 0x8000000000000000 7 0xffffffffffffffff 0x8000000000000000, 0x7fffffffffffffff 0x0000000100000000 8 0xfffffffffffffffe, 0x7fffffffffffffff 0xffffffffffffffff 0x7f8774e900a57c9d 0xfffffffffffffff9]}
        U#1: {dtype: U64, shape: [8, 4], rows: [0xffffffffffffffff 0x8000000000000000 0x0000000100000001 0xfffffffffffffffd, 3 0x0000000100000001 0xffffffffffffffff 0xfffffffffffffffd, 3 3 0x8000000000000000 0x8000000000000000, 0xffffffffffffffff 0x0000000100000001 0xfffffffffffffffd 0xfffffffffffffffd, 0x0000000100000001 0xffffffffffffffff 0x8000000000000000 3]}
    run: |
      BSTART.SFU TREM, U64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 4], rows: [0x8000000000000000 0x7fffffffffffffff 0 0xfffffffffffffff8, 2 0x000000005be037b7 0 6, 2 1 0x7fffffffffffffff 0, 0x7fffffffffffffff 0x0000000100000000 8 1, 0x0000000080000000 0 0x7f8774e900a57c9d 0], pad: 0}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffe 0x7fffffff 0x3deadf84 8, 0x80000000 6 65536 0xfffffff9, 0xffffffff 0x84ec5eaa 0x7fffffff 0xfffffff8, 0x7fffffff 0 0x80000000 0xffffffff, 0x624abff4 7 0xffffffff 0x80000000]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffd 0x80000000 3 0xfffffffd, 0x80000000 0xfffffffd 65537 3, 0xffffffff 0x80000000 65537 0xfffffffd, 0xffffffff 0xffffffff 0xffffffff 65537, 65537 3 0x80000000 3]}
    run: |
      BSTART.SFU TREM, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [1 0x7fffffff 2 8, 0 6 65536 0, 0 0x04ec5eaa 32768 0xfffffff8, 0x7fffffff 0 0x80000000 0, 23978 1 0x7fffffff 2]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [17059 7 32767 256, 65535 55430 65529 32768, 46597 6 65535 65528, 0 32768 65535 8, 65534 32767 32767 32768]}
        U#1: {dtype: U16, shape: [16, 4], rows: [32768 3 32768 257, 257 257 3 32768, 3 65533 65535 65533, 65535 65535 32768 65533, 65533 257 65535 3]}
    run: |
      BSTART.SFU TREM, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [17059 1 32767 256, 0 175 0 0, 1 6 0 65528, 0 32768 32767 8, 1 128 32767 2]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [7 128 255 186, 237 255 127 16, 255 128 6 199, 128 249 248 0, 254 8 127 127]}
        U#1: {dtype: U8, shape: [32, 4], rows: [3 3 17 128, 3 255 17 17, 128 128 253 17, 255 3 253 255, 253 253 255 128]}
    run: |
      BSTART.SFU TREM, U8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [1 2 0 58, 0 0 8 16, 127 0 6 12, 128 0 248 0, 1 8 127 127], pad: 0}
- rule: TREM takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.SFU TREM, E3M2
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
      BSTART.SFU TREM, E1M2X2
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
      BSTART.SFU TREM, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

id: AVS-TILE-TROWSUM-TYPES-001
summary: "TROWSUM: the types that it takes"
instruction: TROWSUM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: From +0, the elements are added in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [1 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000, 0x3ff0000000000001 0x3ca0000000000000 1.5 -3, -0*4, 5e-324 5e-324 0x0010000000000000 -5e-324, 0x7fefffffffffffff 0x7fefffffffffffff 0xffefffffffffffff 1, 1 0xfff8000000000001 2 3, inf 1 -inf 2, 2 1 1 snan]}
    run: |
      BSTART.SFU TROWSUM, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [1, 0xbfdffffffffffff8, 0, 0x0010000000000001, inf, nan, nan, nan]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 0x33800000 0x33800000 0x33800000, 0x3f800001 0x33800000 1.5 -3, -0*4, 1e-45 1e-45 0x00800000 -1e-45, 0x7f7fffff 0x7f7fffff 0xff7fffff 1, 1 0xffc00001 2 3, inf 1 -inf 2, 2 1 1 snan]}
    run: |
      BSTART.SFU TROWSUM, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [1, 0xbefffff8, 0, 0x00800001, inf, nan, nan, nan]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1 0x3a000000 0x3a000000 0x3a000000, 1.001 0x3a000000 1.5 -3, -0*4, 1e-41 1e-41 0x00800000 -1e-41, 0x7f7fe000 0x7f7fe000 0xff7fe000 1, 1 0xffc02000 2 3, inf 1 -inf 2, 2 1 1 snan]}
    run: |
      BSTART.SFU TROWSUM, TF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: TF32, shape: [32, 1], rows: [1, -0.498, 0, 0x00802000, inf, nan, nan, nan], pad: 0}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [1 0x39800000 0x39800000 0x39800000, 1.0005 0x39800000 1.5 -3, -0*4, 6e-42 6e-42 0x00800000 -6e-42, 0x7f7ff000 0x7f7ff000 0xff7ff000 1, 1 0xffc01000 2 3, inf 1 -inf 2, 2 1 1 snan]}
    run: |
      BSTART.SFU TROWSUM, HF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [1, -0.499, 0, 0x00801000, inf, nan, nan, nan], pad: 0xff7ff000}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1 0x1000 0x1000 0x1000, 1.001 0x1000 1.5 -3, -0*4, 6e-8 6e-8 0x0400 -6e-8, 65504 65504 -65504 1, 1 0xfe01 2 3, inf 1 -inf 2, 2 1 1 snan]}
    run: |
      BSTART.SFU TROWSUM, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [1, -0.498, 0, 6.11e-5, inf, nan, nan, nan]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 0x3b80 0x3b80 0x3b80, 1.01 0x3b80 1.5 -3, -0*4, 9e-41 9e-41 0x0080 -9e-41, 3.39e38 3.39e38 0xff7f 1, 1 0xffc1 2 3, inf 1 -inf 2, 2 1 1 snan]}
    run: |
      BSTART.SFU TROWSUM, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: BF16, shape: [64, 1], rows: [1, 0xbef8, 0, 0x0081, inf, nan, nan, nan]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [1 0.0625 0.0625 0.0625, 1.125 0.0625 1.5 -3, -0*4, 0x01 0x01 0x08 0x81, 448 448 -448 1, 1 0xff 2 3, 0 1 -0 2, 2 1 1 nan]}
    run: |
      BSTART.SFU TROWSUM, E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        U#1: {dtype: E4M3, shape: [128, 1], rows: [1, -0.25, 0, 0.018, nan, nan, 3, nan], pad: 0}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [1 0.125 0.125 0.125, 1.25 0.125 1.5 -3, -0*4, 2e-5 2e-5 6e-5 -2e-5, 57344 57344 -57344 1, 1 0xff 2 3, inf 1 -inf 2, 2 1 1 snan]}
    run: |
      BSTART.SFU TROWSUM, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [1, 0, 0, 8e-5, inf, nan, nan, nan]}
- rule: From +0, the elements are added in index order, each step in the element type
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [8, 4], rows: [0x7fffffffffffffff 1 1 -1, -1*4, 0x55aea17b7d61c397 0xbf222dec80b590a2 0xe95e2e92fd42b0b6 0x1af1ff9919305556, 0x0000000100000001 0x00000000ffffffff 3 5, 2 3 5 7]}
    run: |
      BSTART.SFU TROWSUM, S64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [16, 1], rows: [0x8000000000000000, -4, 0x1920fd94148a5a45, 0x0000000200000008, 17], pad: 0x8000000000000000}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff 1 1 -1, -1*4, 0x0aaf282e 0x38800551 0x072dad79 0x4c82bb39, 65537 65535 3 5, 2 3 5 7]}
    run: |
      BSTART.SFU TROWSUM, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 1], rows: [0x80000000, -4, 0x96df9631, 131080, 17]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32767 1 1 -1, -1*4, -20113 21283 30556 30466, 257 255 3 5, 2 3 5 7]}
    run: |
      BSTART.SFU TROWSUM, S16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [-32768, -4, -3344, 520, 17], pad: 0}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [127 1 1 -1, -1*4, 68 118 78 -58, 17 15 3 5, 2 3 5 7]}
    run: |
      BSTART.SFU TROWSUM, S8
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [128, 1], rows: [-128, -4, -50, 40, 17], pad: -128}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 4], rows: [0x7fffffffffffffff 1 1 0xffffffffffffffff, 0xffffffffffffffff*4, 0xab109da0e2dec880 0xe67634b2e6826440 0xc2b75a8e874a7aca 0x4af681bc87aeaa14, 0x0000000100000001 0x00000000ffffffff 3 5, 2 3 5 7]}
    run: |
      BSTART.SFU TROWSUM, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [16, 1], rows: [0x8000000000000000, 0xfffffffffffffffc, 0x9f34ae9ed85a519e, 0x0000000200000008, 17]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 1 1 0xffffffff, 0xffffffff*4, 0x5b8c7b2e 0xf5cbed39 0x39cbc677 0xba66cfe8, 65537 65535 3 5, 2 3 5 7]}
    run: |
      BSTART.SFU TROWSUM, U32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0x80000000, 0xfffffffc, 0x458afec6, 131080, 17], pad: 0xffffffff}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [32767 1 1 65535, 65535*4, 45984 58146 44288 55732, 257 255 3 5, 2 3 5 7]}
    run: |
      BSTART.SFU TROWSUM, U16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [64, 1], rows: [32768, 65532, 7542, 520, 17], pad: 0}
- rule: TROWSUM takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.SFU TROWSUM, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.SFU TROWSUM, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TROWSUM, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

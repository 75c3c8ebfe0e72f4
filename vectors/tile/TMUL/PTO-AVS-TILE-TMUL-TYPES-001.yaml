id: PTO-AVS-TILE-TMUL-TYPES-001
summary: "TMUL: the types that it takes"
instruction: TMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [-0 -inf inf 0x7fefffffffffffff, -5e-324 0x3ff8000000000001 1 0x7fefffffffffffff, 0 -0.25 0x3ff0000000000001 0x000fffffffffffff, 0 0x3ff0000000000001 inf 0x0000000000000003, 5e-324 0 0x0010000000000000 snan, 0xbff0000000000003 0xfff8000000000001 snan 2]}
        U#1: {dtype: FP64, shape: [8, 4], rows: [-0.5 inf 0x3ff0000000000001 1.5, inf 0x3ff0000000000001 0xfff8000000000001 5e-324, 0xfff8000000000001 5e-324 0x3ff0000000000001 0x3ff0000000000001, inf 1.5 0xfff8000000000001 -0.5, 1.5 5e-324 -0.5 inf, 1.5 -0.5 0xfff8000000000001 5e-324]}
    run: |
      BSTART.VEC TMUL, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [0 -inf inf inf, -inf 0x3ff8000000000003 nan 0x3ccfffffffffffff, nan -0 0x3ff0000000000002 0x0010000000000000, nan 0x3ff8000000000002 nan -1e-323, 1e-323 0 0x8008000000000000 nan, 0xbff8000000000004 nan nan 1e-323]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [-0.25 snan -1e-45 0x00800000, 2 0x3f800001 0x7f7fffff -0, 1e-45 -inf 0x3fc00001 0xbf800003, 0x7f7fffff 4e-45 1 0, snan inf 0x3f800001 0, 0 0xffc00001 inf 0x007fffff]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 0xffc00001 inf -0.5, 1e-45 0x3f800001 1.5 -0.5, 1.5 inf 0x3f800001 1.5, 1e-45 -0.5 0xffc00001 inf, inf 0x3f800001 1.5 1e-45, 0xffc00001 -0.5 0xffc00001 0x3f800001]}
    run: |
      BSTART.VEC TMUL, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [-0 nan -inf 0x80400000, 3e-45 0x3f800002 inf 0, 3e-45 -inf 0x3fc00003 0xbfc00004, 0x34ffffff -3e-45 nan nan, nan inf 0x3fc00002 0, nan nan nan 0x00800000]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1e-41 1 0xffc02000 -0.25, 3e-41 inf 0 0x7f7fe000, inf -1e-41 0x00800000 snan, 1.001 0 0x007fe000 0, 1.501 snan -0 0x7f7fe000, -1.003 -inf 2 1.001]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [1.5 0xffc02000 -0.5 1e-41, -0.5 0xffc02000 0xffc02000 1.5, 1.001 inf -0.5 0xffc02000, 1.001 inf 1.001 1e-41, 1.001 inf -0.5 1e-41, 1.5 inf 1e-41 1.5]}
    run: |
      BSTART.VEC TMUL, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [2e-41 nan nan -0, -2e-41 nan nan inf, inf -inf 0x80400000 nan, 1.002 nan 0x00800000 0, 1.503 nan 0 0x3b7fe000, -1.504 -inf 2e-41 1.502]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0x7f7ff000 1.0005 inf 6e-42, 0 0x007ff000 0x00800000 -0.25, snan 1.5005 0 2, 0xffc01000 -0 -6e-42 1.0005, snan inf -inf -1.0015, 1 2e-41 0 0x7f7ff000]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [6e-42 1.0005 1.0005 1.5, 0xffc01000 1.0005 -0.5 6e-42, 0xffc01000 1.0005 inf 6e-42, -0.5 -0.5 inf 1.5, inf 0xffc01000 inf 1.5, 0xffc01000 -0.5 6e-42 1.5]}
    run: |
      BSTART.VEC TMUL, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [0x3afff000 1.001 inf 1e-41, nan 0x00800000 0x80400000 -0, nan 1.5015 nan 1e-41, nan 0 -inf 1.501, nan nan -inf -1.502, nan -1e-41 0 inf]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [2e-7 snan -0.25 65504, inf -1.003 snan 6e-8, -0 1.001 0xfe01 2, 0 1 -6e-8 0, inf 6.1e-5 1.001 0x0400, 0 -inf 1.501 65504]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0.5 inf 6e-8 1.5, 0xfe01 1.5 0xfe01 1.5, -0.5 1.001 -0.5 6e-8, 0xfe01 0xfe01 inf 6e-8, 1.001 1.001 1.5 -0.5, inf inf 1.001 6e-8]}
    run: |
      BSTART.VEC TMUL, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [-1e-7 nan -0 inf, nan -1.504 nan 1e-7, 0 1.002 nan 1e-7, nan nan -inf 0, inf 0x0400 1.502 0x8200, nan -inf 1.503 0x1bff]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [inf 9e-41 snan 3e-40, snan -0 -0.25 0, -1.02 inf 1.51 0x007f, 0x0080 0 1 1.01, 1.01 -9e-41 0 2, 0xffc1 3.39e38 3.39e38 -inf]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xffc1 1.5 0xffc1 -0.5, inf -0.5 9e-41 inf, 1.5 1.01 1.01 1.01, -0.5 0xffc1 0xffc1 1.5, 1.01 inf 9e-41 9e-41, -0.5 9e-41 1.5 inf]}
    run: |
      BSTART.VEC TMUL, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [nan 2e-40 nan -2e-40, nan 0 -0 nan, 0xbfc4 inf 1.52 0x0080, 0x8040 nan nan 0x3fc2, 0x3f82 -inf 0 2e-40, nan 0.0311 inf -inf]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [1.125 -0 -0.25 0x81, 0 0 0xff 0.014, nan -0 1.125 448, 0x08 0 nan 0, 0 2 1 1.625, 0x03 448 -1.375 0x01]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [1.5 0 0x01 0, 0xff 0x01 -0.5 1.125, 0xff -0.5 1.125 1.5, -0.5 0 0 0xff, 1.125 0x01 0xff 1.125, -0.5 0x01 1.5 1.5]}
    run: |
      BSTART.VEC TMUL, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1c00000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [1.75 -0 -0 -0, nan 0 nan 0x08, nan 0 1.25 nan, 0x84 0 nan nan, 0 0x02 nan 1.875, 0x82 0.875 -2 0x02]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [1.25 57344 1 -0.25, 6e-5 1.25 5e-5 0xff, 1.75 0 inf 5e-5, 2 0 0 -inf, 57344 inf snan 2e-5, -1.75 -0 snan -2e-5]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [1.5 1.5 0xff 2e-5, -0.5 1.25 -0.5 -0.5, 1.25 0xff 1.25 1.25, 2e-5 2e-5 inf inf, 2e-5 0xff inf 1.5, 1.5 -0.5 0xff inf]}
    run: |
      BSTART.VEC TMUL, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [2 inf nan -0, -3e-5 1.5 -3e-5 nan, 2 nan inf 6e-5, 3e-5 0 nan -inf, 0.875 nan nan 3e-5, -2.5 0 nan -inf]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x79e40e0690726af1 3 0x7fffffffffffffff 0x7fffffffffffffff, -1 0xd627df071f64a009 0x8000000000000000 0x0000000100000000, 1 0 0x5995b4f61d08c696 -1, 0x00000000ffffffff 1 0x00000000ffffffff -2]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x068659721167f122 0x0000000100000001 -1 0x7fffffffffffffff, -1 0x0000000100000001 -1 0x0000000100000001, -1 0x068659721167f122 0x068659721167f122 0x068659721167f122, 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000001 0x7fffffffffffffff]}
    run: |
      BSTART.VEC TMUL, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0xb0012a4fedd61502 0x0000000300000003 0x8000000000000001 1, 1 0xf58c7f101f64a009 0x8000000000000000 0x0000000100000000, -1 0 0x6da79288fa7795ec 0xf979a68dee980ede, 0x7fffffff00000001 0x7fffffffffffffff -1 2]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [-1 1 0x7fffffff 0, 65535 1 65535 0x7fffffff, 0xa0a25956 -2 0x80000000 -1, 3 0xfaa17dee 65536 0x0b11ad0d]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x555238e5 0x7fffffff 0x7fffffff 0x555238e5, 65537 -1 0x7fffffff -1, 0x555238e5 0x7fffffff -1 -1, 65537 65537 65537 0x555238e5]}
    run: |
      BSTART.VEC TMUL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0xaaadc71b 0x7fffffff 1 0, -1 -1 0x7fff0001 0x80000001, 0x6050b9ee 2 0x80000000 1, 196611 0x788f7dee 65536 0x83d4a4a1]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [1 -31824 -2 -1, 6248 3 32767 255, 0 -1 1 -32768, 255 256 22042 32767]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-1 -3458 32767 -3458, 257 257 -1 257, -3458 -1 32767 -1, 32767 257 -3458 32767]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1 12448 2 3458, -32664 771 -32767 -1, 0 1 32767 -32768, 32513 256 -2868 1]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [0 1 15 127, -2 -40 127 -1, -128 1 3 -65, 15 56 -1 16]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-108 127 17 -1, 127 -108 127 -1, -1 -1 17 17, 127 -108 -108 17]}
    run: |
      BSTART.VEC TMUL, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [0 127 -1 -127, 2 -32 1 1, -128 -1 51 -81, 113 96 108 16]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x8000000000000000 0x00000000ffffffff 1 1, 0x00000000ffffffff 0 0xffffffffffffffff 0x86a283859d14e86f, 0x7fffffffffffffff 0xffffffffffffffff 3 0xfffffffffffffffe, 0x0000000100000000 0x7fffffffffffffff 0x6048c88dab8f67b0 0xd3cceaf2e50952fa]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff, 0x0000000100000001 0xece528269d81a0c7 0xffffffffffffffff 0xece528269d81a0c7, 0x7fffffffffffffff 0xece528269d81a0c7 0x0000000100000001 0x7fffffffffffffff, 0x0000000100000001 0xffffffffffffffff 0xece528269d81a0c7 0x0000000100000001]}
    run: |
      BSTART.VEC TMUL, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x8000000000000000 0x7fffffff00000001 0xffffffffffffffff 0x7fffffffffffffff, 0xffffffffffffffff 0 1 0x46e891995f750e49, 1 0x131ad7d9627e5f39 0x0000000300000003 2, 0x0000000100000000 0x8000000000000001 0x2773bb542cf799d0 0xb8d63dece50952fa]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 1 65535 65535, 0xcfd1fa8d 0xffffffff 0x7fffffff 0x6019a323, 0 0x80000000 0x7fffffff 3, 0xfffffffe 0x877242a0 1 65536]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x7fffffff 0x7fffffff 65537, 65537 0x80b67978 0xffffffff 0x80b67978, 0x80b67978 0xffffffff 0x7fffffff 65537, 0x7fffffff 0x80b67978 0xffffffff 65537]}
    run: |
      BSTART.VEC TMUL, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [1 0x7fffffff 0x7fff0001 0xffffffff, 0xca5efa8d 0x7f498688 0x80000001 0xa5020368, 0 0x80000000 1 196611, 2 0xdcccdb00 0xffffffff 65536]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65534 65535 255 32767, 32768 32767 1 256, 60735 255 65535 3, 1 0 15982 54993]}
        U#1: {dtype: U16, shape: [16, 4], rows: [32767 65535 257 65535, 65535 32767 32767 257, 257 32767 6729 257, 65535 6729 6729 6729]}
    run: |
      BSTART.VEC TMUL, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [2 1 65535 32769, 32768 1 32767 256, 11327 32513 58807 771, 65535 0 63838 31641]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [255 0 3 254, 16 127 15 118, 15 239 255 127, 217 1 1 128]}
        U#1: {dtype: U8, shape: [32, 4], rows: [255 112 17 127, 17 127 127 112, 17 112 112 255, 17 127 255 255]}
    run: |
      BSTART.VEC TMUL, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [1 0 51 2, 16 1 113 160, 255 144 144 129, 105 127 255 128]}
- rule: TMUL takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TMUL, E3M2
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
      BSTART.VEC TMUL, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TMUL, HiF4X2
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
      BSTART.VEC TMUL, E1M2X2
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
      BSTART.VEC TMUL, U4X2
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
      BSTART.VEC TMUL, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

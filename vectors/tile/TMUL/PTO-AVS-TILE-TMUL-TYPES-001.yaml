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
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [0 -inf inf inf, -inf 0x3ff8000000000003 nan 0x3ccfffffffffffff, nan -0 0x3ff0000000000002 0x0010000000000000, nan 0x3ff8000000000002 nan -1e-323, 1e-323 0 0x8008000000000000 nan, 0xbff8000000000004 nan nan 1e-323], pad: 0xffefffffffffffff}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [snan 0x00800000 2 0x3f800001, 0x7f7fffff -0 1e-45 4e-45, 0 0 0x7f7fffff inf, 0xbf800003 0x3fc00001 -0.25 0x3f800001, -inf inf 0 0x007fffff, 1 0xffc00001 -1e-45 snan]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xffc00001 -0.5 1e-45 0x3f800001, 1.5 -0.5 1.5 -0.5, 1e-45 0xffc00001 1e-45 0xffc00001, 1.5 0x3f800001 1e-45 1.5, inf 0x3f800001 inf 0x3f800001, 0xffc00001 -0.5 inf inf]}
    run: |
      BSTART.VEC TMUL, FP32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [nan 0x80400000 3e-45 0x3f800002, inf 0 3e-45 -3e-45, 0 nan 0x34ffffff nan, 0xbfc00004 0x3fc00003 -0 0x3fc00002, -inf inf nan 0x00800000, nan nan -inf nan], pad: 0}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0x7f7fe000 -0.25 inf inf, 1.501 0x00800000 0x7f7fe000 2, 0 3e-41 1e-41 0, 1.001 -0 1 0, -1e-41 0xffc02000 snan snan, 0x007fe000 -1.003 1.001 -inf]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [1.5 1e-41 0xffc02000 1.001, 1.001 -0.5 1e-41 1e-41, 0xffc02000 -0.5 1.5 1e-41, 1.001 -0.5 0xffc02000 inf, inf -0.5 0xffc02000 inf, 1.001 1.5 1.5 inf]}
    run: |
      BSTART.VEC TMUL, TF32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [inf -0 nan inf, 1.503 0x80400000 0x3b7fe000 2e-41, nan -2e-41 2e-41 0, 1.002 0 nan nan, -inf nan nan nan, 0x00800000 -1.504 1.502 -inf], pad: 0x7f7fe000}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [inf 0 0 0x00800000, 1 snan snan 0, 0x7f7ff000 1.5005 1.0005 1.0005, -0 -6e-42 -inf 0x7f7ff000, 2 6e-42 2e-41 0x007ff000, -1.0015 0xffc01000 -0.25 inf]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [0xffc01000 0xffc01000 6e-42 -0.5, 0xffc01000 0xffc01000 inf inf, 6e-42 1.0005 1.5 1.0005, -0.5 inf inf 1.5, 6e-42 1.5 -0.5 1.0005, 1.5 -0.5 6e-42 1.0005]}
    run: |
      BSTART.VEC TMUL, HF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [nan nan 0 0x80400000, nan*4, 0x3afff000 1.5015 1.501 1.001, 0 -inf -inf inf, 1e-41 1e-41 -1e-41 0x00800000, -1.502 nan -0 inf], pad: 0xff7ff000}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.003 2e-7 0 6e-8, -0 65504 snan 65504, inf -6e-8 2 0xfe01, 1.001 inf 0 snan, -0.25 1 6.1e-5 0x0400, -inf 0 1.501 1.001]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.5 -0.5 0xfe01 1.5, -0.5 6e-8 inf 1.5, 1.001 inf 6e-8 -0.5, 1.001 0xfe01 inf 0xfe01, 6e-8 0xfe01 1.001 -0.5, inf 6e-8 1.001 1.5]}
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
        M#1: {dtype: FP16, shape: [16, 4], rows: [-1.504 -1e-7 nan 1e-7, 0 0x1bff nan inf, inf -inf 1e-7 nan, 1.002 nan nan nan, -0 nan 0x0400 0x8200, -inf 0 1.503 1.502]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [3e-40 snan -0 -0.25, 2 0 -1.02 1.01, snan -inf 1.01 -9e-41, inf 3.39e38 0x007f 0, 1.51 inf 3.39e38 0xffc1, 0 9e-41 1 0x0080]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [-0.5 inf -0.5 9e-41, 9e-41 inf 1.5 1.01, 0xffc1 inf 1.5 inf, 1.01 9e-41 1.01 9e-41, 1.01 0xffc1 1.5 -0.5, 0xffc1 1.5 0xffc1 -0.5]}
    run: |
      BSTART.VEC TMUL, BF16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1d00000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [-2e-40 nan 0 -0, 2e-40 nan 0xbfc4 0x3f82, nan -inf 0x3fc2 -inf, inf 0.0311 0x0080 0, 1.52 nan inf nan, nan 2e-40 nan 0x8040], pad: 0xff7f}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0xff 0.014 1.125 0, -0.25 nan 1.125 -0, 1 2 0x08 0, 1.625 -1.375 0 -0, 0x81 0 448 0x03, 0 448 nan 0x01]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [-0.5 1.125 1.5 0, 0x01 0xff 1.125 -0.5, 0xff 0x01 -0.5 0xff, 1.125 1.5 0xff 0, 0 0x01 0x01 -0.5, 1.125 1.5 0 1.5]}
    run: |
      BSTART.VEC TMUL, E4M3
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1c00000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [nan 0x08 1.75 0, -0 nan 1.25 0, nan 0x02 0x84 nan, 1.875 -2 nan -0, -0 0 0.875 0x82, 0 nan nan 0x02], pad: 448}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [inf inf 0 -0.25, 1.75 0 1.25 -inf, 57344 -2e-5 5e-5 5e-5, snan 57344 -0 snan, 2e-5 1.25 2 0, 0xff 1 -1.75 6e-5]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [1.25 0xff 0xff 2e-5, 1.25 2e-5 1.25 inf, 2e-5 inf 1.25 -0.5, 0xff 1.5 -0.5 inf, 1.5 1.5 2e-5 inf, -0.5 0xff 1.5 -0.5]}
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
        M#1: {dtype: E5M2, shape: [32, 4], rows: [inf nan nan -0, 2 0 1.5 -inf, 0.875 -inf 6e-5 -3e-5, nan inf 0 nan, 3e-5 2 3e-5 nan, nan nan -2.5 -3e-5]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0 1 0xf8634d1113d04370 1, 0x00000000ffffffff 0x00000000ffffffff 0x7fffffffffffffff -1, 0x7fffffffffffffff 0xb91a15945e8f117d 0x836d7cb5b749747a 0x0000000100000000, 3 0x8000000000000000 -2 -1]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x939da1a816b0b2b6 0x7fffffffffffffff 0x939da1a816b0b2b6 -1, 0x0000000100000001 0x7fffffffffffffff -1 0x939da1a816b0b2b6, 0x7fffffffffffffff 0x939da1a816b0b2b6 0x0000000100000001 0x0000000100000001, 0x0000000100000001 -1 0x7fffffffffffffff -1]}
    run: |
      BSTART.VEC TMUL, S64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0 0x7fffffffffffffff 0xbc65e064e1f3d1a0 -1, -1 0x7fffffff00000001 0x8000000000000001 0x6c625e57e94f4d4a, 1 0xda39e61f77cf58de 0x3ab6f12fb749747a 0x0000000100000000, 0x0000000300000003 0x8000000000000000 2 1]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x25fedb3a 65535 65536 1, 65535 0x27f503ac 0xd535a477 1, -1 0x7fffffff -2 3, -1 0 0x7fffffff 0x80000000]}
        U#1: {dtype: S32, shape: [8, 4], rows: [65537 65537 65537 -1, 0x7fffffff 0x5cf60473 0x5cf60473 0x7fffffff, -1 0x7fffffff 0x7fffffff 65537, 0x5cf60473 0x5cf60473 -1 -1]}
    run: |
      BSTART.VEC TMUL, S32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x0138db3a -1 65536 -1, 0x7fff0001 0x1e675644 0x6c04bd75 0x7fffffff, 1 1 2 196611, 0xa309fb8d 0 0x80000001 0x80000000], pad: 0x7fffffff}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 0 15675 32767, 255 1 -1 1, 255 -32768 256 24588, 3857 -1 32767 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [32767 2621 2621 -1, 32767 32767 2621 -1, 257 -1 257 2621, 257 -1 32767 257]}
    run: |
      BSTART.VEC TMUL, S16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [2 0 -6897 -32767, 32513 32767 -2621 -1, -1 -32768 256 23260, 8209 1 1 771], pad: 32767}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [16 -42 1 127, 106 127 0 3, -2 -128 15 15, -1 1 -1 -92]}
        U#1: {dtype: S8, shape: [32, 4], rows: [17 -105 127 -1, -105 127 -105 17, 127 -1 127 17, -105 -1 -1 17]}
    run: |
      BSTART.VEC TMUL, S8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [16 58 127 -127, -122 1 0 51, 2 -128 113 -1, 105 -1 1 -28], pad: 0}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xfffffffffffffffe 3 0x8000000000000000 0x7fffffffffffffff, 0xffffffffffffffff 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000, 0x68e6e05859a72762 1 0 0x7fffffffffffffff, 1 0x973741491e42b02b 0xcc58599cce823d40 0x00000000ffffffff]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0x7fffffffffffffff 0x0000000100000001 0xffffffffffffffff 0x7fffffffffffffff, 0xffffffffffffffff 0xf9f4f5a1460dc95f 0x0000000100000001 0x0000000100000001, 0x0000000100000001 0x7fffffffffffffff 0xf9f4f5a1460dc95f 0xffffffffffffffff, 0xffffffffffffffff 0xf9f4f5a1460dc95f 0xf9f4f5a1460dc95f 0x7fffffffffffffff]}
    run: |
      BSTART.VEC TMUL, U64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [2 0x0000000300000003 0x8000000000000000 1, 1 0x060b0a5eb9f236a1 0xffffffffffffffff 0x0000000100000000, 0xc28e07ba59a72762 0x7fffffffffffffff 0 0x8000000000000001, 0xffffffffffffffff 0x65465a7e4b4022f5 0xc61a3df180abfac0 0x7fffffff00000001]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xbaec19a8 65535 0xe3c4ef48 0xfffffffe, 0x80000000 0xffffffff 65535 0x947a8eff, 1 65536 0xffffffff 1, 0 0x7fffffff 0x7fffffff 3]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x0fbc702c 65537 65537 0x7fffffff, 0xffffffff 0x0fbc702c 0x7fffffff 0x0fbc702c, 0xffffffff 65537 0xffffffff 0x7fffffff, 0x0fbc702c 0x7fffffff 0xffffffff 65537]}
    run: |
      BSTART.VEC TMUL, U32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x1b2de8e0 0xffffffff 0xd30cef48 2, 0x80000000 0xf0438fd4 0x7fff0001 0x17e423d4, 0xffffffff 65536 1 0x7fffffff, 0 1 0x80000001 196611], pad: 0}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [255 3 27982 256, 32767 0 65534 65535, 255 36442 32768 65535, 32767 51810 1 1]}
        U#1: {dtype: U16, shape: [16, 4], rows: [32767 257 257 257, 32767 49270 32767 65535, 257 49270 65535 49270, 65535 49270 32767 65535]}
    run: |
      BSTART.VEC TMUL, U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [32513 771 47950 256, 1 0 2 1, 65535 7548 32768 16266, 32769 51500 32767 65535], pad: 0}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [1 254 128 255, 15 23 127 3, 127 215 16 0, 255 1 46 15]}
        U#1: {dtype: U8, shape: [32, 4], rows: [127 127 255 255, 17 17 255 17, 127 146 17 146, 146 255 146 127]}
    run: |
      BSTART.VEC TMUL, U8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [127 2 128 1, 255 135 129 51, 1 158 16 0, 110 255 60 113], pad: 0}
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
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
        U#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TMUL, E2M3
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
      BSTART.VEC TMUL, E2M1X2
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

id: PTO-AVS-TILE-TCOLPROD-COLUMNS-001
summary: "TCOLPROD: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLPROD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: From 1, the elements are multiplied in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 8], rows: [0x3ff0000000000001 0x7fefffffffffffff 5e-324 -0 0x0010000000000000 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 0x3ff0000000000003 0.5 4 -3 1 inf 0xfff8000000000001 1, -1.5 0.5 2 -1 1.5 2 1 snan]}
    run: |
      BSTART.SFU TCOLPROD, FP64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0xc002000000000005 inf 0 -0 0x000c000000000000 nan nan nan], pad: 0x7fefffffffffffff}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0x3f800001 0x7f7fffff 1e-45 -0 0x00800000 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 0x3f800003 0.5 4 -3 1 inf 0xffc00001 1, -1.5 0.5 2 -1 1.5 2 1 snan]}
    run: |
      BSTART.SFU TCOLPROD, FP32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0xc0100005 inf 0 -0 0x00600000 nan nan nan], pad: 0xff7fffff}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1.001 0x7f7fe000 1e-41 -0 0x00800000 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 1.003 0.5 4 -3 1 inf 0xffc02000 1, -1.5 0.5 2 -1 1.5 2 1 snan]}
    run: |
      BSTART.SFU TCOLPROD, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [-2.26 inf 0 -0 0x00600000 nan nan nan]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1.0005 0x7f7ff000 6e-42 -0 0x00800000 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 1.0015 0.5 4 -3 1 inf 0xffc01000 1, -1.5 0.5 2 -1 1.5 2 1 snan]}
    run: |
      BSTART.SFU TCOLPROD, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [-2.255 inf 0 -0 0x00600000 nan nan nan]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1.001 65504 6e-8 -0 0x0400 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 1.003 0.5 4 -3 1 inf 0xfe01 1, -1.5 0.5 2 -1 1.5 2 1 snan]}
    run: |
      BSTART.SFU TCOLPROD, FP16
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [-2.26 inf 0 -0 4.58e-5 nan nan nan], pad: 65504}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1.01 3.39e38 9e-41 -0 0x0080 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 1.02 0.5 4 -3 1 inf 0xffc1 1, -1.5 0.5 2 -1 1.5 2 1 snan]}
    run: |
      BSTART.SFU TCOLPROD, BF16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [0xc015 inf 0 -0 8.8e-39 nan nan nan], pad: 0xff7f}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1.125 448 0x01 -0 0x08 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 1.375 0.5 4 -3 1 0 0xff 1, -1.5 0.5 2 -1 1.5 2 1 nan]}
    run: |
      BSTART.SFU TCOLPROD, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-3.75 nan 0 -0 0x06 0 nan nan]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1.25 57344 2e-5 -0 6e-5 0 2 1, 1.5 2 0.5 2 0.5 1 3 1, 1.75 0.5 4 -3 1 inf 0xff 1, -1.5 0.5 2 -1 1.5 2 1 snan]}
    run: |
      BSTART.SFU TCOLPROD, E5M2
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-5 inf 0 -0 5e-5 nan nan nan], pad: 57344}
- rule: From 1, the elements are multiplied in index order, each step in the element type
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 8], rows: [0x7fffffffffffffff -1 0xeb273224420c6352 0x0000000100000001 2, 1 -1 0x2f42962b7a0d30bc 0x00000000ffffffff 3, 1 -1 0xabc67c2594771b3c 3 5, -1 -1 0x4ec558b6605214ea 5 7]}
    run: |
      BSTART.SFU TCOLPROD, S64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000001 1 0x0f294d34215c0f40 -15 210]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x7fffffff -1 0x8d7c20f1 65537 2, 1 -1 0x550137a1 65535 3, 1 -1 0xd6ba9063 3 5, -1 -1 0x6303a789 5 7]}
    run: |
      BSTART.SFU TCOLPROD, S32
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x80000001 1 0x248c012b -15 210], pad: 0}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [32767 -1 -22874 257 2, 1 -1 -22916 255 3, 1 -1 16601 3 5, -1 -1 4022 5 7]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-32767 1 11376 -15 210]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [127 -1 5 17 2, 1 -1 -118 15 3, 1 -1 6 3 5, -1 -1 -2 5 7]}
    run: |
      BSTART.SFU TCOLPROD, S8
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-127 1 -88 -15 -46], pad: 127}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 8], rows: [0x7fffffffffffffff 0xffffffffffffffff 0xfe0b4d2fe3a6c5be 0x0000000100000001 2, 1 0xffffffffffffffff 0x36e4830f4754028f 0x00000000ffffffff 3, 1 0xffffffffffffffff 0x3a2f4b3858e23429 3 5, 0xffffffffffffffff 0xffffffffffffffff 0x26f8b8d46cbf0632 5 7]}
    run: |
      BSTART.SFU TCOLPROD, U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000001 1 0xc58a9cc3bb9eee44 0xfffffffffffffff1 210]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x7fffffff 0xffffffff 0xd568f5ae 65537 2, 1 0xffffffff 0x93a9d4b0 65535 3, 1 0xffffffff 0xc922d5ad 3 5, 0xffffffff 0xffffffff 0xc9b6f13b 5 7]}
    run: |
      BSTART.SFU TCOLPROD, U32
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [0x80000001 1 0x763a8c60 0xfffffff1 210], pad: 0}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [32767 65535 5708 257 2, 1 65535 16276 255 3, 1 65535 34489 3 5, 65535 65535 59696 5 7]}
    run: |
      BSTART.SFU TCOLPROD, U16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [32769 1 17664 65521 210], pad: 65535}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [127 255 50 17 2, 1 255 50 15 3, 1 255 212 3 5, 255 255 89 5 7]}
    run: |
      BSTART.SFU TCOLPROD, U8
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [129 1 208 241 210], pad: 255}

id: PTO-AVS-TILE-TDIVS-ORDER-001
summary: "TDIVS: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TDIVS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP64 and 3
    given:
      a0: 0x4008000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001]}
    run: |
      BSTART.SFU TDIVS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab 0 5e-324 0 nan]}
  - name: FP64 and -2
    given:
      a0: 0xc000000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001]}
    run: |
      BSTART.SFU TDIVS, FP64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [-0.5 2.5 0x8008000000000000 -1.25 -0 -1e-323 -0 nan], pad: 0x7fefffffffffffff}
  - name: FP32 and 3
    given:
      a0: 0x1999be6240400000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001]}
    run: |
      BSTART.SFU TDIVS, FP32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 0 1e-45 0 nan], pad: 0x7f7fffff}
  - name: FP32 and -2
    given:
      a0: 0xaa11bdadc0000000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001]}
    run: |
      BSTART.SFU TDIVS, FP32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [-0.5 2.5 0x80400000 -1.25 -0 -3e-45 -0 nan], pad: 0x7f7fffff}
  - name: TF32 and 3
    given:
      a0: 0x81559e9340400000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000]}
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [0.3333 -1.667 0x002aa000 0.8335 0 1e-41 0 nan]}
  - name: TF32 and -2
    given:
      a0: 0xf9f0ec25c0000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000]}
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [-0.5 2.5 0x80400000 -1.25 -0 -2e-41 -0 nan]}
  - name: HF32 and 3
    given:
      a0: 0x50ceb2a340400000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000]}
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [0.3334 -1.6665 0x002ab000 0.8333 0 6e-42 0 nan]}
  - name: HF32 and -2
    given:
      a0: 0x28fd88dbc0000000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000]}
    run: |
      BSTART.SFU TDIVS, HF32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [-0.5 2.5 0x80400000 -1.25 -0 -1e-41 -0 nan], pad: 0x7f7ff000}
  - name: FP16 and 3
    given:
      a0: 0x1b6a8564a3ac4200
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01]}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [0.3333 -1.667 2.03e-5 0.8335 0 6e-8 0 nan]}
  - name: FP16 and -2
    given:
      a0: 0xf4714874d34ac000
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01]}
    run: |
      BSTART.SFU TDIVS, FP16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [-0.5 2.5 0x8200 -1.25 -0 -1e-7 -0 nan], pad: -65504}
  - name: BF16 and 3
    given:
      a0: 0x6ad4402fca2a4040
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1]}
    run: |
      BSTART.SFU TDIVS, BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [0.334 -1.664 0x002b 0.832 0 9e-41 0 nan], pad: 0}
  - name: BF16 and -2
    given:
      a0: 0x3307b1e27e58c000
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1]}
    run: |
      BSTART.SFU TDIVS, BF16
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [-0.5 2.5 0x8040 -1.25 -0 -2e-40 -0 nan], pad: 3.39e38}
  - name: E4M3 and 3
    given:
      a0: 0x67f3a1bb55076e44
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 -5 0x08 2.5 0x01 0x03 0 0xff]}
    run: |
      BSTART.SFU TDIVS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0.34375 -1.625 0x03 0.8125 0 0x01 0 nan]}
  - name: E4M3 and -2
    given:
      a0: 0xd589b2691282b3c0
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 -5 0x08 2.5 0x01 0x03 0 0xff]}
    run: |
      BSTART.SFU TDIVS, E4M3
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-0.5 2.5 0x84 -1.25 -0 0x82 -0 nan], pad: -448}
  - name: E5M2 and 3
    given:
      a0: 0x6d906ab2d5165b42
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 -5 6e-5 2.5 2e-5 5e-5 0 0xff]}
    run: |
      BSTART.SFU TDIVS, E5M2
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0.3125 -1.75 2e-5 0.875 0 2e-5 0 nan], pad: 57344}
  - name: E5M2 and -2
    given:
      a0: 0xa9ee7cac53d4a0c0
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 -5 6e-5 2.5 2e-5 5e-5 0 0xff]}
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-0.5 2.5 -3e-5 -1.25 -0 -3e-5 -0 nan]}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: S64 and 3
    given:
      a0: 3
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [7 -7 0x8000000000000000 0xecc251f1cd05e905 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [2 -2 0xd555555555555556 0xf9961b5099aca302 2 -2 2 0], pad: 0x7fffffffffffffff}
  - name: S64 and -3
    given:
      a0: -3
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [7 -7 0x8000000000000000 0x49699e58ddbbb65b 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S64
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [-2 2 0x2aaaaaaaaaaaaaaa 0xe78775e260c16de2 -2 2 -2 0], pad: 0x8000000000000000}
  - name: S32 and 3
    given:
      a0: 0xb31b580000000003
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [7 -7 0x80000000 0xd781c1c7 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [2 -2 0xd5555556 0xf28095ed 2 -2 2 0], pad: 0x80000000}
  - name: S32 and -3
    given:
      a0: 0x187670bfffffffd
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [7 -7 0x80000000 0x98f0dcec 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [-2 2 0x2aaaaaaa 0x225a6106 -2 2 -2 0], pad: 0x7fffffff}
  - name: S16 and 3
    given:
      a0: 0x3e22ff9e588e0003
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [7 -7 -32768 -11651 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [2 -2 -10922 -3883 2 -2 2 0], pad: 0}
  - name: S16 and -3
    given:
      a0: 0x60242f66c41efffd
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [7 -7 -32768 -20513 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-2 2 10922 6837 -2 2 -2 0], pad: 0}
  - name: S8 and 3
    given:
      a0: 0xfab7aa7c1a0f0203
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [7 -7 -128 113 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [2 -2 -42 37 2 -2 2 0], pad: 0}
  - name: S8 and -3
    given:
      a0: 0x3d371533d7bb48fd
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [7 -7 -128 -61 8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-2 2 42 20 -2 2 -2 0], pad: 0}
  - name: U64 and 3
    given:
      a0: 3
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [7 0xfffffffffffffff9 0x8000000000000000 0xf9e9744d910b5c6d 8 0xfffffffffffffff8 6 0xfffffffffffffffe]}
    run: |
      BSTART.SFU TDIVS, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [2 0x5555555555555553 0x2aaaaaaaaaaaaaaa 0x534dd16f30591ecf 2 0x5555555555555552 2 0x5555555555555554], pad: 0}
  - name: U64 and -3
    given:
      a0: -3
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [7 0xfffffffffffffff9 0x8000000000000000 0xcf0b084d852a468d 8 0xfffffffffffffff8 6 0xfffffffffffffffe]}
    run: |
      BSTART.SFU TDIVS, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [0*7 1]}
  - name: U32 and 3
    given:
      a0: 0xc0cc44a900000003
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [7 0xfffffff9 0x80000000 0x5ad9981a 8 0xfffffff8 6 0xfffffffe]}
    run: |
      BSTART.SFU TDIVS, U32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [2 0x55555553 0x2aaaaaaa 0x1e488808 2 0x55555552 2 0x55555554], pad: 0xffffffff}
  - name: U32 and -3
    given:
      a0: 0x9d1a6329fffffffd
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [7 0xfffffff9 0x80000000 0x444c3ee6 8 0xfffffff8 6 0xfffffffe]}
    run: |
      BSTART.SFU TDIVS, U32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [0*7 1], pad: 0}
  - name: U16 and 3
    given:
      a0: 0x35359ef4bf30003
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [7 65529 32768 63640 8 65528 6 65534]}
    run: |
      BSTART.SFU TDIVS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [2 21843 10922 21213 2 21842 2 21844]}
  - name: U16 and -3
    given:
      a0: 0x64d5f261c777fffd
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [7 65529 32768 23259 8 65528 6 65534]}
    run: |
      BSTART.SFU TDIVS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [0*7 1]}
  - name: U8 and 3
    given:
      a0: 0x4bda7326adce5d03
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [7 249 128 102 8 248 6 254]}
    run: |
      BSTART.SFU TDIVS, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [2 83 42 34 2 82 2 84]}
  - name: U8 and -3
    given:
      a0: 0x5a0f909847cd24fd
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [7 249 128 184 8 248 6 254]}
    run: |
      BSTART.SFU TDIVS, U8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [0*7 1], pad: 0}

id: PTO-AVS-TILE-TMINS-TYPES-001
summary: "TMINS: the types that it takes"
instruction: TMINS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64 and -0
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001]}
    run: |
      BSTART.VEC TMINS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [-0 -0 -0 -5e-324 -1 0xbff0000000000001 -inf -0]}
  - name: FP64 and -(1+ulp)
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001]}
    run: |
      BSTART.VEC TMINS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0xbff0000000000001*6 -inf 0xbff0000000000001]}
  - name: FP32 and -0
    given:
      a0: 0xf1f8b93c80000000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001]}
    run: |
      BSTART.VEC TMINS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [-0 -0 -0 -1e-45 -1 0xbf800001 -inf -0]}
  - name: FP32 and -(1+ulp)
    given:
      a0: 0xc1f6f81bbf800001
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001]}
    run: |
      BSTART.VEC TMINS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0xbf800001*6 -inf 0xbf800001]}
  - name: TF32 and -0
    given:
      a0: 0x6ae0bc9b80000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000]}
    run: |
      BSTART.VEC TMINS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [-0 -0 -0 -1e-41 -1 -1.001 -inf -0]}
  - name: TF32 and -(1+ulp)
    given:
      a0: 0x1e88fe77bf802000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000]}
    run: |
      BSTART.VEC TMINS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [-1.001*6 -inf -1.001]}
  - name: HF32 and -0
    given:
      a0: 0x4eb3895680000000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000]}
    run: |
      BSTART.VEC TMINS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [-0 -0 -0 -6e-42 -1 -1.0005 -inf -0]}
  - name: HF32 and -(1+ulp)
    given:
      a0: 0x388727b1bf801000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000]}
    run: |
      BSTART.VEC TMINS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [-1.0005*6 -inf -1.0005]}
  - name: FP16 and -0
    given:
      a0: 0x2711663cfc1d8000
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01]}
    run: |
      BSTART.VEC TMINS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [-0 -0 -0 -6e-8 -1 -1.001 -inf -0]}
  - name: FP16 and -(1+ulp)
    given:
      a0: 0x29ec85e95e2cbc01
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01]}
    run: |
      BSTART.VEC TMINS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [-1.001*6 -inf -1.001]}
  - name: BF16 and -0
    given:
      a0: 0x5ab81da902308000
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81]}
    run: |
      BSTART.VEC TMINS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [-0 -0 -0 -9e-41 -1 -1.01 -inf -0]}
  - name: BF16 and -(1+ulp)
    given:
      a0: 0xf2ec115ac76dbf81
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81]}
    run: |
      BSTART.VEC TMINS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [-1.01*6 -inf -1.01]}
  - name: E4M3 and -0
    given:
      a0: 0xe04bb901d6a7a880
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff]}
    run: |
      BSTART.VEC TMINS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-0 -0 -0 0x81 -1 -1.125 -0 -0]}
  - name: E4M3 and -(1+ulp)
    given:
      a0: 0x112e9e2157ed62b9
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff]}
    run: |
      BSTART.VEC TMINS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-1.125*8]}
  - name: E5M2 and -0
    given:
      a0: 0x15d77cf8bcf35380
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd]}
    run: |
      BSTART.VEC TMINS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-0 -0 -0 -2e-5 -1 -1.25 -inf -0]}
  - name: E5M2 and -(1+ulp)
    given:
      a0: 0x4854362d1de79ebd
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd]}
    run: |
      BSTART.VEC TMINS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-1.25*6 -inf -1.25]}
  - name: S64 and top+1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000]}
    run: |
      BSTART.VEC TMINS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001*7]}
  - name: S32 and top+1
    given:
      a0: 0x29fec3e980000001
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536]}
    run: |
      BSTART.VEC TMINS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 0x80000001*7]}
  - name: S16 and top+1
    given:
      a0: 0x6df9691efde78001
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-32768 -32767 -32766 32767 -1 0 1 256]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-32768 -32767*7]}
  - name: S8 and top+1
    given:
      a0: 0xd5b36f19005a8781
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-128 -127 -126 127 -1 0 1 16]}
    run: |
      BSTART.VEC TMINS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-128 -127*7]}
- rule: TMINS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 28
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [9 26]}
    run: |
      BSTART.VEC TMINS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [8, 2], rows: [9 26]}
  - name: U32 is accepted
    given:
      a0: 2
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [27 6]}
    run: |
      BSTART.VEC TMINS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [2 2]}
  - name: U16 is accepted
    given:
      a0: 41
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [12 32]}
    run: |
      BSTART.VEC TMINS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [12 32]}
  - name: U8 is accepted
    given:
      a0: 49
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [6 22]}
    run: |
      BSTART.VEC TMINS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [6 22]}
- rule: TMINS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TMINS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.VEC TMINS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TMINS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TMINS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TMINS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TMINS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

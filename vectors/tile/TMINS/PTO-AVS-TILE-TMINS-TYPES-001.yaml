id: PTO-AVS-TILE-TMINS-TYPES-001
summary: "TMINS: the types that it takes"
instruction: TMINS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, shape: [1, 32], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001 1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 inf snan 0x7ff8000000000001 0x7fefffffffffffff 1e-323 0xffefffffffffffff]}
run: |
  BSTART.VEC TMINS, FP64
  C.B.DIMI 18, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 32, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64 and -0
    given: {a0: 0x8000000000000000}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [-0 -0 -0 -5e-324 -1 0xbff0000000000001 -inf -0*10 0xffefffffffffffff]}
  - name: FP64 and -(1+ulp)
    given: {a0: 0xbff0000000000001}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [0xbff0000000000001*6 -inf 0xbff0000000000001*10 0xffefffffffffffff]}
  - name: FP64 and 1+ulp
    given: {a0: 0x3ff0000000000001}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0x3ff0000000000001 1 0x3ff0000000000001*7 1e-323 0xffefffffffffffff]}
  - name: FP32 and -0
    given:
      a0: 0xf1f8b93c80000000
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0x3f800002 0x3f800001 0xffc00001 inf snan 0x7fc00001 0x7f7fffff 3e-45 0xff7fffff]}
    run: |
      BSTART.VEC TMINS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [-0 -0 -0 -1e-45 -1 0xbf800001 -inf -0*10 0xff7fffff]}
  - name: FP32 and -(1+ulp)
    given:
      a0: 0xc1f6f81bbf800001
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0x3f800002 0x3f800001 0xffc00001 inf snan 0x7fc00001 0x7f7fffff 3e-45 0xff7fffff]}
    run: |
      BSTART.VEC TMINS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0xbf800001*6 -inf 0xbf800001*10 0xff7fffff]}
  - name: FP32 and 1+ulp
    given:
      a0: 0x6ae0bc9b3f800001
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0x3f800002 0x3f800001 0xffc00001 inf snan 0x7fc00001 0x7f7fffff 3e-45 0xff7fffff]}
    run: |
      BSTART.VEC TMINS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0x3f800001 1 0x3f800001*7 3e-45 0xff7fffff]}
  - name: TF32 and -0
    given:
      a0: 0x1e88fe7780000000
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 1.002 1.001 0xffc02000 inf snan 0x7fc02000 0x7f7fe000 2e-41 0xff7fe000]}
    run: |
      BSTART.VEC TMINS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [-0 -0 -0 -1e-41 -1 -1.001 -inf -0*10 0xff7fe000]}
  - name: TF32 and -(1+ulp)
    given:
      a0: 0x4eb38956bf802000
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 1.002 1.001 0xffc02000 inf snan 0x7fc02000 0x7f7fe000 2e-41 0xff7fe000]}
    run: |
      BSTART.VEC TMINS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [-1.001*6 -inf -1.001*10 0xff7fe000]}
  - name: TF32 and 1+ulp
    given:
      a0: 0x388727b13f802000
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 1.002 1.001 0xffc02000 inf snan 0x7fc02000 0x7f7fe000 2e-41 0xff7fe000]}
    run: |
      BSTART.VEC TMINS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 1.001 1 1.001*7 2e-41 0xff7fe000]}
  - name: HF32 and -0
    given:
      a0: 0x663cfc1d80000000
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 1.001 1.0005 0xffc01000 inf snan 0x7fc01000 0x7f7ff000 1e-41 0xff7ff000]}
    run: |
      BSTART.VEC TMINS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [-0 -0 -0 -6e-42 -1 -1.0005 -inf -0*10 0xff7ff000]}
  - name: HF32 and -(1+ulp)
    given:
      a0: 0x27117990bf801000
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 1.001 1.0005 0xffc01000 inf snan 0x7fc01000 0x7f7ff000 1e-41 0xff7ff000]}
    run: |
      BSTART.VEC TMINS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [-1.0005*6 -inf -1.0005*10 0xff7ff000]}
  - name: HF32 and 1+ulp
    given:
      a0: 0x85e95e2c3f801000
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 1.001 1.0005 0xffc01000 inf snan 0x7fc01000 0x7f7ff000 1e-41 0xff7ff000]}
    run: |
      BSTART.VEC TMINS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 1.0005 1 1.0005*7 1e-41 0xff7ff000]}
  - name: FP16 and -0
    given:
      a0: 0x1da929ecbfb58000
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 1.002 1.001 0xfe01 inf snan 0x7e01 65504 1e-7 -65504]}
    run: |
      BSTART.VEC TMINS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [-0 -0 -0 -6e-8 -1 -1.001 -inf -0*10 -65504]}
  - name: FP16 and -(1+ulp)
    given:
      a0: 0x115a5ab8ccd8bc01
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 1.002 1.001 0xfe01 inf snan 0x7e01 65504 1e-7 -65504]}
    run: |
      BSTART.VEC TMINS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [-1.001*6 -inf -1.001*10 -65504]}
  - name: FP16 and 1+ulp
    given:
      a0: 0x1d6f2ec80c53c01
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 1.002 1.001 0xfe01 inf snan 0x7e01 65504 1e-7 -65504]}
    run: |
      BSTART.VEC TMINS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 1.001 1 1.001*7 1e-7 -65504]}
  - name: BF16 and -0
    given:
      a0: 0x2157e04bb9fa8000
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0x3f82 1.01 0xffc1 inf snan 0x7fc1 3.39e38 2e-40 0xff7f]}
    run: |
      BSTART.VEC TMINS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [-0 -0 -0 -9e-41 -1 -1.01 -inf -0*10 0xff7f]}
  - name: BF16 and -(1+ulp)
    given:
      a0: 0xf8bc112e9e8cbf81
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0x3f82 1.01 0xffc1 inf snan 0x7fc1 3.39e38 2e-40 0xff7f]}
    run: |
      BSTART.VEC TMINS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [-1.01*6 -inf -1.01*10 0xff7f]}
  - name: BF16 and 1+ulp
    given:
      a0: 0x2d1d15d77ce23f81
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0x3f82 1.01 0xffc1 inf snan 0x7fc1 3.39e38 2e-40 0xff7f]}
    run: |
      BSTART.VEC TMINS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 1.01 1 1.01*7 2e-40 0xff7f]}
  - name: E4M3 and -0
    given:
      a0: 0x29fec34854365f80
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff 1 1.25 1.125 0xff 0 nan nan 448 0x02 -448]}
    run: |
      BSTART.VEC TMINS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [-0 -0 -0 0x81 -1 -1.125 -0*11 -448]}
  - name: E4M3 and -(1+ulp)
    given:
      a0: 0x6df980691efde7b9
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff 1 1.25 1.125 0xff 0 nan nan 448 0x02 -448]}
    run: |
      BSTART.VEC TMINS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [-1.125*17 -448]}
  - name: E4M3 and 1+ulp
    given:
      a0: 0xd5b36f19005a8739
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff 1 1.25 1.125 0xff 0 nan nan 448 0x02 -448]}
    run: |
      BSTART.VEC TMINS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 1.125 1 1.125 1.125 1.125 0 1.125 1.125 1.125 0x02 -448]}
  - name: E5M2 and -0
    given:
      a0: 0x6216d21f941d7180
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 1.5 1.25 0xff inf snan 0x7f 57344 3e-5 -57344]}
    run: |
      BSTART.VEC TMINS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [-0 -0 -0 -2e-5 -1 -1.25 -inf -0*10 -57344]}
  - name: E5M2 and -(1+ulp)
    given:
      a0: 0x3ded93b3acd573bd
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 1.5 1.25 0xff inf snan 0x7f 57344 3e-5 -57344]}
    run: |
      BSTART.VEC TMINS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [-1.25*6 -inf -1.25*10 -57344]}
  - name: E5M2 and 1+ulp
    given:
      a0: 0xd3d3127f8badee3d
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 1.5 1.25 0xff inf snan 0x7f 57344 3e-5 -57344]}
    run: |
      BSTART.VEC TMINS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 1.25 1 1.25*7 3e-5 -57344]}
  - name: S64 and top+1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x44bffe3c6a4b831a]}
    run: |
      BSTART.VEC TMINS, S64
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001*12]}
  - name: S64 and 1
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x670eacfbef811aa2]}
    run: |
      BSTART.VEC TMINS, S64
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 1 -1 0 1*4 0xffffffff00000000 1 1]}
  - name: S32 and top+1
    given:
      a0: 0x1cc2c43780000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x136a9d5c]}
    run: |
      BSTART.VEC TMINS, S32
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000000 0x80000001*12]}
  - name: S32 and 1
    given:
      a0: 0x6a37334400000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x3bfbadfe]}
    run: |
      BSTART.VEC TMINS, S32
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 1 -1 0 1*4 -65536 1 1]}
  - name: S16 and top+1
    given:
      a0: 0x177d0145eb368001
      tiles:
        T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 23353]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32768 -32767*12]}
  - name: S16 and 1
    given:
      a0: 0x7b3f2a743a1d0001
      tiles:
        T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 -12329]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32768 -32767 -32766 1 -1 0 1*4 -256 1 -12329]}
  - name: S8 and top+1
    given:
      a0: 0xca391dfe0a4bb881
      tiles:
        T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 60]}
    run: |
      BSTART.VEC TMINS, S8
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-128 -127*12]}
  - name: S8 and 1
    given:
      a0: 0xdce6b19f27f30701
      tiles:
        T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 69]}
    run: |
      BSTART.VEC TMINS, S8
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-128 -127 -126 1 -1 0 1*4 -16 1 1]}
- rule: TMINS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 23
      tiles:
        T#1: {dtype: U64, rows: [18 6]}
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
        U#1: {dtype: U64, rows: [18 6]}
  - name: U32 is accepted
    given:
      a0: 35
      tiles:
        T#1: {dtype: U32, rows: [34 25]}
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
        U#1: {dtype: U32, rows: [34 25]}
  - name: U16 is accepted
    given:
      a0: 36
      tiles:
        T#1: {dtype: U16, rows: [24 20]}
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
        U#1: {dtype: U16, rows: [24 20]}
  - name: U8 is accepted
    given:
      a0: 56
      tiles:
        T#1: {dtype: U8, rows: [54 25]}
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
        U#1: {dtype: U8, rows: [54 25]}
- rule: TMINS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.VEC TMINS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.VEC TMINS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TMINS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

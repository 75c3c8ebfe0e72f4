id: AVS-TILE-TSELS-TYPES-001
summary: "TSELS: the types that it takes"
instruction: TSELS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A set bit copies the tile's element and a clear one the scalar's low bits, exactly
  cases:
  - name: FP64 and -snan
    given:
      a0: 0xfff0000000000001
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [0 1 1 0 1 0]}
        U#1: {dtype: FP64, shape: [2, 8], rows: [-0 5e-324 0x74354deb6b0de95a snan 0xffefffffffffffff 0xb83fe072dbe6ae0c]}
    run: |
      BSTART.VEC TSELS, FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [2, 8], rows: [0xfff0000000000001 5e-324 0x74354deb6b0de95a 0xfff0000000000001 0xffefffffffffffff 0xfff0000000000001]}
  - name: FP32 and -snan
    given:
      a0: 0x36780c11ff800001
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0 1 0 0]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [-0 1e-45 0x707ce516 snan 0xff7fffff 0x43c36a6d]}
    run: |
      BSTART.VEC TSELS, FP32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [4, 8], rows: [-0 1e-45 0xff800001 snan 0xff800001 0xff800001], pad: 0x7f7fffff}
  - name: TF32 and -snan
    given:
      a0: 0xddbdf14eff802000
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 0 1 0 1 1]}
        U#1: {dtype: TF32, shape: [4, 8], rows: [-0 1e-41 0x50d66000 snan 0xff7fe000 0x9b0c0000]}
    run: |
      BSTART.VEC TSELS, TF32
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [4, 8], rows: [0xff802000 0xff802000 0x50d66000 0xff802000 0xff7fe000 0x9b0c0000], pad: 0}
  - name: HF32 and -snan
    given:
      a0: 0x4351f933ff801000
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0 1 0 1]}
        U#1: {dtype: HF32, shape: [4, 8], rows: [-0 6e-42 0x7ba9d000 snan 0xff7ff000 0x9e0c1000]}
    run: |
      BSTART.VEC TSELS, HF32
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [4, 8], rows: [0xff801000 6e-42 0xff801000 snan 0xff801000 0x9e0c1000], pad: 0}
  - name: FP16 and -snan
    given:
      a0: 0x3ca0832bf501fc01
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [1 0 1 0 0 1]}
        U#1: {dtype: FP16, shape: [8, 8], rows: [-0 6e-8 0.10016 snan -65504 -25856]}
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], rows: [-0 0xfc01 0.10016 0xfc01 0xfc01 -25856]}
  - name: BF16 and -snan
    given:
      a0: 0xc109096b914cff81
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [0 1 1 1 0 0]}
        U#1: {dtype: BF16, shape: [8, 8], rows: [-0 9e-41 0x1a51 snan 0xff7f 0xc9fe]}
    run: |
      BSTART.VEC TSELS, BF16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [8, 8], rows: [0xff81 9e-41 0x1a51 snan 0xff81 0xff81], pad: 3.39e38}
  - name: E4M3 and -snan
    given:
      a0: 0x75b076cb93e8c7ff
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 0 0 1 0 1]}
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-0 0x01 -20 nan -448 0x82]}
    run: |
      BSTART.VEC TSELS, E4M3
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], rows: [-0 0xff 0xff nan 0xff 0x82], pad: 448}
  - name: E5M2 and -snan
    given:
      a0: 0x4db5436aed146fd
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0 1 0 0]}
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-0 2e-5 -3 snan -57344 4096]}
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [16, 8], rows: [-0 2e-5 0xfd snan 0xfd 0xfd]}
  - name: S64 and any
    given:
      a0: 0x7597d4cf365b6ec9
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [0 1 1 0 1 0]}
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0x797db0636975ae50 -1 0x0000000100000000 0xebc27e93de4548ca 1]}
    run: |
      BSTART.VEC TSELS, S64
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [2, 8], rows: [0x7597d4cf365b6ec9 0x797db0636975ae50 -1 0x7597d4cf365b6ec9 0xebc27e93de4548ca 0x7597d4cf365b6ec9], pad: 0x8000000000000000}
  - name: S32 and any
    given:
      a0: 0xd6e2bf2376c37aca
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 0 1 0 1 1]}
        U#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 0x7a901bb2 -1 65536 0x31005bad 1]}
    run: |
      BSTART.VEC TSELS, S32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [4, 8], rows: [0x76c37aca 0x76c37aca -1 0x76c37aca 0x31005bad 1], pad: 0x7fffffff}
  - name: S16 and any
    given:
      a0: 0xa8cd6a5ac6b8f623
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0 0 0 1]}
        U#1: {dtype: S16, shape: [8, 8], rows: [-32768 -8212 -1 256 16620 1]}
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-32768 -8212 -2525 -2525 -2525 1], pad: 32767}
  - name: S8 and any
    given:
      a0: 0x799ce61af391d87b
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 0 0 0 1 1]}
        U#1: {dtype: S8, shape: [16, 8], rows: [-128 -40 -1 16 -59 1]}
    run: |
      BSTART.VEC TSELS, S8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], rows: [-128 123 123 123 -59 1]}
  - name: U64 and any
    given:
      a0: 0x6231a5a7876bf85
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [1 0 0 0 1 1]}
        U#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000000 0x58c143209753e8ed 0xffffffffffffffff 0x0000000100000000 0x7c02e4bffacb8623 1]}
    run: |
      BSTART.VEC TSELS, U64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000000 0x06231a5a7876bf85 0x06231a5a7876bf85 0x06231a5a7876bf85 0x7c02e4bffacb8623 1]}
  - name: U32 and any
    given:
      a0: 0xa7c85b2c9ace3814
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0 1 0 1]}
        U#1: {dtype: U32, shape: [4, 8], rows: [0x80000000 0xf22a6df2 0xffffffff 65536 0x102d007a 1]}
    run: |
      BSTART.VEC TSELS, U32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [4, 8], rows: [0x9ace3814 0xf22a6df2 0x9ace3814 65536 0x9ace3814 1], pad: 0xffffffff}
  - name: U16 and any
    given:
      a0: 0x3edd5ea4b50cf734
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0 0 1 0]}
        U#1: {dtype: U16, shape: [8, 8], rows: [32768 14793 65535 256 37027 1]}
    run: |
      BSTART.VEC TSELS, U16
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [8, 8], rows: [32768 14793 63284 63284 37027 63284], pad: 0}
  - name: U8 and any
    given:
      a0: 0xc3a74d5f7d88d57
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [0 0 1 0 1 1]}
        U#1: {dtype: U8, shape: [16, 8], rows: [128 97 255 16 112 1]}
    run: |
      BSTART.VEC TSELS, U8
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], rows: [87 87 255 87 112 1], pad: 0}
- rule: TSELS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: PRED, shape: [128, 1], rows: [1]}
        U#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.VEC TSELS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: PRED, shape: [256, 1], rows: [1]}
        U#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TSELS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: PRED, shape: [256, 1], rows: [1]}
        U#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TSELS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

id: AVS-TILE-TFILLPAD-TYPES-001
summary: "TFILLPAD: the types that it takes"
instruction: TFILLPAD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP32
    given:
      a0: 0xfd2e2207c1
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x8a6da8c4 0x91b6b858, 0xf0bb0c1e 0x931adced 0xc7a7f768]}
    run: |
      BSTART.SFU TFILLPAD, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x8a6da8c4 0x91b6b858, 0xf0bb0c1e 0x931adced 0xc7a7f768], pad: 0x2e2207c1}
  - name: TF32
    given:
      a0: 0xf249b7b305
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0x612b3958 0x44630f13, 0x800e508c 0xda583273 0x9311fadd]}
    run: |
      BSTART.SFU TFILLPAD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0x612b3958 0x44630f13, 0x800e508c 0xda583273 0x9311fadd], pad: 0x49b7b305}
  - name: HF32
    given:
      a0: 0x802aaa9dcb
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xe57c1829 0xe6a6b07f, 0xfa84f3a9 0xb31f33ac 0xddd0715c]}
    run: |
      BSTART.SFU TFILLPAD, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xe57c1829 0xe6a6b07f, 0xfa84f3a9 0xb31f33ac 0xddd0715c], pad: 0x2aaa9dcb}
  - name: FP16
    given:
      a0: 0x5f36f7
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 0x1ddf 12.805, 0x7ed8 0x47fc -31040]}
    run: |
      BSTART.SFU TFILLPAD, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 0x1ddf 12.805, 0x7ed8 0x47fc -31040], pad: 0.4353}
  - name: BF16
    given:
      a0: 0x59bbc5
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0xdea3 0xdb2d, 536 0x86d3 -3.7e33]}
    run: |
      BSTART.SFU TFILLPAD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0xdea3 0xdb2d, 536 0x86d3 -3.7e33], pad: -0.006}
  - name: HiF8
    given:
      a0: 0xe271
      tiles:
        T#1: {dtype: HiF8, shape: [32, 4], rows: [-0.0002 0.0005 256, -2.5 6 -0.0015]}
    run: |
      BSTART.SFU TFILLPAD, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], rows: [-0.0002 0.0005 256, -2.5 6 -0.0015], pad: 0x71}
  - name: E4M3
    given:
      a0: 0x4141
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0.0625 0x21 0x85, -352 -0 26]}
    run: |
      BSTART.SFU TFILLPAD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 4], rows: [0.0625 0x21 0x85, -352 -0 26], pad: 2.25}
  - name: E5M2
    given:
      a0: 0x57eb
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd 64 0.0002, 448 -256 -24]}
    run: |
      BSTART.SFU TFILLPAD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd 64 0.0002, 448 -256 -24], pad: -3584}
  - name: E3M2
    given:
      a0: 0x3bcb
      tiles:
        T#1: {dtype: E3M2, shape: [32, 4], rows: [-20 1.5 1.5, 0x6a 0x9b 0x74]}
    run: |
      BSTART.SFU TFILLPAD, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], rows: [-20 1.5 1.5, 0x6a 0x9b 0x74], pad: 0xcb}
  - name: E2M3
    given:
      a0: 0x2d03
      tiles:
        T#1: {dtype: E2M3, shape: [32, 4], rows: [-3 -0.875 0xa9, 0x61 0x6f 0xbc]}
    run: |
      BSTART.SFU TFILLPAD, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], rows: [-3 -0.875 0xa9, 0x61 0x6f 0xbc], pad: 0.375}
  - name: E8M0
    given:
      a0: 0x9b15
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [8e-6 6e23 2e18, 1024 3e-24 16]}
    run: |
      BSTART.SFU TFILLPAD, E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [32, 4], rows: [8e-6 6e23 2e18, 1024 3e-24 16], pad: 1e-32}
  - name: S32
    given:
      a0: 0x988321f9a5
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0xefcb1e09 0x1bec2cee 0x02b3d20d, 0x779f96bd 0xa33c047b 0x4bbe55c4]}
    run: |
      BSTART.SFU TFILLPAD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [0xefcb1e09 0x1bec2cee 0x02b3d20d, 0x779f96bd 0xa33c047b 0x4bbe55c4], pad: 0x8321f9a5}
  - name: S16
    given:
      a0: 0xe7184f
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [9883 7122 5057, 4000 -26258 31490]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [9883 7122 5057, 4000 -26258 31490], pad: 6223}
  - name: S8
    given:
      a0: 0x2bef
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [81 41 52, -125 35 120]}
    run: |
      BSTART.SFU TFILLPAD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], rows: [81 41 52, -125 35 120], pad: -17}
  - name: U32
    given:
      a0: 0xb928507e8f
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x602ef53a 0xd72d2d12 0x48815a36, 0xbcced552 0x1b7b1a4c 0x13bb17b5]}
    run: |
      BSTART.SFU TFILLPAD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0x602ef53a 0xd72d2d12 0x48815a36, 0xbcced552 0x1b7b1a4c 0x13bb17b5], pad: 0x28507e8f}
  - name: U16
    given:
      a0: 0x773795
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [62462 28502 38141, 9242 15883 45104]}
    run: |
      BSTART.SFU TFILLPAD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], rows: [62462 28502 38141, 9242 15883 45104], pad: 14229}
  - name: U8
    given:
      a0: 0x121f
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [233 64 34, 167 38 239]}
    run: |
      BSTART.SFU TFILLPAD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], rows: [233 64 34, 167 38 239], pad: 31}
- rule: TFILLPAD takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      a0: 0x48c635f8904cb43d
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x4cb8d6cf42557a49 0xa186b5672526d128, 0xfa2e59f8222cdca5 0x98cac7948c090cbd 0x456363991ccc6918]}
    run: |
      BSTART.SFU TFILLPAD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      a0: 0x9c1
      tiles:
        T#1: {dtype: HiF4X2, shape: [64, 4], rows: [0.25 -1.75 1.75, -1.25 0.25 -1.25]}
    run: |
      BSTART.SFU TFILLPAD, HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      a0: 0x6e1
      tiles:
        T#1: {dtype: E1M2X2, shape: [64, 4], rows: [1.75 0.75 0.75, -0.5 -0.75 -1]}
    run: |
      BSTART.SFU TFILLPAD, E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S64 is refused
    given:
      a0: 0xf4c900bdc3d10009
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x8b3bd5d2fb584c21 0xaf192346194be9e3 0x853acba9a3f630dd, 0xb887b355a449dc04 0x3f78182ccd2e3208 0x49cf85a4bdfcf1c6]}
    run: |
      BSTART.SFU TFILLPAD, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 is refused
    given:
      a0: 0x2bccfe2a0a3c8d3d
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xe8da04c7a330d1cb 0x50bae47fa96505ac 0xf765726f7ca5e704, 0xcce85093bd8570a4 0xbb368f9b08b2196e 0x245b250d20cbdae7]}
    run: |
      BSTART.SFU TFILLPAD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      a0: 115
      tiles:
        T#1: {dtype: S4X2, shape: [64, 4], rows: [-7 2 -8, 4 -6 6]}
    run: |
      BSTART.SFU TFILLPAD, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      a0: 0x3e7
      tiles:
        T#1: {dtype: U4X2, shape: [64, 4], rows: [7 8 14, 8 8 14]}
    run: |
      BSTART.SFU TFILLPAD, U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

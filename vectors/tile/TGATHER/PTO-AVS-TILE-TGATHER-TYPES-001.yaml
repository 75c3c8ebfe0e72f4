id: PTO-AVS-TILE-TGATHER-TYPES-001
summary: "TGATHER: the types that it takes; the types of its indices"
instruction: TGATHER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x044e080807538249, 0xd7af286074fbe576 0x2b366611a49c2f85, 0xe6887880999616c4 0x52c39ad752e6d87c]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x52c39ad752e6d87c, 0xe6887880999616c4 0x2b366611a49c2f85]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x5029f37f, 0x68202d5c 0xe46a34af, 0xe9108953 0x3587fa74]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x3587fa74, 0xe9108953 0xe46a34af]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0x2038b4fd, 0x73dccac8 0x9358fe03, 0xa4649fe6 0x74257658]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0x74257658, 0xa4649fe6 0x9358fe03]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xe33a3a13, 0x3232a07f 0x57439fb8, 0xe1ba53e8 0x3640237c]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [0xe1ba53e8 0x3640237c, 0xff801000 0x57439fb8]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -0.1912, 88.4375 1099, -8012 0xa72d]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 0xa72d, 88.4375 1099]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0x9b7f, 2.7e23 191488, 0xad4a 0x11bb]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0xad4a 0x11bb, 2.7e23 191488]}
  - name: HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [32, 4], rows: [0xd4 0x74, 3.25 2e-5, -0.8125 0xf1]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, shape: [32, 4], rows: [0xd4 0xf1, -0.8125 2e-5]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [416 15, 384 -0, -0.5 1.875]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [-0.5 1.875, 384 -0]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd -0.0002, 0x2a 0.00037, -0.0001 0xb3]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [-0.0001 0xb3, 0xfd 0.00037]}
  - name: E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [32, 4], rows: [0xa8 0xbe, -0.125 0.375, 0xbf 0x55]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, shape: [32, 4], rows: [-0.125 0x55, 0xbf 0.375]}
  - name: E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [32, 4], rows: [0x58 0xd9, 0x4c 0xee, 0xed 0xa8]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, shape: [32, 4], rows: [0x4c 0xa8, 0xed 0xee]}
  - name: E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [3e-23 2e-38, 1e-35 128, 2e37 9e12]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, shape: [32, 4], rows: [3e-23 9e12, 2e37 128]}
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0xddc79f40991dc6b2 0x410880c83cf71e5a, 0x520905a26bfa211e 0x4a553e2b58eb88c6, 0x1f384657b5222784 0x74e5b32b7eea5677]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x1f384657b5222784 0x74e5b32b7eea5677, 0x520905a26bfa211e 0x4a553e2b58eb88c6]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0xe58d5f74 0x51c5a46b, 0xc807e01f 0xe20791b1, 0xe90dffee 0x80dc3e35]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0xe58d5f74 0x80dc3e35, 0xc807e01f 0xe20791b1]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [29226 -11850, 27508 -27845, -25460 2698]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-25460 2698, 27508 -27845]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [94 -37, -69 69, 21 42]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [-69 42, 21 69]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xd4408d3d73dd8a86 0x25d09ef134acb9e7, 0x2dd3641228702208 0x2bad47970ba9a892, 0xa743be8030b145e0 0x06467dfbee414de9]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x2dd3641228702208 0x06467dfbee414de9, 0xa743be8030b145e0 0x2bad47970ba9a892]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x6224e88d 0x03e1d0be, 0x94d2e955 0xfedc8794, 0xc4ab2434 0x446d33d6]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x6224e88d 0x446d33d6, 0xc4ab2434 0xfedc8794]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [9008 58896, 57420 17345, 56902 64195]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [56902 64195, 9008 17345]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [32 114, 120 248, 243 255]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [243 255, 32 248]}
- rule: TGATHER takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [64, 4], rows: [0.5 -1.5, -0 6, -3 1.5]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [64, 4], rows: [0.5 -0.25, -0 -1.5, 1.25 -1.75]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [64, 4], rows: [5 3, 5 1, 6 3]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [64, 4], rows: [2 13, 2 1, 12 5]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Indices are integers of 16 bits or more, whatever the values' type
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: S64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [39 55, 8 48, -35 6]}
        U#1: {dtype: S64, shape: [8, 2], rows: [2 2, 0 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-35 6, 39 48]}
  - name: S32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-15 40, 37 23, 30 -12]}
        U#1: {dtype: S32, shape: [16, 2], rows: [2 2, 1 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [30 -12, 37 23]}
  - name: S16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 27, -28 5, 58 -52]}
        U#1: {dtype: S16, shape: [32, 2], rows: [0 2, 1 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-57 -52, -28 5]}
  - name: U64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-2 -31, -59 21, -25 -20]}
        U#1: {dtype: U64, shape: [8, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-59 -20, -25 21]}
  - name: U32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-43 17, 27 28, -57 -41]}
        U#1: {dtype: U32, shape: [16, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [27 -41, -57 28]}
  - name: U16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-59 -33, -48 -28, -22 30]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-59 30, -48 -28]}
- rule: Indices have no other type
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: U8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-43 29, -17 27, 28 48]}
        U#1: {dtype: U8, shape: [64, 2], rows: [2 2, 0 1]}
  - name: S8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-46 -39, 24 26, -40 -57]}
        U#1: {dtype: S8, shape: [64, 2], rows: [2 2, 0 1]}
  - name: FP16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-14 -56, -29 27, -55 7]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [0 1e-7, 6e-8 6e-8]}
  - name: FP32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-43 -17, 57 -58, 35 -9]}
        U#1: {dtype: FP32, shape: [16, 2], rows: [1e-45 3e-45, 3e-45 1e-45]}

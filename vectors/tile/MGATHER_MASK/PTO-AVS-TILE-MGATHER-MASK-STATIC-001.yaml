id: PTO-AVS-TILE-MGATHER-MASK-STATIC-001
summary: MGATHER_MASK takes the types, attributes and operands that it declares, and no others
instruction: MGATHER_MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        6 4
        0 8
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        0 1
        0 1
run: |
  BSTART.MGATHER.MASK U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: It takes this type
  cases:
  - name: FP64
    given:
      a0: 0x568
      memory: {0x570: 010000000000f07f 7fa6c0e5de64d15c f3f54f08a9db90bb b428adaca8d52b70 1bda705f32d8737b c3fc3ed871aeab16}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 32
            40 8
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP64
          shape: [4, 4]
          pad: 0
          rows: |
            0 0x702bd5a8acad28b4
            0 snan
  - name: FP32
    given:
      a0: 0x434
      memory: {0x438: 0100807f41cd34de 7cd453ae8283bcd3 8301f7d0}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 16
            8 12
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          pad: 0
          rows: |
            0 0xd3bc8382
            0 0xae53d47c
  - name: TF32
    given:
      a0: 0x42c
      memory: {0x435: 20807f00c002d700 a055d00080efa300 006683}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 12
            16 20
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0
          rows: |
            0 0xd702c000
            0 0xa3ef8000
  - name: HF32
    given:
      a0: 0x4cc
      memory: {0x4cd: 10807f00b076d100 b0442c00d0dfd200 5027b400c04664}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 0
            8 16
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HF32
          shape: [8, 4]
          pad: 0
          rows: |
            0 snan
            0 0xb4275000
  - name: FP16
    given:
      a0: 0x47e
      memory: {0x47e: 017cb52bba438348 16c2122f4990}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 10
            6 4
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pad: 0
          rows: |
            0 0.1105
            0 3.863
  - name: BF16
    given:
      a0: 0x416
      memory: {0x416: 817fe417ff489f49 0000bd1a9c33}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 0
            4 10
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: BF16
          shape: [16, 4]
          pad: 0
          rows: |
            0 snan
            0 7.8e-23
  - name: HiF8
    given:
      a0: 0x429
      memory: {0x42a: 8f233cbf9db1}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 5
            4 2
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HiF8
          shape: [32, 4]
          pad: 0
          rows: |
            0 -0.8125
            0 5.5
  - name: E4M3
    given:
      a0: 0x407
      memory: {0x407: 4fdba2dddf046c}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 0
            5 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E4M3
          shape: [32, 4]
          pad: 0
          rows: |
            0 7.5
            0 -22
  - name: E5M2
    given:
      a0: 0x429
      memory: {0x42a: 7dcea608cb87}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 5
            1 3
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E5M2
          shape: [32, 4]
          pad: 0
          rows: |
            0 -14
            0 0xa6
  - name: E3M2
    given:
      a0: 0x431
      memory: {0x431: 2c3d1935003032}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 1
            5 0
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E3M2
          shape: [32, 4]
          pad: 0
          rows: |
            0 -20
            0 -1
  - name: E2M3
    given:
      a0: 0x42f
      memory: {0x42f: 130d3b2c08}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 3
            0 2
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E2M3
          shape: [32, 4]
          pad: 0
          rows: |
            0 -1.5
            0 -5.5
  - name: E8M0
    given:
      a0: 0x435
      memory: {0x435: e684005c13a061}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 0
            4 3
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E8M0
          shape: [32, 4]
          pad: 6e-39
          rows: |
            6e-39 1e31
            6e-39 3e-11
  - name: S64
    given:
      a0: 0x508
      memory: {0x508: 14eac698e865bf0b 69b2b32543a409b6, 0x520: cda8cb690791fec1 ec11fc6ee3267dce 20fc4a5eb588df94 27037d42a4898f60}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 24
            40 0
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S64
          shape: [4, 4]
          pad: 0
          rows: |
            0 0xc1fe910769cba8cd
            0 0x0bbf65e898c6ea14
  - name: S32
    given:
      a0: 0x4ac
      memory: {0x4b0: 47a216f65f07d6db 6b144f8c74e40aa4 bb4d173d}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 12
            4 8
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          pad: 0
          rows: |
            0 0x8c4f146b
            0 0xdbd6075f
  - name: S16
    given:
      a0: 0x42e
      memory: {0x42e: 19c3a8f78bb8e260 00004c125ed4}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 2
            10 0
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          shape: [16, 4]
          pad: 0
          rows: |
            0 -2136
            0 -15591
  - name: S8
    given:
      a0: 0x407
      memory: {0x409: 77feb23749}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 4
            5 3
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S8
          shape: [32, 4]
          pad: 0
          rows: |
            0 -78
            0 -2
  - name: U64
    given:
      a0: 0x538
      memory: {0x548: 7edc87129d5f25da fad2e8c1e69f95a0 9d2327c98fcc2432 da4564c08a4ea6e1 d5f551920b421f1f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            24 40
            32 16
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U64
          shape: [4, 4]
          pad: 0
          rows: |
            0 0xe1a64e8ac06445da
            0 0xda255f9d1287dc7e
  - name: U32
    given:
      a0: 0x49c
      memory: {0x4a0: cb76e628e07ff68a b93b7d78d8144392 3138422232aba2df}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 4
            8 20
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [8, 4]
          pad: 0
          rows: |
            0 0x28e676cb
            0 0x22423831
  - name: U16
    given:
      a0: 0x46e
      memory: {0x46e: 3a7e643791e45d1e 52315c8d}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 0
            8 4
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            0 32314
            0 58513
  - name: U8
    given:
      a0: 0x437
      memory: {0x438: 1fcee9f422}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 4
            2 3
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          pad: 0
          rows: |
            0 244
            0 233
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x402, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x402: 294c6bc71e202a47 a7601be9}}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            0 8222
            0 24743
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x402
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a, 0x402: 294c6bc71e202a47 a7601be9}
      tiles:
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            0 8222
            0 24743
- rule: It runs for any PEs that hold its sources
  given:
    a0: 0x41e
    memory: {0x420: 4ceed2ddc7eb}
    tiles:
      T#1: {dtype: U32, rows: [4 2]}
      U#1: {dtype: PRED, shape: [1, 2], rows: [0 1]}
  cases:
  - name: mask 1000
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [0 61004], pad: 0}
  - name: mask 0100
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0100, rows: [0 61004], pad: 0}
  - name: mask 0010
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0010, rows: [0 61004], pad: 0}
  - name: mask 0001
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [0 61004], pad: 0}
  - name: mask 1100
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1100, rows: [0 61004], pad: 0}
  - name: mask 1110
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1110, rows: [0 61004], pad: 0}
- rule: B.DATR sets no field that does not apply
  given: {a0: 0x402, memory: {0x402: 294c6bc71e202a47 a7601be9}}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: It binds just its own operands
  given: {a0: 0x402, memory: {0x402: 294c6bc71e202a47 a7601be9}}
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: no destination
    breaks: destination-count
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0, ->a2
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->N<128B>
      B.IOR a0
      BSTOP
  - name: a Shared source
    breaks: no-shared-binding
    given:
      tiles:
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            8510 38624 37686
            57402 60459 53501
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: one operand to a B.IOT
    breaks: bindings-packed
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: T#1 unallocated
    given:
      a0: 0x402
      memory: {0x402: 294c6bc71e202a47 a7601be9}
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: T#1 with an undefined element
    given:
      a0: 0x402
      memory: {0x402: 294c6bc71e202a47 a7601be9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 4
            0 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  given: {a0: 0x402, memory: {0x402: 294c6bc71e202a47 a7601be9}}
  expect: {fault: TileLegality}
  cases:
  - name: T#1 narrower than a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U32
          layout: NZ
          rows: |
            6 4
            0 8
  - name: U#1 unallocated
    breaks: source-allocated
    given:
      tiles:
        U#1: none
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: U#1 with an undefined element
    given:
      a0: 0x402
      memory: {0x402: 294c6bc71e202a47 a7601be9}
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 _
    expect: {fault: TileLegality}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x402
      memory: {0x402: 294c6bc71e202a47 a7601be9}
      tiles:
        N#1: {dtype: U8, rows: [1]}
        N#2: {dtype: U8, rows: [1]}
        N#3: {dtype: U8, rows: [1]}
        N#4: {dtype: U8, rows: [1]}
        N#5: {dtype: U8, rows: [1]}
        N#6: {dtype: U8, rows: [1]}
        N#7: {dtype: U8, rows: [1]}
        N#8: {dtype: U8, rows: [1]}
        N#9: {dtype: U8, rows: [1]}
        N#10: {dtype: U8, rows: [1]}
        N#11: {dtype: U8, rows: [1]}
        N#12: {dtype: U8, rows: [1]}
        N#13: {dtype: U8, rows: [1]}
        N#14: {dtype: U8, rows: [1]}
        N#15: {dtype: U8, rows: [1]}
        N#16: {dtype: U8, rows: [1]}
    expect: {fault: TileAllocation}
- rule: A destination takes its capacity once in each PE of its mask, beside the tiles that are there
  tags: [tile-capacity]
  given: {a0: 0x402, memory: {0x402: 294c6bc71e202a47 a7601be9}}
  cases:
  - name: just enough tile capacity
    given: {tile_capacity: 1536}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            0 8222
            0 24743
  - name: a cell too little
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}

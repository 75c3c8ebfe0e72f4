id: PTO-AVS-TILE-MSCATTER-MASK-STATIC-001
summary: MSCATTER_MASK takes the types, attributes and operands that it declares, and no others
instruction: MSCATTER_MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, rows: [0]}
    U#1: {dtype: PRED, shape: [1, 1], rows: [0]}
    M#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        58831 34820
        53048 13835
run: |
  BSTART.MSCATTER.MASK U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: It takes this type
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          1 5
          2 3
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1
          0 1
  cases:
  - name: FP64
    given:
      a0: 0x568
      memory: {0x578: 010000000000f07f 1513fb5bde8ae29b a9011295598a926d 083d8fa75e01edf0 8a805d5fedb12798}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 24
            40 32
        M#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            snan 0xca64fc9e855f6950
            0xeeb87052a3b41bbf 0xe0d0c4058267ad2c
    run: |
      BSTART.MSCATTER.MASK FP64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x580: 50695f859efc64ca 2cad678205c4d0e0}}
  - name: FP32
    given:
      a0: 0x43c
      memory: {0x43c: 0100807f1e91b0d8 aba3f438659c65ba 37a77824b6bcb66c 93fee74b}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 20
            12 4
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x937f09f4
            0xfc618878 0xe7336214
    run: |
      BSTART.MSCATTER.MASK FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x440: 146233e7, 0x450: f4097f93}}
  - name: TF32
    given:
      a0: 0x4d4
      memory: {0x4d9: 20807f00804e3300 60075100e0058b00 803c6d0000f9da}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 12
            20 4
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x9a114000
            298.5 0x70a0e000
    run: |
      BSTART.MSCATTER.MASK TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4d9: e0a07000804e3300 40119a}}
  - name: HF32
    given:
      a0: 0x434
      memory: {0x435: 10807f0010161600 20104c0050309100 a0cd3500e0558400 e0d9d7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 20
            8 16
        M#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan 0xc22d4000
            0x965c3000 0x39509000
    run: |
      BSTART.MSCATTER.MASK HF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x445: 90503900402dc2}}
  - name: FP16
    given:
      a0: 0x47e
      memory: {0x480: 017c8958d940ec43 96ce5ecf}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 6
            2 10
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan 0x7d0a
            3240 -23040
    run: |
      BSTART.MSCATTER.MASK FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x484: 0a7dec43a0f5}}
  - name: BF16
    given:
      a0: 0x456
      memory: {0x456: 817f1ed69542cff8 ad1d98ea8d8a}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 0
            4 8
        M#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan 0.00106
            0.239 0x1699
    run: |
      BSTART.MSCATTER.MASK BF16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x456: 8b3a1ed69542cff8 9916}}
  - name: HiF8
    given:
      a0: 0x40b
      memory: {0x40b: 6a6cb2b4aa2f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 4
            0 2
        M#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            1024 0xda
            0x58 -5.5
    run: |
      BSTART.MSCATTER.MASK HiF8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40d: a3b4da}}
  - name: E4M3
    given:
      a0: 0x405
      memory: {0x406: 8e0e5871ccb7}
      tiles:
        M#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0xa1 -144
            0x9d 0x88
    run: |
      BSTART.MSCATTER.MASK E4M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 8871f1}}
  - name: E5M2
    given:
      a0: 0x407
      memory: {0x407: 7d2db900888463}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 5
            1 4
        M#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan 320
            16 0xa1
    run: |
      BSTART.MSCATTER.MASK E5M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40b: a15d}}
  - name: E3M2
    given:
      a0: 0x437
      memory: {0x438: 223003140b38}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 4
            1 2
        M#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            2 3
            0.1875 0.875
    run: |
      BSTART.MSCATTER.MASK E3M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x439: 0b0312}}
  - name: E2M3
    given:
      a0: 0x417
      memory: {0x417: 30201a0c001c3b}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 1
            0 5
        M#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -6 -0.25
            7 6
    run: |
      BSTART.MSCATTER.MASK E2M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x418: 22}}
  - name: E8M0
    given:
      a0: 0x40d
      memory: {0x40e: 67c53ce94b10}
      tiles:
        M#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            2e-32 3e-23
            3e-11 4e9
    run: |
      BSTART.MSCATTER.MASK E8M0
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x410: 9fe934}}
  - name: S64
    given:
      a0: 0x548
      memory: {0x548: 8ddd700d84d8cac7 a74995e48caed279 5c7e61a122a00ccb f087871ac73d9205 dc28641ca912bece 477c3bfd7da04fd0 65d73ab783d20386}
      tiles:
        T#1:
          dtype: U32
          rows: |
            40 0
            24 8
        M#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x9a79756e82207c84 0xba1c6bb7d8a14bbb
            0xe6d6b4e8805ddda0 0x376d5bc3856c32bc
    run: |
      BSTART.MSCATTER.MASK S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x548: bb4ba1d8b76b1cba bc326c85c35b6d37}}
  - name: S32
    given:
      a0: 0x4fc
      memory: {0x4fc: 7437cc69eaac8db9 741db335693a5894 33a006f1e9c8eef3 e386ba24}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 12
            8 20
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x9aa0ab04 0x6c1da41d
            0xacdcd6b0 0x5cc6acf0
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x508: 1da41d6c33a006f1 f0acc65c}}
  - name: S16
    given:
      a0: 0x412
      memory: {0x412: 97728aae108b2b39 5c3f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 0
            4 6
        M#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            24258 19961
            -29951 26030
    run: |
      BSTART.MSCATTER.MASK S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x412: f94d8aae108bae65}}
  - name: S8
    given:
      a0: 0x401
      memory: {0x401: b7b10c8a3ae8}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 4
            3 2
        M#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            56 -1
            -4 -115
    run: |
      BSTART.MSCATTER.MASK S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x403: 8d8aff}}
  - name: U64
    given:
      a0: 0x428
      memory: {0x428: eb554974b4fb0a9f 1106950c94e07db8, 0x440: c7e32b1897685d32 09a460a6f995a2a5 95407bad753398ee 11768953cfa5835b}
      tiles:
        T#1:
          dtype: U32
          rows: |
            24 32
            40 0
        M#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x41391f0785a581a5 0xc4e95985d684c28a
            0x151b408025c69ffd 0x49f624376e5a9f8d
    run: |
      BSTART.MSCATTER.MASK U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x428: 8d9f5a6e3724f649, 0x448: 8ac284d68559e9c4}}
  - name: U32
    given:
      a0: 0x4dc
      memory: {0x4e0: 942100653cf087f2 928957332198f992 f0e2cb3e4d0480f6}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 4
            12 8
        M#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0x30364d49 0x5e24a05d
            0x7f71e9b9 0xb8fe84b9
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4e0: 5da0245eb984feb8}}
  - name: U16
    given:
      a0: 0x44a
      memory: {0x44a: 39aaa0b615c78769 db245b53}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 8
            0 6
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            36509 55674
            47165 41033
    expect: {memory: {0x450: 49a07ad9}}
  - name: U8
    given:
      a0: 0x431
      memory: {0x431: 1e22b0f69ff57f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 5
            2 0
        M#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            27 147
            227 131
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x431: 8322b0f69f93}}
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given:
      a0: 0x43e
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 1
    expect: {memory: {0x43e: 0b36a313ee7f0488}}
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x43e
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
      memory: {0x3f0: a55a, 0x43e: f739a313ee7f4ff6 6a562070ebde}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 0
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 1
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    expect: {memory: {0x43e: 0b36a313ee7f0488}}
- rule: It runs for any PEs that hold its sources
  given:
    a0: 0x406
    memory: {0x408: a769c685dbca}
    tiles:
      T#1: {dtype: U32, rows: [2 4]}
      U#1: {dtype: PRED, shape: [1, 2], rows: [0 1]}
      M#1: {dtype: U16, rows: [44194 26738]}
  expect: {memory: {0x40a: 7268}}
  cases:
  - name: mask 1000
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1000
      B.IOT U#1, mask=1000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0100
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=0100
      B.IOT U#1, mask=0100, <last>
      B.IOR a0
      BSTOP
  - name: mask 0010
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=0010
      B.IOT U#1, mask=0010, <last>
      B.IOR a0
      BSTOP
  - name: mask 0001
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=0001
      B.IOT U#1, mask=0001, <last>
      B.IOR a0
      BSTOP
  - name: mask 1100
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1100
      B.IOT U#1, mask=1100, <last>
      B.IOR a0
      BSTOP
  - name: mask 1110
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1110
      B.IOT U#1, mask=1110, <last>
      B.IOR a0
      BSTOP
- rule: B.DATR sets no field that does not apply
  given:
    a0: 0x43e
    memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
    tiles:
      T#1:
        dtype: U32
        rows: |
          2 6
          10 0
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1
          0 1
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR Max
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Max
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR Min
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Min
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR Null
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Null
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: It binds just its own operands
  given:
    a0: 0x43e
    memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
    tiles:
      T#1:
        dtype: U32
        rows: |
          2 6
          10 0
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1
          0 1
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: a destination
    breaks: destination-count
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0, ->a2
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111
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
            30611 11893 60001
            32232 49018 18141
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: one operand to a B.IOT
    breaks: bindings-packed
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: M#1 unallocated
    given:
      a0: 0x43e
      memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 1
        M#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: M#1 with an undefined element
    given:
      a0: 0x43e
      memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 1
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            58831 34820
            53048 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  given:
    a0: 0x43e
    memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1
          0 1
  expect: {fault: TileLegality}
  cases:
  - name: M#1 narrower than a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 0
        M#1:
          dtype: U16
          shape: [16, 4]
          layout: NZ
          rows: |
            58831 34820
            53048 13835
  - name: T#1 unallocated
    breaks: source-allocated
    given:
      tiles:
        T#1: none
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: T#1 with an undefined element
    given:
      a0: 0x43e
      memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 _
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 1
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  given: {a0: 0x43e, memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}}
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
            2 6
            10 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 1
  - name: U#1 unallocated
    breaks: source-allocated
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 0
        U#1: none
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: U#1 with an undefined element
    given:
      a0: 0x43e
      memory: {0x43e: f739a313ee7f4ff6 6a562070ebde}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6
            10 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1
            0 _
    expect: {fault: TileLegality}
- rule: The values of a FP64 bundle have that very type
  breaks: values-type
  given: {a0: 0x598, memory: {0x598: 010000000000f07f 9b78d3371a0e1d35}}
  run: |
    BSTART.MSCATTER.MASK FP64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: S64 for FP64
    given:
      tiles:
        M#1: {dtype: S64, rows: [0]}
  - name: U64 for FP64
    given:
      tiles:
        M#1: {dtype: U64, rows: [0]}
- rule: The values of a FP32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x48c
    memory: {0x490: 0100807f62d632f6}
    tiles:
      T#1: {dtype: U32, rows: [4]}
  run: |
    BSTART.MSCATTER.MASK FP32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: TF32 for FP32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: HF32 for FP32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: S32 for FP32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
  - name: U32 for FP32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a TF32 bundle have that very type
  breaks: values-type
  given: {a0: 0x464, memory: {0x465: 20807f00a09ad4}}
  run: |
    BSTART.MSCATTER.MASK TF32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for TF32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: HF32 for TF32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: S32 for TF32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
  - name: U32 for TF32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a HF32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x4bc
    memory: {0x4c5: 10807f0010ca2d}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER.MASK HF32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for HF32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: TF32 for HF32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: S32 for HF32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
  - name: U32 for HF32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a FP16 bundle have that very type
  breaks: values-type
  given:
    a0: 0x44e
    memory: {0x452: 017c68f0}
    tiles:
      T#1: {dtype: U32, rows: [4]}
  run: |
    BSTART.MSCATTER.MASK FP16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: BF16 for FP16
    given:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: S16 for FP16
    given:
      tiles:
        M#1: {dtype: S16, rows: [0]}
  - name: U16 for FP16
    given:
      tiles:
        M#1: {dtype: U16, rows: [0]}
- rule: The values of a BF16 bundle have that very type
  breaks: values-type
  given: {a0: 0x43a, memory: {0x43a: 817fac07}}
  run: |
    BSTART.MSCATTER.MASK BF16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for BF16
    given:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: S16 for BF16
    given:
      tiles:
        M#1: {dtype: S16, rows: [0]}
  - name: U16 for BF16
    given:
      tiles:
        M#1: {dtype: U16, rows: [0]}
- rule: The values of a HiF8 bundle have that very type
  breaks: values-type
  given:
    a0: 0x429
    memory: {0x42a: c2f2}
    tiles:
      T#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.MSCATTER.MASK HiF8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E4M3 for HiF8
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for HiF8
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for HiF8
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for HiF8
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for HiF8
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for HiF8
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for HiF8
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E4M3 bundle have that very type
  breaks: values-type
  given: {a0: 0x415, memory: {0x415: f41b}}
  run: |
    BSTART.MSCATTER.MASK E4M3
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E4M3
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E5M2 for E4M3
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E4M3
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E4M3
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E4M3
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E4M3
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E4M3
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E5M2 bundle have that very type
  breaks: values-type
  given:
    a0: 0x401
    memory: {0x403: 7dc9}
    tiles:
      T#1: {dtype: U32, rows: [2]}
  run: |
    BSTART.MSCATTER.MASK E5M2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E5M2
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E5M2
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E3M2 for E5M2
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E5M2
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E5M2
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E5M2
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E5M2
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E3M2 bundle have that very type
  breaks: values-type
  given:
    a0: 0x42f
    memory: {0x430: 350d}
    tiles:
      T#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.MSCATTER.MASK E3M2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E3M2
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E3M2
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E3M2
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E2M3 for E3M2
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E3M2
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E3M2
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E3M2
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E2M3 bundle have that very type
  breaks: values-type
  given:
    a0: 0x429
    memory: {0x42a: 223d}
    tiles:
      T#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.MSCATTER.MASK E2M3
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E2M3
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E2M3
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E2M3
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E2M3
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E8M0 for E2M3
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E2M3
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E2M3
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E8M0 bundle have that very type
  breaks: values-type
  given: {a0: 0x42d, memory: {0x42d: a439}}
  run: |
    BSTART.MSCATTER.MASK E8M0
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E8M0
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E8M0
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E8M0
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E8M0
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E8M0
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: S8 for E8M0
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E8M0
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a S64 bundle have that very type
  breaks: values-type
  given:
    a0: 0x4b8
    memory: {0x4c0: 478017d2acf9199e d69b8c3fe7d9dc1d}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER.MASK S64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP64 for S64
    given:
      tiles:
        M#1: {dtype: FP64, rows: [0]}
  - name: U64 for S64
    given:
      tiles:
        M#1: {dtype: U64, rows: [0]}
- rule: The values of a S32 bundle have that very type
  breaks: values-type
  given: {a0: 0x4a4, memory: {0x4a4: b7460e6b59a8e12b}}
  run: |
    BSTART.MSCATTER.MASK S32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for S32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: TF32 for S32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: HF32 for S32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: U32 for S32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a S16 bundle have that very type
  breaks: values-type
  given: {a0: 0x426, memory: {0x426: 3ef960aa}}
  run: |
    BSTART.MSCATTER.MASK S16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for S16
    given:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: BF16 for S16
    given:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: U16 for S16
    given:
      tiles:
        M#1: {dtype: U16, rows: [0]}
- rule: The values of a S8 bundle have that very type
  breaks: values-type
  given:
    a0: 0x435
    memory: {0x436: 3c25}
    tiles:
      T#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.MSCATTER.MASK S8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for S8
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for S8
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for S8
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for S8
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for S8
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for S8
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: U8 for S8
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a U64 bundle have that very type
  breaks: values-type
  given:
    a0: 0x568
    memory: {0x570: 355e7a4ad24d9811 0de8b43231904ad3}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER.MASK U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP64 for U64
    given:
      tiles:
        M#1: {dtype: FP64, rows: [0]}
  - name: S64 for U64
    given:
      tiles:
        M#1: {dtype: S64, rows: [0]}
- rule: The values of a U32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x48c
    memory: {0x490: 3773fee3c31f4aab}
    tiles:
      T#1: {dtype: U32, rows: [4]}
  run: |
    BSTART.MSCATTER.MASK U32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for U32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: TF32 for U32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: HF32 for U32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: S32 for U32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
- rule: The values of a U16 bundle have that very type
  breaks: values-type
  given: {a0: 0x46a, memory: {0x46a: a9602816}}
  run: |
    BSTART.MSCATTER.MASK U16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for U16
    given:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: BF16 for U16
    given:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: S16 for U16
    given:
      tiles:
        M#1: {dtype: S16, rows: [0]}
- rule: The values of a U8 bundle have that very type
  breaks: values-type
  given:
    a0: 0x40b
    memory: {0x40d: 4e8b}
    tiles:
      T#1: {dtype: U32, rows: [2]}
  run: |
    BSTART.MSCATTER.MASK U8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for U8
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for U8
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for U8
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for U8
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for U8
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for U8
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for U8
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}

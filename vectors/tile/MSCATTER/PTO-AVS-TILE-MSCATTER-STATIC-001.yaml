id: PTO-AVS-TILE-MSCATTER-STATIC-001
summary: MSCATTER takes the types, attributes and operands that it declares, and no others
instruction: MSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, rows: [0]}
    M#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        48114 33878
        28294 23664
run: |
  BSTART.MSCATTER U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: It takes this type
  cases:
  - name: FP64
    given:
      a0: 0x5f8
      memory: {0x600: 010000000000f07f 767761da1ce76aca f0f90f4fcabce871 b1c69d34b8024ed4 44a49d95da890e47 6185b8e918bf2965}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 40
            8 24
        M#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            snan 0x6aa7fb4915a10bc0
            0x266d9cf23f3d66a8 0xb33f3ef0d451700a
    run: |
      BSTART.MSCATTER FP64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x600: a8663d3ff29c6d26 010000000000f07f 0a7051d4f03e3fb3, 0x620: c00ba11549fba76a}}
  - name: FP32
    given:
      a0: 0x4c4
      memory: {0x4c4: 0100807f225cb22e 00000000679f08c4 23e3c367d139f979 ff784832}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 0
            20 16
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0xd0726641
            0xd9a68651 0x9af59f34
    run: |
      BSTART.MSCATTER FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4c4: 416672d0, 0x4d0: 0100807f349ff59a 5186a6d9}}
  - name: TF32
    given:
      a0: 0x43c
      memory: {0x43d: 20807f00209d0700 80aa5700a02ff700 408a44}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 8
            4 12
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0xb68b8000
            0xfd2bc000 0xe9fc6000
    run: |
      BSTART.MSCATTER TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x441: c02bfd00808bb600 60fce9}}
  - name: HF32
    given:
      a0: 0x404
      memory: {0x405: 10807f0070ea5c00 e014290020904600 5040f0}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 12
            0 4
        M#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan 0xafd65000
            0xec881000 0x27de4000
    run: |
      BSTART.MSCATTER HF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x406: 88ec0040de270010 807f0050d6af}}
  - name: FP16
    given:
      a0: 0x432
      memory: {0x434: 017c66670a6b203f 518beddf}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 6
            2 10
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan 0xc826
            0x8231 0xfd61
    run: |
      BSTART.MSCATTER FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x434: 3182017c26c8203f 61fd}}
  - name: BF16
    given:
      a0: 0x40a
      memory: {0x40a: 817ffa28381afb23 209d89b55a4f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 8
            0 10
        M#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan 0x9467
            3.29e19 -6.4e33
    run: |
      BSTART.MSCATTER BF16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40a: e45ffa28817ffb23 67949ef7}}
  - name: HiF8
    given:
      a0: 0x421
      memory: {0x421: 8c1124361837fb}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 5
            3 2
        M#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            0x58 0.0007
            0.0015 0.46875
    run: |
      BSTART.MSCATTER HiF8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x421: 581137751877}}
  - name: E4M3
    given:
      a0: 0x43d
      memory: {0x43d: 3673b900d87566}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 4
            0 1
        M#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0xa2 224
            0.03 0x82
    run: |
      BSTART.MSCATTER E4M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: 0f82b90076a2}}
  - name: E5M2
    given:
      a0: 0x413
      memory: {0x413: 7dc8b96466e9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 0
            4 3
        M#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan 0x89
            -0.0017 0.5
    run: |
      BSTART.MSCATTER E5M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x413: 897db93897}}
  - name: E3M2
    given:
      a0: 0x413
      memory: {0x413: 370800320c3505}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 4
            0 5
        M#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0.0625 1.25
            -0.0625 4
    run: |
      BSTART.MSCATTER E3M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x413: 210800010d14}}
  - name: E2M3
    given:
      a0: 0x43f
      memory: {0x43f: 2037112f143038}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2
            3 5
        M#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            2.75 0.125
            0.625 1
    run: |
      BSTART.MSCATTER E2M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43f: 133701051408}}
  - name: E8M0
    given:
      a0: 0x43d
      memory: {0x43d: 120fd562004aa9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 1
            5 0
        M#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            5e15 1e-20
            1e18 3e-17
    run: |
      BSTART.MSCATTER E8M0
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: 483db36200bb}}
  - name: S64
    given:
      a0: 0x598
      memory: {0x5a8: 8fb08de2f2a913c1 918172c69f4d0b3c 05b8e9d33c42f001 f91d36fe4e35b923 adfa3ea575b405c3}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 40
            16 24
        M#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x9515d7409ea77d5d 0x2a292f7239f260bf
            0x5caf09025428e34d 0x2cb57d234b8ea53e
    run: |
      BSTART.MSCATTER S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x5a8: 4de328540209af5c 3ea58e4b237db52c 5d7da79e40d71595 bf60f239722f292a}}
  - name: S32
    given:
      a0: 0x4e4
      memory: {0x4e4: 34f1579863211d0d 00cfcc840f048e0f 000000008beae456 074b300a}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 4
            20 0
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xf60eb3d5 0x3a2f4053
            0x75180ae6 0x2a9ce1f6
    run: |
      BSTART.MSCATTER S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4e4: f6e19c2a53402f3a d5b30ef6, 0x4f8: e60a1875}}
  - name: S16
    given:
      a0: 0x466
      memory: {0x468: bf4b9ae3d6180320 26df}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 4
            8 6
        M#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -3018 -30681
            20174 -10920
    run: |
      BSTART.MSCATTER S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x468: 36f4278858d5ce4e}}
  - name: S8
    given:
      a0: 0x40d
      memory: {0x40e: 41c2065c72}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 3
            1 4
        M#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            74 58
            126 122
    run: |
      BSTART.MSCATTER S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40e: 7e4a3a7a}}
  - name: U64
    given:
      a0: 0x4d8
      memory: {0x4d8: 6c8b7287c03f62da db16b896b4480f72 de0dba4a2ba07e79 12ad866cefbda1b1 ea80781dceb4456a 8be168b02ac6725f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 16
            24 0
        M#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x58bc0e3f1140ccbf 0x4868ab191882a823
            0xd20ac98c9f9e017b 0x84365d329279c88a
    run: |
      BSTART.MSCATTER U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4d8: 8ac87992325d3684, 0x4e8: 23a8821819ab6848 7b019e9f8cc90ad2 bfcc40113f0ebc58}}
  - name: U32
    given:
      a0: 0x45c
      memory: {0x45c: 47375c1a63463caa d1cfe8bb844b5d18 20c55e8c}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 4
            8 12
        M#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0x3560fc9c 0x6569dcfb
            0xe4627fd0 0x7f05e195
    run: |
      BSTART.MSCATTER U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x45c: 9cfc6035fbdc6965 d07f62e495e1057f}}
  - name: U16
    given:
      a0: 0x436
      memory: {0x436: e2e4b7b272aef59a 0c8e469c}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 4
            8 6
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            44470 63389
            40483 62247
    expect: {memory: {0x436: b6adb7b29df727f3 239e}}
  - name: U8
    given:
      a0: 0x40f
      memory: {0x40f: 795fa8922f4b}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 4
            1 0
        M#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            202 131
            215 37
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40f: 25d7a8ca83}}
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given:
      a0: 0x446
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x448: c3f10783bee410b0 f5a83bb9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10
            4 6
    expect: {memory: {0x448: f2bb866e705c10b0 5684}}
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x446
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
      memory: {0x3f0: a55a, 0x448: c3f10783bee410b0 f5a83bb9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10
            4 6
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    expect: {memory: {0x448: f2bb866e705c10b0 5684}}
- rule: It runs for any PEs that hold its sources
  given:
    a0: 0x446
    memory: {0x448: dd5b48ead70b1c34}
    tiles:
      T#1: {dtype: U32, rows: [2 6]}
      M#1: {dtype: U16, rows: [10277 51314]}
  expect: {memory: {0x448: 252848ea72c8}}
  cases:
  - name: mask 1000
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1000, <last>
      B.IOR a0
      BSTOP
  - name: mask 0100
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=0100, <last>
      B.IOR a0
      BSTOP
  - name: mask 0010
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=0010, <last>
      B.IOR a0
      BSTOP
  - name: mask 0001
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=0001, <last>
      B.IOR a0
      BSTOP
  - name: mask 1100
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1100, <last>
      B.IOR a0
      BSTOP
  - name: mask 1110
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1110, <last>
      B.IOR a0
      BSTOP
- rule: B.DATR sets no field that does not apply
  given:
    a0: 0x446
    memory: {0x448: c3f10783bee410b0 f5a83bb9}
    tiles:
      T#1:
        dtype: U32
        rows: |
          2 10
          4 6
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR Max
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Max
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR Min
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Min
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR Null
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Null
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: |
      BSTART.MSCATTER U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: It binds just its own operands
  given:
    a0: 0x446
    memory: {0x448: c3f10783bee410b0 f5a83bb9}
    tiles:
      T#1:
        dtype: U32
        rows: |
          2 10
          4 6
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: a destination
    breaks: destination-count
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0, ->a2
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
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
            4460 7199 24657
            39102 15041 51228
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: one operand to a B.IOT
    breaks: bindings-packed
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, mask=1111
      B.IOT T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: M#1 unallocated
    given:
      a0: 0x446
      memory: {0x448: c3f10783bee410b0 f5a83bb9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10
            4 6
        M#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: M#1 with an undefined element
    given:
      a0: 0x446
      memory: {0x448: c3f10783bee410b0 f5a83bb9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10
            4 6
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            48114 33878
            28294 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  given: {a0: 0x446, memory: {0x448: c3f10783bee410b0 f5a83bb9}}
  expect: {fault: TileLegality}
  cases:
  - name: M#1 narrower than a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10
            4 6
        M#1:
          dtype: U16
          shape: [16, 4]
          layout: NZ
          rows: |
            48114 33878
            28294 23664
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
      a0: 0x446
      memory: {0x448: c3f10783bee410b0 f5a83bb9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10
            4 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-indexable
  cases:
  - name: T#1 narrower than a fractal
    given:
      a0: 0x446
      memory: {0x448: c3f10783bee410b0 f5a83bb9}
      tiles:
        T#1:
          dtype: U32
          layout: NZ
          rows: |
            2 10
            4 6
    expect: {fault: TileLegality}
- rule: The values of a FP64 bundle have that very type
  breaks: values-type
  given:
    a0: 0x5c8
    memory: {0x5d0: 010000000000f07f 4a612a3c67af426e}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER FP64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x49c
    memory: {0x4a4: 0100807f41e8a50a}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER FP32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given: {a0: 0x45c, memory: {0x45d: 20807f0040a56a}}
  run: |
    BSTART.MSCATTER TF32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x4cc
    memory: {0x4d5: 10807f00c0f137}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER HF32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given: {a0: 0x42e, memory: {0x42e: 017ccce7}}
  run: |
    BSTART.MSCATTER FP16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given: {a0: 0x432, memory: {0x432: 817f4669}}
  run: |
    BSTART.MSCATTER BF16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x40d
    memory: {0x40f: ae0f}
    tiles:
      T#1: {dtype: U32, rows: [2]}
  run: |
    BSTART.MSCATTER HiF8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given:
    a0: 0x435
    memory: {0x436: b2fe}
    tiles:
      T#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.MSCATTER E4M3
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given: {a0: 0x421, memory: {0x421: 7d35}}
  run: |
    BSTART.MSCATTER E5M2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given: {a0: 0x425, memory: {0x425: 2131}}
  run: |
    BSTART.MSCATTER E3M2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x407
    memory: {0x408: 2b27}
    tiles:
      T#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.MSCATTER E2M3
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given: {a0: 0x40b, memory: {0x40b: 6e97}}
  run: |
    BSTART.MSCATTER E8M0
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x538
    memory: {0x540: f09c15376f7a6bbc c070108314bacfc5}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER S64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given:
    a0: 0x4f4
    memory: {0x4fc: 6168db2f5f535c47}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER S32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given:
    a0: 0x412
    memory: {0x416: ac5e2a02}
    tiles:
      T#1: {dtype: U32, rows: [4]}
  run: |
    BSTART.MSCATTER S16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x431
    memory: {0x432: 6dd6}
    tiles:
      T#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.MSCATTER S8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x438
    memory: {0x440: d0ac004b2bdd9fd1 cb7e75aeb1ea11a4}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x4d4
    memory: {0x4dc: 1622b69e8940a2ff}
    tiles:
      T#1: {dtype: U32, rows: [8]}
  run: |
    BSTART.MSCATTER U32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
  given:
    a0: 0x44e
    memory: {0x450: 199b54e7}
    tiles:
      T#1: {dtype: U32, rows: [2]}
  run: |
    BSTART.MSCATTER U16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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
    a0: 0x43b
    memory: {0x43d: 95c0}
    tiles:
      T#1: {dtype: U32, rows: [2]}
  run: |
    BSTART.MSCATTER U8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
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

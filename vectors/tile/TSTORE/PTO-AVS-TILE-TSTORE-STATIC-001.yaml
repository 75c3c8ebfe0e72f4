id: PTO-AVS-TILE-TSTORE-STATIC-001
summary: TSTORE takes the types, attributes and operands that it declares, and no others
instruction: TSTORE
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        45293 41536
        64681 38697
run: |
  BSTART.TSTORE U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
cases:
- rule: It takes this type
  cases:
  - name: FP64
    given:
      a0: 0x568
      a1: 32
      memory: {0x568: 010000000000f07f c4c97e26757f57c0 2dc24ff16971f62c b55aa5da44dd1562 3440262cf84e2f9b 645e162e33e07a9d 09dde1d0d90abe4c}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            snan 0x41140a8c1307cc91
            0x8edeed81a5a47e0a 0xd813a395b1125e4a
    run: |
      BSTART.TSTORE FP64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x570: 91cc07138c0a1441, 0x588: 0a7ea4a581edde8e 4a5e12b195a313d8}}
  - name: FP32
    given:
      a0: 0x434
      a1: 16
      memory: {0x434: 0100807f8b802c6e b59dcd4166a84673 975bc921d59e9575 f26a6d4a}
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x545333cd
            6171323 0xc8349997
    run: |
      BSTART.TSTORE FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x438: cd335354, 0x444: 7655bc4a979934c8}}
  - name: TF32
    given:
      a0: 0x404
      a1: 16
      memory: {0x405: 20807f00a0633c00 40b14e002091db00 20935600c09fe600 40899b}
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x861d8000
            0x5fc32000 0x637f8000
    run: |
      BSTART.TSTORE TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x409: 801d86, 0x416: c35f00807f63}}
  - name: HF32
    given:
      a0: 0x4c4
      a1: 16
      memory: {0x4c5: 10807f00a00f0100 80b4fd002080db00 c07b3e005044f700 00c18c}
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan 0x6a174000
            0xe1bc5000 0x54846000
    run: |
      BSTART.TSTORE HF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4c9: 40176a, 0x4d5: 50bce100608454}}
  - name: FP16
    given:
      a0: 0x47a
      a1: 8
      memory: {0x47a: 017c0fc2a6f979a6 d20f880f89a8}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -0.0027
            -0.1489 0xa954
    run: |
      BSTART.TSTORE FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x47c: 8899a6f979a6c4b0 54a9}}
  - name: BF16
    given:
      a0: 0x406
      a1: 8
      memory: {0x406: 817f15bbca24cd42 acbf317be9ca}
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan -1.3e18
            3.44e28 0xfd7b
    run: |
      BSTART.TSTORE BF16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x408: 90ddca24cd42de6e 7bfd}}
  - name: HiF8
    given:
      a0: 0x42d
      a1: 4
      memory: {0x42d: de31854b7acd56}
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            0.40625 1.625
            -0.5 -8e-6
    run: |
      BSTART.TSTORE HiF8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42d: 350d854b9886}}
  - name: E4M3
    given:
      a0: 0x415
      a1: 4
      memory: {0x415: 04d299642e6fb5}
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0xa3 -144
            0x15 -0.5
    run: |
      BSTART.TSTORE E4M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x415: a3f1996415b0}}
  - name: E5M2
    given:
      a0: 0x435
      a1: 4
      memory: {0x435: 7d58034f291483}
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan -16384
            0xae -40960
    run: |
      BSTART.TSTORE E5M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x436: f4034faef9}}
  - name: E3M2
    given:
      a0: 0x413
      a1: 4
      memory: {0x413: 36282e2a231601}
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            -20 -0.4375
            1.75 -0.125
    run: |
      BSTART.TSTORE E3M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x413: 3d272e2a0f22}}
  - name: E2M3
    given:
      a0: 0x435
      a1: 4
      memory: {0x435: 19282b0e1e3712}
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -2.25 6
            -0.5 1.875
    run: |
      BSTART.TSTORE E2M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x435: 311c2b0e240f}}
  - name: E2M1X2
    given:
      a0: 0x43d
      a1: 3
      memory: {0x43d: 4a8f5c73e6}
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            -2 2
            0.5 -6
    run: |
      BSTART.TSTORE E2M1X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x43d: 4c8f5cf1}}
  - name: E1M2X2
    given:
      a0: 0x40d
      a1: 3
      memory: {0x40d: cd8e716a45}
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            1.5 0.25
            1.75 -0.75
    run: |
      BSTART.TSTORE E1M2X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40d: 168e71b7}}
  - name: E8M0
    given:
      a0: 0x42b
      a1: 4
      memory: {0x42b: 1e37e83347d6ad}
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            1.7e38 2e-9
            1e-32 5e-10
    run: |
      BSTART.TSTORE E8M0
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42b: fe62e8331560}}
  - name: HiF4X2
    given:
      a0: 0x40b
      a1: 3
      memory: {0x40b: 29a4765f13}
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            -0.25 0.5
            0.25 -1.5
    run: |
      BSTART.TSTORE HiF4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40e: e1}}
  - name: S64
    given:
      a0: 0x538
      a1: 32
      memory: {0x538: d4ea8d867f29b007 0e7453b7c157fb7b 75bc92e076409506 917b5d76cb55e8d6 855926f17c3aaab8 7fac036ba56557e7 279cb35e386e3d75}
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0xb5cf9891f9719fd3 0xc383a931191c6db9
            0x8b8cd051082e1cac 0xdc214906def72cc3
    run: |
      BSTART.TSTORE S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x538: d39f71f99198cfb5 b96d1c1931a983c3, 0x558: ac1c2e0851d08c8b c32cf7de064921dc}}
  - name: S32
    given:
      a0: 0x46c
      a1: 16
      memory: {0x46c: 466303c2f08b040d 3d3964200f2e769d 96afe024f6a7118c b35b34c8}
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xe81c0147 0x55249d5f
            0x7763daf8 0x21e8fa17
    run: |
      BSTART.TSTORE S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x46c: 47011ce85f9d2455, 0x47c: f8da637717fae821}}
  - name: S16
    given:
      a0: 0x462
      a1: 8
      memory: {0x462: 164f4d479bf24198 b449a41c8a9e}
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -4746 4120
            -30542 12264
    run: |
      BSTART.TSTORE S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x462: 76ed18109bf24198 b288e82f}}
  - name: S8
    given:
      a0: 0x42d
      a1: 4
      memory: {0x42d: 15b3681703026e}
      tiles:
        T#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            9 -62
            98 -27
    run: |
      BSTART.TSTORE S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42d: 09c2681762e5}}
  - name: S4X2
    given:
      a0: 0x409
      a1: 3
      memory: {0x409: 5cf29e64db}
      tiles:
        T#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            -7 1
            6 -4
    run: |
      BSTART.TSTORE S4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x409: 19f29ec6}}
  - name: U64
    given:
      a0: 0x5d8
      a1: 32
      memory: {0x5d8: 5411465019c8c471 ec7246bdb07e57d2 991656a8ef3f84a4 72b386d511e6aa26 9e5e28db4377fbe9 9d377ae54d9960bc 734583090a53f082}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x9ae92150edb2a180 0x6d6a84b536f3efda
            0x44b3e7c2b28f41c4 0xbf03c3f61b5fb0ed
    run: |
      BSTART.TSTORE U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x5d8: 80a1b2ed5021e99a daeff336b5846a6d, 0x5f8: c4418fb2c2e7b344 edb05f1bf6c303bf}}
  - name: U32
    given:
      a0: 0x45c
      a1: 16
      memory: {0x45c: d6f83d893c431c99 c5a458219c9a41c9 b9092f84368311c5 2c4137ff}
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xbf2cbba2 0x87f41fed
            0x10cb6a6b 0x4897702a
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x45c: a2bb2cbfed1ff487, 0x46c: 6b6acb102a709748}}
  - name: U16
    given:
      a0: 0x47a
      a1: 8
      memory: {0x47a: d9a303b40557b9bb 873c16dca33d}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            36544 49917
            25197 11585
    expect: {memory: {0x47a: c08efdc20557b9bb 6d62412d}}
  - name: U8
    given:
      a0: 0x407
      a1: 4
      memory: {0x407: 0d4acb04992e16}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            23 17
            167 79
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x407: 1711cb04a74f}}
  - name: U4X2
    given:
      a0: 0x413
      a1: 3
      memory: {0x413: 5afe14829d}
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            6 5
            9 13
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x413: 56fe14d9}}
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x42e, a1: 8, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x42e: 306830d02a9cf743 ff178cbb980a}}
    expect: {memory: {0x42e: edb040a22a9cf743 a9fc2997}}
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x42e
      a1: 8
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
      memory: {0x3f0: a55a, 0x42e: 306830d02a9cf743 ff178cbb980a}
      tiles:
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    expect: {memory: {0x42e: edb040a22a9cf743 a9fc2997}}
- rule: It runs for any PEs that hold its sources
  given:
    a0: 0x40e
    a1: 8
    memory: {0x40e: 315b3774a36b}
    tiles:
      T#1: {dtype: U16, rows: [36977 56382]}
  expect: {memory: {0x40e: 71903edc}}
  cases:
  - name: mask 1000
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1000, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0100
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0100, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0010
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0010, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0001
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0001, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 1100
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1100, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 1110
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1110, <last>
      B.IOR a0, a1
      BSTOP
- rule: B.DATR sets no field that does not apply
  breaks: attributes-apply
  given: {a0: 0x42e, a1: 8, memory: {0x42e: 306830d02a9cf743 ff178cbb980a}}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR Max
    run: |
      BSTART.TSTORE U16
      B.DATR Max
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR Min
    run: |
      BSTART.TSTORE U16
      B.DATR Min
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR Null
    run: |
      BSTART.TSTORE U16
      B.DATR Null
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR dtype=U16
    run: |
      BSTART.TSTORE U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR NE
    run: |
      BSTART.TSTORE U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR RNE
    run: |
      BSTART.TSTORE U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.TSTORE U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.TSTORE U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
- rule: It binds just its own operands
  given: {a0: 0x42e, a1: 8, memory: {0x42e: 306830d02a9cf743 ff178cbb980a}}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: a destination
    breaks: destination-count
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1, ->a2
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111
      B.IOR a0, a1
      BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: T#1 unallocated
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42e: 306830d02a9cf743 ff178cbb980a}
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: T#1 with an undefined element
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42e: 306830d02a9cf743 ff178cbb980a}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            45293 41536
            64681 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-indexable
  cases:
  - name: T#1 narrower than a fractal
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42e: 306830d02a9cf743 ff178cbb980a}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: NZ
          rows: |
            45293 41536
            64681 38697
    expect: {fault: TileLegality}
- rule: A bundle for no PE does nothing, and checks nothing
  given:
    a0: 0x406
    a1: 8
    memory: {0x406: 55dc670db3ef6e58 3c99aee49be4}
    tiles:
      T#1:
        dtype: U16
        shape: [16, 4]
        rows: |
          24010 2939
          40960 58414
  run: |
    BSTART.TSTORE U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, mask=0000, <last>
    B.IOR a0, a1
    BSTOP
  expect: {}
  cases:
  - name: mask 0000
  - name: mask 0000 and an attribute that does not apply
    run: |
      BSTART.TSTORE U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and a dimension of zero
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>
      B.IOR a2
      BSTOP
  - name: mask 0000 and a source too many
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, N#1, mask=0000, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT T#1, mask=0000, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0000 and no source allocated
    given:
      tiles:
        T#1: none
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    given:
      a0: 0x406
      a1: 8
      memory: {0x406: 55dc670db3ef6e58 3c99aee49be4}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            24010 2939
            40960 58414
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>
      B.IOR a0, a1
      BSTOP
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1000, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x406: ca5d7b0bb3ef6e58 00a02e}}

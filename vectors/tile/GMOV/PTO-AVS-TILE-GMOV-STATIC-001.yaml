id: PTO-AVS-TILE-GMOV-STATIC-001
summary: GMOV takes the types, attributes and operands that it declares, and no others
instruction: GMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        11028 53867
        28320 61230
run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
cases:
- rule: It takes this type
  cases:
  - name: FP32
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0xe9e583a9
            0x4ad7f16b 0x9d9d51e0
    run: BSTART.GMOV FP32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0xe9e583a9
            0x4ad7f16b 0x9d9d51e0
  - name: TF32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x95ff6000
            0x27f04000 35.4375
    run: BSTART.GMOV TF32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x95ff6000
            0x27f04000 35.4375
  - name: HF32
    given:
      a0: 1
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan 0xe8fef000
            3.752e7 0x7efc4000
    run: BSTART.GMOV HF32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan 0xe8fef000
            3.752e7 0x7efc4000
  - name: FP16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -0.9287
            -0.101 37856
    run: BSTART.GMOV FP16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -0.9287
            -0.101 37856
  - name: BF16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan -4480
            0x814f 0xb666
    run: BSTART.GMOV BF16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan -4480
            0x814f 0xb666
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            -256 -384
            8e-6 0.21875
    run: BSTART.GMOV HiF8; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            -256 -384
            8e-6 0.21875
  - name: E4M3
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            -112 0.03125
            0x9a -36
    run: BSTART.GMOV E4M3; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            -112 0.03125
            0x9a -36
  - name: E5M2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan 384
            -1792 0xad
    run: BSTART.GMOV E5M2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan 384
            -1792 0xad
  - name: E3M2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            -0.3125 -1
            -2 1.25
    run: BSTART.GMOV E3M2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            -0.3125 -1
            -2 1.25
  - name: E2M3
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -7 -3
            5 -1.5
    run: BSTART.GMOV E2M3; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -7 -3
            5 -1.5
  - name: E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            1.5 3
            -6 4
    run: BSTART.GMOV E2M1X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            1.5 3
            -6 4
  - name: E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            0.75 0.5
            -0.5 1
    run: BSTART.GMOV E1M2X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            0.75 0.5
            -0.5 1
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            8e22 3e30
            9e-38 1e33
    run: BSTART.GMOV E8M0; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            8e22 3e30
            9e-38 1e33
  - name: HiF4X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            1.75 -1
            1 -0.75
    run: BSTART.GMOV HiF4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            1.75 -1
            1 -0.75
  - name: S32
    given:
      a0: 2
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x9dc61fef 0x5b05d1a9
            0x9a8c5aa4 0x2c2c96ab
    run: BSTART.GMOV S32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x9dc61fef 0x5b05d1a9
            0x9a8c5aa4 0x2c2c96ab
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            32407 -28038
            23342 -26164
    run: BSTART.GMOV S16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            32407 -28038
            23342 -26164
  - name: S8
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -124 -54
            77 82
    run: BSTART.GMOV S8; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -124 -54
            77 82
  - name: S4X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            4 -5
            -7 6
    run: BSTART.GMOV S4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            4 -5
            -7 6
  - name: U32
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xbe03299b 0x7a82bafd
            0x567e75c3 0x96912f7a
    run: BSTART.GMOV U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xbe03299b 0x7a82bafd
            0x567e75c3 0x96912f7a
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            32788 5219
            26141 41896
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            32788 5219
            26141 41896
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            120 157
            197 238
    run: BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            120 157
            197 238
  - name: U4X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            2 11
            4 5
    run: BSTART.GMOV U4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            2 11
            4 5
- rule: It takes no 64-bit type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64
    given:
      a0: 3
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            snan 0x783d219c32e59e83
            0x4f640bab04b68607 0xb6026d2d787b4554
    run: BSTART.GMOV FP64; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: S64
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x1173b35fd94e9206 0x6aded7a26bd6ce8d
            0x691b9bed39a82684 0xf681bbe6a8cdb12d
    run: BSTART.GMOV S64; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x3ac00a9259cf4321 0x51d2aff2fe1a4503
            0x9b5caec241532b7b 0xfa2eaa868ffdd2ee
    run: BSTART.GMOV U64; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 3, flags: invalid divide-by-zero overflow underflow inexact}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            11028 53867
            28320 61230
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 3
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
      memory: {0x3f0: a55a}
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
          rows: |
            11028 53867
            28320 61230
- rule: It runs for any PEs that hold its sources
  given:
    a0: 1
    tiles:
      T#1: {dtype: U16, rows: [14718 40350]}
  cases:
  - name: mask 1000
    run: BSTART.GMOV U16; B.IOT T#1, mask=1000, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [14718 40350]}
  - name: mask 0100
    run: BSTART.GMOV U16; B.IOT T#1, mask=0100, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0100, rows: [14718 40350]}
  - name: mask 0010
    run: BSTART.GMOV U16; B.IOT T#1, mask=0010, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0010, rows: [14718 40350]}
  - name: mask 0001
    run: BSTART.GMOV U16; B.IOT T#1, mask=0001, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [14718 40350]}
  - name: mask 1100
    run: BSTART.GMOV U16; B.IOT T#1, mask=1100, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1100, rows: [14718 40350]}
  - name: mask 1110
    run: BSTART.GMOV U16; B.IOT T#1, mask=1110, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1110, rows: [14718 40350]}
- rule: B.DATR sets no field that does not apply
  given: {a0: 3}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR Max
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR Max; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR Min
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR Min; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR Null
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR Null; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: BSTART.GMOV U16; B.DATR ND2M16, Zero; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR U16, Zero; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR Zero, NE; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR Zero, RNE; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR Zero, sat; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: BSTART.GMOV U16; B.DATR Zero, canonicalize; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
- rule: It binds just its own operands
  given: {a0: 3}
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: BSTART.GMOV U16; B.IOT T#1, T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: no destination
    breaks: destination-count
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>; B.IOR a0; BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0, a2; BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0, ->a2; BSTOP
  - name: a source too few
    breaks: source-count
    run: BSTART.GMOV U16; B.IOT mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, ->N<128B>; B.IOR a0; BSTOP
  - name: a Shared source
    breaks: no-shared-binding
    given:
      tiles:
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            39140 38474 52081
            31566 42000 9671
    run: BSTART.GMOV U16; B.IOS S1, mask=1111; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: one operand to a B.IOT
    breaks: bindings-packed
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: T#1 unallocated
    given:
      a0: 3
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: T#1 with an undefined element
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            11028 53867
            28320 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-indexable
  cases:
  - name: T#1 narrower than a fractal
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: NZ
          rows: |
            11028 53867
            28320 61230
    expect: {fault: TileLegality}
- rule: The values of a FP32 bundle have that very type
  breaks: source-type
  run: BSTART.GMOV FP32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: TF32 for FP32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: HF32 for FP32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: S32 for FP32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
  - name: U32 for FP32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a TF32 bundle have that very type
  breaks: source-type
  given: {a0: 2}
  run: BSTART.GMOV TF32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for TF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: HF32 for TF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: S32 for TF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
  - name: U32 for TF32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a HF32 bundle have that very type
  breaks: source-type
  given: {a0: 2}
  run: BSTART.GMOV HF32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for HF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: TF32 for HF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: S32 for HF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
  - name: U32 for HF32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a FP16 bundle have that very type
  breaks: source-type
  run: BSTART.GMOV FP16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: BF16 for FP16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
  - name: S16 for FP16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
  - name: U16 for FP16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
- rule: The values of a BF16 bundle have that very type
  breaks: source-type
  given: {a0: 1}
  run: BSTART.GMOV BF16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for BF16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
  - name: S16 for BF16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
  - name: U16 for BF16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
- rule: The values of a HiF8 bundle have that very type
  breaks: source-type
  given: {a0: 3}
  run: BSTART.GMOV HiF8; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E4M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for HiF8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for HiF8
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for HiF8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E4M3 bundle have that very type
  breaks: source-type
  given: {a0: 2}
  run: BSTART.GMOV E4M3; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E4M3
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E5M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E4M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E4M3
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E4M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E5M2 bundle have that very type
  breaks: source-type
  given: {a0: 1}
  run: BSTART.GMOV E5M2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E5M2
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E3M2 for E5M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E5M2
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E5M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E3M2 bundle have that very type
  breaks: source-type
  run: BSTART.GMOV E3M2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E3M2
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E3M2
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E3M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E2M3 for E3M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E3M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E3M2
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E3M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E2M3 bundle have that very type
  breaks: source-type
  run: BSTART.GMOV E2M3; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E2M3
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E2M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E8M0 for E2M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E2M3
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E2M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E2M1X2 bundle have that very type
  breaks: source-type
  given: {a0: 1}
  run: BSTART.GMOV E2M1X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E1M2X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: HiF4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: S4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
  - name: U4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a E1M2X2 bundle have that very type
  breaks: source-type
  given: {a0: 1}
  run: BSTART.GMOV E1M2X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: HiF4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: S4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
  - name: U4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a E8M0 bundle have that very type
  breaks: source-type
  given: {a0: 2}
  run: BSTART.GMOV E8M0; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E8M0
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: S8 for E8M0
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E8M0
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a HiF4X2 bundle have that very type
  breaks: source-type
  given: {a0: 2}
  run: BSTART.GMOV HiF4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: E1M2X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: S4X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
  - name: U4X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a S32 bundle have that very type
  breaks: source-type
  given: {a0: 1}
  run: BSTART.GMOV S32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for S32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: TF32 for S32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: HF32 for S32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: U32 for S32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a S16 bundle have that very type
  breaks: source-type
  run: BSTART.GMOV S16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for S16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
  - name: BF16 for S16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
  - name: U16 for S16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
- rule: The values of a S8 bundle have that very type
  breaks: source-type
  run: BSTART.GMOV S8; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for S8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for S8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for S8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for S8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for S8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for S8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: U8 for S8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a S4X2 bundle have that very type
  breaks: source-type
  given: {a0: 1}
  run: BSTART.GMOV S4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for S4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: E1M2X2 for S4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: HiF4X2 for S4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: U4X2 for S4X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a U32 bundle have that very type
  breaks: source-type
  given: {a0: 2}
  run: BSTART.GMOV U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for U32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: TF32 for U32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: HF32 for U32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: S32 for U32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
- rule: The values of a U16 bundle have that very type
  breaks: source-type
  given: {a0: 3}
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for U16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
  - name: BF16 for U16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
  - name: S16 for U16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
- rule: The values of a U8 bundle have that very type
  breaks: source-type
  given: {a0: 3}
  run: BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for U8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for U8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for U8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for U8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for U8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for U8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for U8
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
- rule: The values of a U4X2 bundle have that very type
  breaks: source-type
  run: BSTART.GMOV U4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for U4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: E1M2X2 for U4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: HiF4X2 for U4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: S4X2 for U4X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 3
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
  given: {a0: 3}
  cases:
  - name: just enough tile capacity
    given: {tile_capacity: 1024}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            11028 53867
            28320 61230
  - name: a cell too little
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}

id: PTO-AVS-TILE-TPREFETCH-STATIC-001
summary: TPREFETCH takes the types, attributes and operands that it declares, and no others
instruction: TPREFETCH
origin: avs fill, with the model's results
given: {a1: 8}
run: |
  BSTART.TPREFETCH U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOR a0, a1
  BSTOP
cases:
- rule: It takes this type
  expect: {}
  cases:
  - name: FP32
    given: {a0: 0x428}
    run: |
      BSTART.TPREFETCH FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: TF32
    given: {a0: 0x4a8}
    run: |
      BSTART.TPREFETCH TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: HF32
    given: {a0: 0x440}
    run: |
      BSTART.TPREFETCH HF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: FP16
    given: {a0: 0x410}
    run: |
      BSTART.TPREFETCH FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: BF16
    given: {a0: 0x4a8}
    run: |
      BSTART.TPREFETCH BF16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: HiF8
    given: {a0: 0x490}
    run: |
      BSTART.TPREFETCH HiF8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: E4M3
    given: {a0: 0x460}
    run: |
      BSTART.TPREFETCH E4M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: E5M2
    given: {a0: 0x480}
    run: |
      BSTART.TPREFETCH E5M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: E3M2
    given: {a0: 0x400}
    run: |
      BSTART.TPREFETCH E3M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: E2M3
    given: {a0: 0x438}
    run: |
      BSTART.TPREFETCH E2M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: E2M1X2
    given: {a0: 0x410}
    run: |
      BSTART.TPREFETCH E2M1X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: E1M2X2
    given: {a0: 0x498}
    run: |
      BSTART.TPREFETCH E1M2X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: E8M0
    given: {a0: 0x4d8}
    run: |
      BSTART.TPREFETCH E8M0
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: HiF4X2
    given: {a0: 0x4a8}
    run: |
      BSTART.TPREFETCH HiF4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: S32
    given: {a0: 0x490}
    run: |
      BSTART.TPREFETCH S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: S16
    given: {a0: 0x4d8}
    run: |
      BSTART.TPREFETCH S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: S8
    given: {a0: 0x4b0}
    run: |
      BSTART.TPREFETCH S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: S4X2
    given: {a0: 0x4b0}
    run: |
      BSTART.TPREFETCH S4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: U32
    given: {a0: 0x498}
    run: |
      BSTART.TPREFETCH U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: U16
    given: {a0: 0x418}
  - name: U8
    given: {a0: 0x4b8}
    run: |
      BSTART.TPREFETCH U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: U4X2
    given: {a0: 0x450}
    run: |
      BSTART.TPREFETCH U4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
- rule: It takes no 64-bit type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64
    given: {a0: 0x4d0}
    run: |
      BSTART.TPREFETCH FP64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: S64
    given: {a0: 0x4b0}
    run: |
      BSTART.TPREFETCH S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: U64
    given: {a0: 0x4d0}
    run: |
      BSTART.TPREFETCH U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x430, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {}
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x430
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
    expect: {}
- rule: B.DATR sets no field that does not apply
  given: {a0: 0x430}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR Max
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR Max
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR Min
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR Min
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR Null
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR Null
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: |
      BSTART.TPREFETCH U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: |
      BSTART.TPREFETCH U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
- rule: It binds just its own operands
  given: {a0: 0x430}
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            52351 27859 39589
            17708 54602 30965
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: a destination
    breaks: destination-count
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1, ->a2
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
            1342 27914 61295
            4468 59637 63907
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S1, mask=1111
      B.IOR a0, a1
      BSTOP

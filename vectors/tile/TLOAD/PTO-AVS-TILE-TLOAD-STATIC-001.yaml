id: PTO-AVS-TILE-TLOAD-STATIC-001
summary: TLOAD takes the types, attributes and operands that it declares, and no others
instruction: TLOAD
origin: avs fill, with the model's results
given: {a0: 0x462, a1: 8, memory: {0x462: 57ff416a5f9eead4 b6cf3965e741}}
run: |
  BSTART.TLOAD U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT mask=1111, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
cases:
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {flags: invalid divide-by-zero overflow underflow inexact}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            65367 27201
            53174 25913
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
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
            65367 27201
            53174 25913
- rule: B.DATR sets no field that does not apply
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR Max
    run: |
      BSTART.TLOAD U16
      B.DATR Max
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR Min
    run: |
      BSTART.TLOAD U16
      B.DATR Min
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR Null
    run: |
      BSTART.TLOAD U16
      B.DATR Null
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR dtype=U16
    run: |
      BSTART.TLOAD U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR NE
    run: |
      BSTART.TLOAD U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR RNE
    run: |
      BSTART.TLOAD U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.TLOAD U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.TLOAD U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: It binds just its own operands
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            55423 37496 10717
            20318 15490 15580
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: no destination
    breaks: destination-count
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1, ->a2
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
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
  cases:
  - name: just enough tile capacity
    given: {tile_capacity: 512}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            65367 27201
            53174 25913
  - name: a cell too little
    breaks: core-has-capacity
    given: {tile_capacity: 384}
    expect: {fault: TileAllocation}

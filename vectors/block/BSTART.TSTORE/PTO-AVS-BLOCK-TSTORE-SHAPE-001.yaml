id: PTO-AVS-BLOCK-TSTORE-SHAPE-001
summary: A Shared TSTORE needs a shape that its source can have
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
run: |
  BSTART.TSTORE U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 16, ->LB2
  B.IOS S37, mask=1111
  B.IOR a0, a1
  BSTOP
cases:
- rule: The shape in which an unallocated register is read must fit some capacity
  given: {memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}}
  expect: {fault: TileLegality}
  cases:
  - name: 512 KiB
    breaks: shared-dimensions-fit
    given: {a0: 0x400, a1: 8}
    run: |
      BSTART.TSTORE U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0x8000, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
  - name: 65,535 rows
    breaks: shared-dimensions-fit
    given: {a0: 0x43a}
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0xffff, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
  - name: three columns
    breaks: shared-dimensions-fit
    given: {a0: 0x43a, a1: 8}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 3, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
  - name: more valid columns than physical
    breaks: shared-dimensions-fit
    given: {a0: 0x43a, a1: 8}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
  - name: LB1 zero
    breaks: dimensions-nonzero
    given: {a0: 0x43a, a1: 8}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 0, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
- rule: An allocated register is read in its own type, layout and columns, and within its valid region
  given: {a1: 8}
  cases:
  - name: a register with another type
    breaks: shared-source-type
    given:
      a0: 0x43a
      memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}
      tiles:
        S37:
          dtype: S16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            -24984 415
            -24954 -2090
            -31621 -5998
            -8295 9951
    expect: {fault: TileLegality}
  - name: a register with another layout
    breaks: shared-source-layout
    given:
      a0: 0x43a
      memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          layout: ColumnMajor
          initialized: 1111
          published: false
          rows: |
            40023 43799
            21990 30028
            22093 8388
            52870 1662
    expect: {fault: TileLegality}
  - name: a register with other physical columns
    breaks: shared-source-shape
    given:
      a0: 0x43a
      memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}
      tiles:
        S37:
          dtype: U16
          shape: [8, 8]
          initialized: 1111
          published: false
          rows: |
            37069 33771
            58965 54997
            42307 27118
            22548 34813
    expect: {fault: TileLegality}
  - name: a register with a valid row fewer
    breaks: shared-source-region
    given:
      a0: 0x43a
      memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            38895 62532
            3217 31628
            26265 58275
    expect: {fault: TileLegality}
  - name: a register with a valid column fewer
    breaks: shared-source-region
    given:
      a0: 0x43a
      memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            37305
            63321
            29150
            36225
    expect: {fault: TileLegality}
  - name: the quarters of a larger register
    given:
      a0: 0x466
      memory: {0x466: 2c69611f4b68feef ff1647a4bec8179b 114a8791d2dd9300 458fa75e21ab}
      tiles:
        S37:
          dtype: U16
          shape: [8, 16]
          initialized: 1111
          published: true
          rows: |
            4123 30586
            41894 9450
            52357 35927
            32379 10790
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0100
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x476: 85cc578cd2dd9300 7b7e262a}}
  - name: a smaller region
    given:
      a0: 0x43a
      memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            8520 31021
            31198 29732
            14515 34606
            30759 46426
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x43a: 4821ff3d9d0fdd90 de79cb62b5100d3f b338}}
- rule: An allocated register is read in its own type, layout and columns, and within its valid region
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      a0: 0x43a
      a1: 8
      memory: {0x43a: 4561ff3d9d0fdd90 0fe8cb62b5100d3f 63f92e7f25cb533d 7df59b9c9e1a}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            8520 31021
            31198 29732
            14515 34606
            30759 46426
    run: BSTART.TSTORE U16; B.IOS S37, mask=1111; B.IOR a0, a1; BSTOP
    expect: {memory: {0x43a: 48212d799d0fdd90 de792474b5100d3f b3382e8725cb533d 27785ab5}}

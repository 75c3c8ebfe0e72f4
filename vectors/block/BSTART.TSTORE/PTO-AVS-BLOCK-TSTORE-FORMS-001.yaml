id: PTO-AVS-BLOCK-TSTORE-FORMS-001
summary: The two selectors of TSTORE take their own kinds of source
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given:
  tiles:
    S37:
      dtype: U16
      shape: [4, 16]
      initialized: 1111
      published: true
      rows: |
        32905 39170
        29860 25699
        64540 26124
        19853 64085
run: |
  BSTART.TSTORE U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 16, ->LB2
  B.IOS S37, mask=1111
  B.IOR a0, a1
  BSTOP
cases:
- rule: Selector 1 stores a local or a Shared tile, and selector 14 a Shared one
  cases:
  - name: selector 1, local
    given:
      a0: 0x432
      a1: 8
      memory: {0x432: f40cf2ea0eabe1e6 8a7025b255ce7546 440e7273386c4cf4 a243247e4f21}
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            52057 50883
            45400 17774
            30891 6803
            15004 57231
        S37: none
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x432: 59cbc3c60eabe1e6 58b16e4555ce7546 ab78931a386c4cf4 9c3a8fdf}}
  - name: selector 1, Shared
    given: {a0: 0x46a, a1: 8, memory: {0x46a: 9303c498a1154493 01a74362aa3e825d 6c2399f7db031460 374087b9423b}}
    expect: {memory: {0x46a: 89800299a1154493 a4746364aa3e825d 1cfc0c66db031460 8d4d55fa}}
  - name: selector 14, Shared
    given: {a0: 0x46a, a1: 8, memory: {0x46a: 9303c498a1154493 01a74362aa3e825d 6c2399f7db031460 374087b9423b}}
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x46a: 89800299a1154493 a4746364aa3e825d 1cfc0c66db031460 8d4d55fa}}
  - name: selector 1, unpublished
    given:
      a0: 0x46a
      a1: 8
      memory: {0x46a: 9303c498a1154493 01a74362aa3e825d 6c2399f7db031460 374087b9423b}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            54166 50720
            19230 58965
            4143 7669
            30921 13540
    expect: {memory: {0x46a: 96d320c6a1154493 1e4b55e6aa3e825d 2f10f51ddb031460 c978e434}}
  - name: selector 14, FP32
    given:
      a0: 0x45c
      a1: 16
      memory: {0x45c: 0100807fb77ab343 a6264177c8f0c830 128cfd41f00d3479 37089dd48e4684c9 37704ca35dd48099 58d6b4402909f7d4 751a28d9956e98d7 75fee6d2}
      tiles:
        S37:
          dtype: FP32
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            snan 0xe0c6f4ac
            0xb4709cd7 0x6bae8de4
            0x3a33c164 0x2e3b6cff
            0xc06063fe 0x8e173860
    run: |
      BSTART.TSTORE.SPART FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOS S37, mask=1100
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x460: acf4c6e0, 0x46c: d79c70b4e48dae6b}}
  - name: selector 1, four-bit
    given:
      a0: 0x427
      a1: 4
      memory: {0x427: c8341e2f6945b7e1 f3a9d618b427ac}
      tiles:
        S37:
          dtype: U4X2
          shape: [4, 64]
          initialized: 1111
          published: true
          rows: |
            11 15 7
            9 2 13
            10 8 5
            6 15 14
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x427: fb371e2f294db7e1 8aa5d618f62e}}
  - name: selector 1, no B.IOR
    given:
      a0: 0x400
      a1: 64
      memory: {0x0: 37a4cc195a14232c 1db82969e842df05}
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            47111 38614 25077
            38564 27214 43572
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x0: 07b8d696f561232c a4964e6a34aa}}
- rule: A store has one source
  given: {a1: 8}
  expect: {fault: TileLegality}
  cases:
  - name: selector 14, local
    breaks: one-shared-tile
    given:
      a0: 0x432
      memory: {0x432: f40cf2ea0eabe1e6 8a7025b255ce7546 440e7273386c4cf4 a243247e4f21}
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            52057 50883
            45400 17774
            30891 6803
            15004 57231
        S37: none
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: a local and a Shared source
    breaks: shared-store-no-iot
    given:
      a0: 0x46a
      memory: {0x46a: 9303c498a1154493 01a74362aa3e825d 6c2399f7db031460 374087b9423b}
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            52057 50883
            45400 17774
            30891 6803
            15004 57231
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: two Shared sources
    breaks: one-shared-tile
    given: {a0: 0x46a, memory: {0x46a: 9303c498a1154493 01a74362aa3e825d 6c2399f7db031460 374087b9423b}}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOS S1, mask=1111
      B.IOR a0, a1
      BSTOP
- rule: The B.IOR of a Shared store names a base and a stride
  breaks: shared-no-spare-gpr
  given: {a0: 0x46a, a1: 8, memory: {0x46a: 9303c498a1154493 01a74362aa3e825d 6c2399f7db031460 374087b9423b}}
  expect: {fault: BundleControl}
  cases:
  - name: a third GPR
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1, a2
      BSTOP
  - name: a destination GPR
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1, ->a2
      BSTOP

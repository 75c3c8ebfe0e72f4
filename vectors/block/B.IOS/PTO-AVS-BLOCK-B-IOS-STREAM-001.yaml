id: PTO-AVS-BLOCK-B-IOS-STREAM-001
summary: A header records up to four Shared registers, for its own bundle alone
instruction: B.IOS
origin: avs fill, with the model's results
given:
  a1: 10
  tiles:
    S37:
      dtype: U16
      initialized: 1111
      published: true
      rows: |
        16411 6294 21535
        55495 14495 27138
cases:
- rule: Up to four registers are recorded, so it is the commit that finds too many for a store
  given: {a0: 0x40e, memory: {0x40e: 770a3c9b1df1a706 14f4126de1533aa2 a33b}}
  cases:
  - name: one register
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40e: 1b4096181f54a706 14f4c7d89f38026a}}
  - name: 2 registers
    breaks: one-shared-tile
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOS S165, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
  - name: 3 registers
    breaks: one-shared-tile
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOS S165, mask=1111
      B.IOS S101, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
  - name: 4 registers
    breaks: one-shared-tile
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1111
      B.IOS S165, mask=1111
      B.IOS S101, mask=1111
      B.IOS S38, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
- rule: Each bundle starts with an empty stream
  cases:
  - name: the same register in the next bundle
    given:
      a0: 0x800
      a2: 0x45a
      memory: {0x45a: 622ca9ba6c47669d 804265d5a0a26671 da23}
      tiles:
        S37: none
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1100, ->S37<128B>
      B.IOR a2, a1
      BSTOP
      BSTART.TSTORE.SPART U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=1000
      B.IOR a0, a1
      BSTOP
    expect:
      memory: {0x800: 622ca9ba6c470000 000065d5a0a26671}
      tiles:
        S37:
          dtype: U16
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            11362 47785 18284
            54629 41632 29030

id: PTO-AVS-BLOCK-B-IOS-SIZECODE-012-001
summary: The sizes of B.IOS end at code 12
instruction: B.IOS
origin: avs fill, with the model's results
cases:
- rule: Size code 12 is the last, and 13 to 15 are reserved whatever the mask
  tags: [tile-capacity]
  cases:
  - name: size code 12
    given: {a0: 0x4f8, a1: 24, memory: {0x4f8: fc1e4db40f8477a6 dc8262853a606271}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0001, ->S37<256KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [8192, 4], pe_mask: 0001, rows: [_], initialized: 0001, published: true}
- rule: Size code 12 is the last, and 13 to 15 are reserved whatever the mask
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: size code 13, mask 1000
    run: BSTART.TLOAD U8; 0x00169213
  - name: size code 13, mask 0000
    run: BSTART.TLOAD U8; 0x00169013
  - name: size code 14, mask 1000
    run: BSTART.TLOAD U8; 0x00171213
  - name: size code 14, mask 0000
    run: BSTART.TLOAD U8; 0x00171013
  - name: size code 15, mask 1000
    run: BSTART.TLOAD U8; 0x00179213
  - name: size code 15, mask 0000
    run: BSTART.TLOAD U8; 0x00179013

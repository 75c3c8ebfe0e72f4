id: PTO-AVS-BLOCK-B-IOS-ENCODING-002
summary: B.IOS names an absolute register, as a source or a destination
instruction: B.IOS
origin: avs fill, with the model's results
given:
  a0: 0x456
  a1: 8
  tiles:
    S0: {dtype: U16, rows: [58510 18846], initialized: 1111, published: true}
    S63: {dtype: U16, rows: [61924 21536], initialized: 1111, published: true}
    S64: {dtype: U16, rows: [62082 61929], initialized: 1111, published: true}
    S255: {dtype: U16, rows: [63872 35617], initialized: 1111, published: true}
cases:
- rule: A B.IOS names its register absolutely, as a source or as a destination
  cases:
  - name: S0 as a source
    given: {memory: {0x456: ac6a39d31d21}}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS S0, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x456: 8ee49e49}}
  - name: S63 as a source
    given: {memory: {0x456: ac6a39d31d21}}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS S63, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x456: e4f12054}}
  - name: S64 as a source
    given: {memory: {0x456: ac6a39d31d21}}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS S64, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x456: 82f2e9f1}}
  - name: S255 as a source
    given: {memory: {0x456: ac6a39d31d21}}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS S255, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x456: 80f9218b}}
  - name: S0 as a destination
    given: {memory: {0x456: 5b504267072f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S0<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S0: {dtype: U16, rows: [20571 26434], initialized: 1111, published: true}
  - name: S1 as a destination
    given: {memory: {0x456: 5b504267072f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S1<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S1: {dtype: U16, rows: [20571 26434], initialized: 1111, published: true}
  - name: S255 as a destination
    given: {memory: {0x456: 5b504267072f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S255<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S255: {dtype: U16, rows: [20571 26434], initialized: 1111, published: true}
- rule: Size code 0 makes it a source, and any other a destination
  breaks: ios-size-marks-destination
  expect: {fault: TileLegality}
  cases:
  - name: a source in a load
    given: {memory: {0x456: 5b504267072f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS S0, mask=1111
      B.IOR a0, a1
      BSTOP
  - name: a destination in a store
    given: {memory: {0x456: ac6a39d31d21}}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S0<128B>
      B.IOR a0, a1
      BSTOP
- rule: A wrong fixed bit is illegal even where the mask is zero or no bundle is open
  breaks: word-decodes
  given: {memory: {0x456: ac6a39d31d21}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 28 and mask 0000
    run: BSTART.TLOAD U8; 0x10001013
  - name: bit 19 outside a bundle
    run: 0x00081e13

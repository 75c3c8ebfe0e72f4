id: PTO-AVS-BLOCK-B-IOS-MASK-CONSISTENCY-001
summary: B.IOS and B.IOT agree on one mask
instruction: B.IOS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [4, 16]
      rows: |
        1259 26227
        8924 61227
        13304 42511
        9019 18904
cases:
- rule: Every binding that is for any PE has the same mask
  cases:
  - name: the same mask
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1100, ->S37<128B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1100
          initialized: 1100
          published: false
          rows: |
            1259 26227
            8924 61227
            _ _
            _ _
  - name: a narrower B.IOS before B.IOT
    breaks: shared-move-masks-agree
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1100, ->S37<128B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: a wider B.IOS before B.IOT
    breaks: shared-move-masks-agree
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            63612 55030
            47856 37551
            229 1063
            1631 16040
        T#1: none
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1110, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: mask 1000 after a B.IOT of 1100
    breaks: iot-masks-agree
    run: BSTART.TMOV.L2S.INSERT U16; B.IOT T#1, mask=1100, <last>; B.IOS mask=1000, ->S37<128B>
    expect: {fault: TileLegality}
  - name: mask 1111 after a B.IOT of 1100
    breaks: iot-masks-agree
    run: BSTART.TMOV.L2S.INSERT U16; B.IOT T#1, mask=1100, <last>; B.IOS mask=1111, ->S37<128B>
    expect: {fault: TileLegality}
  - name: mask 1000 after a B.IOS of 1100
    breaks: ios-masks-agree
    run: BSTART.TMOV.L2S.INSERT U16; B.IOS S1, mask=1100; B.IOS mask=1000, ->S37<128B>
    expect: {fault: TileLegality}
  - name: mask 1111 after a B.IOS of 1100
    breaks: ios-masks-agree
    run: BSTART.TMOV.L2S.INSERT U16; B.IOS S1, mask=1100; B.IOS mask=1111, ->S37<128B>
    expect: {fault: TileLegality}
- rule: The mask is checked first
  breaks: ios-masks-agree
  cases:
  - name: another mask and the same register
    given:
      tiles:
        T#1: none
    run: BSTART.TLOAD U8; B.IOS S1, mask=1100; B.IOS S1, mask=1000
    expect: {fault: TileLegality}

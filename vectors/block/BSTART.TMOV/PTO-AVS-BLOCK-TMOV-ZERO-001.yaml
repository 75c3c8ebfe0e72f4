id: PTO-AVS-BLOCK-TMOV-ZERO-001
summary: TMOV for no PE does nothing
instruction: BSTART.TMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        40015 39002
        31824 43511
run: |
  BSTART.TMOV U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=0000, <last>, ->N<128B>
  BSTOP
cases:
- rule: A bundle for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
  - name: mask 0000 and an attribute that does not apply
    run: |
      BSTART.TMOV U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: mask 0000 and a dimension of zero
    run: |
      BSTART.TMOV U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a2
      BSTOP
  - name: mask 0000 and a source too many
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, N#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: mask 0000 and no source allocated
    given:
      tiles:
        T#1: none
  - name: mask 0000 in INSERT
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            44737 11919 33531
            5551 65059 61518
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT T#1, mask=0000, <last>
      BSTOP
  - name: mask 0000 in PUBLISH
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            48546 35503 58510
            65044 28855 44616
    run: |
      BSTART.TMOV.L2S.PUBLISH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0000, ->S37<128B>
      B.IOT T#1, mask=0000, <last>
      BSTOP
  - name: mask 0000 in BROADCAST
    given:
      tiles:
        S37:
          dtype: U16
          pad: 5
          initialized: 1111
          published: true
          rows: |
            2823 19874 10950
            52042 37967 25622
        T#1: none
    run: |
      BSTART.TMOV.S2L.BROADCAST U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=0000
      B.IOT mask=0000, <last>, ->N<128B>
      BSTOP
  - name: mask 0000 in EXTRACT
    given:
      tiles:
        S37:
          dtype: U16
          pad: 5
          initialized: 1111
          published: true
          rows: |
            23743 49829 43121
            49199 2707 16704
        T#1: none
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S37, mask=0000
      B.IOT mask=0000, <last>, ->N<128B>
      BSTOP
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      BSTOP
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          rows: |
            40015 39002
            31824 43511

id: PTO-AVS-BLOCK-GMOV-ZERO-001
summary: GMOV for no PE does nothing
instruction: BSTART.GMOV
origin: avs fill, with the model's results
given:
  a0: 3
  tiles:
    T#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        37187 64518
        47742 23419
run: BSTART.GMOV U16; B.IOT T#1, mask=0000, <last>, ->N<128B>; B.IOR a0; BSTOP
cases:
- rule: A bundle for no PE does nothing, and checks nothing
  expect: {}
  cases:
  - name: mask 0000
  - name: mask 0000 and an attribute that does not apply
    run: BSTART.GMOV U16; B.DATR Zero, sat; B.IOT T#1, mask=0000, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: mask 0000 and a dimension of zero
    run: BSTART.GMOV U16; B.DIM zero, 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: mask 0000 and a GPR that would fault
    given: {a2: -3}
    run: BSTART.GMOV U16; B.IOT T#1, mask=0000, <last>, ->N<128B>; B.IOR a2; BSTOP
  - name: mask 0000 and a source too many
    run: BSTART.GMOV U16; B.IOT T#1, N#1, mask=0000, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: mask 0000 and a Shared tile
    run: |
      BSTART.GMOV U16
      B.IOS mask=0000, ->S37<128B>
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: mask 0000 and no source allocated
    given:
      tiles:
        T#1: none
- rule: A zero mask cancels only its own bundle
  cases:
  - name: the next bundle runs
    run: |
      BSTART.GMOV U16
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
      BSTART.GMOV U16
      B.IOT T#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          rows: |
            37187 64518
            47742 23419

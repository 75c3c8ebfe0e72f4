id: PTO-AVS-BLOCK-B-IOS-PLACEMENT-001
summary: B.IOS stands only in a header
instruction: B.IOS
origin: avs fill, with the model's results
given: {a0: 0x46e, a1: 10, memory: {0x46e: bca01cd5d5b75e0e 3b91e7b38c4e4816 ad73}}
cases:
- rule: A B.IOS for any PE stands in the header of an open bundle
  cases:
  - name: first in the header
    run: |
      BSTART.TLOAD U16
      B.IOS mask=1111, ->S37<128B>
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            41148 54556 47061
            46055 20108 5704
  - name: last in the header
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            41148 54556 47061
            46055 20108 5704
  - name: a source with no bundle open
    breaks: header-in-bundle
    run: B.IOS S1, mask=1111
    expect: {fault: BundleControl}
  - name: a destination with no bundle open
    breaks: header-in-bundle
    run: B.IOS mask=1111, ->S37<128B>
    expect: {fault: BundleControl}
  - name: after the stop
    breaks: header-in-bundle
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
      B.IOS S1, mask=1111
    expect:
      fault: BundleControl
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            41148 54556 47061
            46055 20108 5704
- rule: A B.IOS for any PE stands in the header of an open bundle
  tags: [version-specific]
  breaks: header-before-body
  cases:
  - name: in the body
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      csel a0, a1, a2, ->a3
      B.IOS mask=1111, ->S37<128B>
    expect: {fault: BundleControl, a3: 10}

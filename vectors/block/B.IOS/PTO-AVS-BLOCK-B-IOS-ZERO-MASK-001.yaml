id: PTO-AVS-BLOCK-B-IOS-ZERO-MASK-001
summary: A B.IOS for no PE binds nothing
instruction: B.IOS
origin: avs fill, with the model's results
rule: A B.IOS for no PE is legal anywhere, and binds nothing
given: {a0: 0x40e, a1: 10, memory: {0x40e: fa610ee8c4e76d18 f1a0ffbe0030ad3b 10ec}}
cases:
- name: with no bundle open
  run: B.IOS mask=0000, ->S37<128B>; B.IOS S1, mask=0000
  expect: {}
- name: the only binding
  run: |
    BSTART.TLOAD U16
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=0000, ->S37<128B>
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: the only binding, of a size that cannot fit
  run: |
    BSTART.TLOAD U16
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=0000, ->S37<256KB>
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: the same register before and after a real one
  run: |
    BSTART.TLOAD U16
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=0000, ->S37<128B>
    B.IOS mask=1111, ->S37<128B>
    B.IOS mask=0000, ->S37<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      S37:
        dtype: U16
        initialized: 1111
        published: true
        rows: |
          25082 59406 59332
          48895 12288 15277
- name: five before a real one
  run: |
    BSTART.TLOAD U16
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=0000, ->S0<128B>
    B.IOS mask=0000, ->S1<128B>
    B.IOS mask=0000, ->S2<128B>
    B.IOS mask=0000, ->S3<128B>
    B.IOS mask=0000, ->S4<128B>
    B.IOS mask=1111, ->S37<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      S37:
        dtype: U16
        initialized: 1111
        published: true
        rows: |
          25082 59406 59332
          48895 12288 15277
- name: beside a local destination
  run: |
    BSTART.TLOAD U16
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=0000, ->S37<128B>
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U16
        rows: |
          25082 59406 59332
          48895 12288 15277

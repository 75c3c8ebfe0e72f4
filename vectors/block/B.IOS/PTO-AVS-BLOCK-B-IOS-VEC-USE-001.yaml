id: PTO-AVS-BLOCK-B-IOS-VEC-USE-001
summary: A VEC bundle with a Shared binding is rejected
instruction: B.IOS
origin: avs fill, with the model's results
rule: A VEC operation rejects a Shared binding, and does not ignore it
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        0xbb15bb63 0xaa3cde08 0xbbeb71b3
        0xcc6167a1 0x0a649462 0xb8f73545
    U#1:
      dtype: U32
      rows: |
        0x8c2f332e 0x8282b18b 0x82f0dfa1
        0xb83699e8 0xab66d5ac 0x9f35666f
    S1:
      dtype: U32
      initialized: 1111
      published: true
      rows: |
        0x8c2f332e 0x8282b18b 0x82f0dfa1
        0xb83699e8 0xab66d5ac 0x9f35666f
cases:
- name: no B.IOS
  run: |
    BSTART.VEC TXOR, U32
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U32
        rows: |
          0x373a884d 0x28be6f83 0x391bae12
          0x7457fe49 0xa10241ce 0x27c2532a
- name: a B.IOS for no PE
  run: |
    BSTART.VEC TXOR, U32
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS S1, mask=0000
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U32
        rows: |
          0x373a884d 0x28be6f83 0x391bae12
          0x7457fe49 0xa10241ce 0x27c2532a
- name: a surplus source
  breaks: no-shared-binding
  run: |
    BSTART.VEC TXOR, U32
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS S1, mask=1111
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: a surplus destination
  breaks: no-shared-binding
  run: |
    BSTART.VEC TXOR, U32
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=1111, ->S2<128B>
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: a source in place of a local one
  breaks: no-shared-binding
  run: |
    BSTART.VEC TXOR, U32
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS S1, mask=1111
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}

id: PTO-AVS-BLOCK-B-IOS-PEMODE-005
summary: Each PE mode of B.IOS selects its quarters
instruction: B.IOS
origin: avs fill, with the model's results
rule: The PE mode chooses the quarters of a source that are stored
given:
  a0: 0x46a
  a1: 8
  memory: {0x46a: b1326c06b0c62729 620f0b118bf1d159 9e5f6faa7a80946e b0afdaa3dad6}
  tiles:
    S37:
      dtype: U16
      shape: [4, 16]
      initialized: 1111
      published: true
      rows: |
        7724 13956
        52606 14118
        25281 5755
        29053 903
cases:
- name: mode 0 is mask 0000
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=0000
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: mode 1 is mask 1000
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=1000
    B.IOR a0, a1
    BSTOP
  expect: {memory: {0x46a: 2c1e8436}}
- name: mode 2 is mask 0100
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=0100
    B.IOR a0, a1
    BSTOP
  expect: {memory: {0x472: 7ecd2637}}
- name: mode 3 is mask 0010
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=0010
    B.IOR a0, a1
    BSTOP
  expect: {memory: {0x47a: c1627b16}}
- name: mode 4 is mask 0001
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=0001
    B.IOR a0, a1
    BSTOP
  expect: {memory: {0x482: 7d718703}}
- name: mode 5 is mask 1100
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=1100
    B.IOR a0, a1
    BSTOP
  expect: {memory: {0x46a: 2c1e8436b0c62729 7ecd2637}}
- name: mode 6 is mask 1110
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=1110
    B.IOR a0, a1
    BSTOP
  expect: {memory: {0x46a: 2c1e8436b0c62729 7ecd26378bf1d159 c1627b16}}
- name: mode 7 is mask 1111
  run: |
    BSTART.TSTORE.SPART U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS S37, mask=1111
    B.IOR a0, a1
    BSTOP
  expect: {memory: {0x46a: 2c1e8436b0c62729 7ecd26378bf1d159 c1627b167a80946e 7d718703}}

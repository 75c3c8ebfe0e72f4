id: PTO-AVS-TILE-MGATHER-MASK-LANES-001
summary: MGATHER.MASK transfers its active lanes alone
instruction: MGATHER_MASK
origin: avs fill, with the model's results
rule: A lane accesses memory only if its predicate bit is set
run: |
  BSTART.MGATHER.MASK U16
  B.DATR Max
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- name: none active
  given:
    a0: 0x452
    memory: {0x452: 28bb57b8000042e9 f53c59fd31e668b3 b016}
    tiles:
      T#1:
        dtype: U32
        rows: |
          14 0 8
          6 10 12
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 0 0
          0 0 0
  expect:
    tiles:
      N#1:
        dtype: U16
        pad: 65535
        rows: |
          65535 65535 65535
          65535 65535 65535
- name: all active
  given:
    a0: 0x43e
    memory: {0x440: 1f940eb3bc580b7b 84640c61afeaa516}
    tiles:
      T#1:
        dtype: U32
        rows: |
          14 12 2
          10 4 6
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 1 1
          1 1 1
  expect:
    tiles:
      N#1:
        dtype: U16
        pad: 65535
        rows: |
          60079 24844 37919
          25732 45838 22716
- name: the first active
  given:
    a0: 0x442
    memory: {0x444: adadecb03884bab5 c40c7e181a0a5cb3}
    tiles:
      T#1:
        dtype: U32
        rows: |
          14 6 4
          2 8 10
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 0
          0 0 0
  expect:
    tiles:
      N#1:
        dtype: U16
        pad: 65535
        rows: |
          2586 65535 65535
          65535 65535 65535
- name: the last active
  given:
    a0: 0x412
    memory: {0x412: 9ae92cb4adcaa44a b799e978dfb052aa 4ac6}
    tiles:
      T#1:
        dtype: U32
        rows: |
          8 12 6
          4 0 14
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 0 0
          0 0 1
  expect:
    tiles:
      N#1:
        dtype: U16
        pad: 65535
        rows: |
          65535 65535 65535
          65535 65535 43602
- name: across bytes of the predicate
  given:
    a0: 0x425
    memory: {0x425: 42d79e77c5ff907a 6ca31b16c1ab85f5 6a61a8b3ec1f143d 9db58dd2bfba}
    tiles:
      T#1:
        dtype: U32
        shape: [4, 16]
        rows: |
          4 5 13 12 21 22 0 2 26
          16 7 28 1 25 14 17 24 15
          11 23 20 8 18 3 10 19 6
      U#1:
        dtype: PRED
        shape: [3, 16]
        rows: |
          1 1 0 1 0 1 0 0 0
          1*5 0 0 1 1
          1 0 1*5 0 0
  run: |
    BSTART.MGATHER.MASK U8
    B.DATR Max
    B.DIM zero, 9, ->LB0
    B.DIM zero, 3, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U8
        pad: 255
        rows: |
          197 255 255 193 255 20 255 255 255
          106 122 191 215 181 255 255 157 245
          22 255 236 108 168 119 27 255 255
- name: a wider predicate whose padding is set
  given:
    a0: 0x43e
    memory: {0x43e: 4b1b075d0000b229 27bc010ffab3bf04 3a8a}
    tiles:
      T#1:
        dtype: U32
        rows: |
          8 6 10
          14 0 12
      U#1:
        dtype: PRED
        shape: [2, 16]
        pad: 1
        rows: |
          1 1 0
          0 1 0
  expect:
    tiles:
      N#1:
        dtype: U16
        pad: 65535
        rows: |
          48167 10674 65535
          65535 6987 65535

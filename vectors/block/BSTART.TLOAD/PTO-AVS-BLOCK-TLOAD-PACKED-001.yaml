id: PTO-AVS-BLOCK-TLOAD-PACKED-001
summary: TLOAD packs four-bit elements by column, in rows that start at whole bytes
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
cases:
- rule: Each row starts at a whole byte, and an even column is the low half of its byte
  cases:
  - name: E2M1X2
    given: {a0: 0x41d, a1: 5, memory: {0x41d: e3b9cd86725adbcf 2617e3f96dc5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E2M1X2
          rows: |
            1.5 -4 -0.5 -1.5 -3
            -1 3 -1.5 -3 -6
            1.5 -4 -0.5 -6 -3
  - name: E1M2X2
    given: {a0: 0x427, a1: 5, memory: {0x427: 83b6e725fca9d4e7 356f89d4ca73}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E1M2X2
          rows: |
            0.75 -0 1.5 -0.75 1.75
            -0.25 -0.5 1 -1.25 1.75
            -0.25 -0 1 -1.25 -0.5
  - name: HiF4X2
    given: {a0: 0x435, a1: 5, memory: {0x435: a875e36dfb14293c 58adb7cf9143}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HiF4X2
          rows: |
            -0 -0.5 1.25 1.75 0.75
            1 0.25 -0.25 0.5 -1
            1.75 -0.75 -1.75 -1 0.25
  - name: S4X2
    given: {a0: 0x423, a1: 5, memory: {0x423: 3e48c9b65d834791 b65f7a3c6289}}
    run: |
      BSTART.TLOAD S4X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S4X2
          rows: |
            -2 3 -8 4 -7
            3 -8 7 4 1
            -6 7 -4 3 2
  - name: U4X2
    given: {a0: 0x431, a1: 5, memory: {0x431: 45c628d7f19b8a74 ecb62d38715e}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          rows: |
            5 4 6 12 8
            11 9 10 8 4
            13 2 8 3 1
  - name: odd rows that touch
    given: {a0: 0x401, a1: 2, memory: {0x401: de86f4a5ebc14926 85}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          rows: |
            14 13 6
            4 15 5
            11 14 1
            9 4 6
  - name: even rows that touch
    given: {a0: 0x429, a1: 4, memory: {0x429: 218ad379be5c2ad3 94f16eb2c5}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 8, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          rows: |
            1 2 10 8 3 13 9 7
            14 11 12 5 10 2 3 13
            4 9 1 15 14 6 2 11
  - name: one column and no B.IOR
    given: {a0: 0x400, a1: 64, memory: {0x0: 79eaf62c51}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 1, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          rows: |
            9
            10
            6
            12
- rule: Two columns take one byte of memory
  cases:
  - name: six columns in the last three bytes
    given: {a0: 0xffd, a1: 5, memory: {0xffd: abe984}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 6, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U4X2, rows: [11 10 9 14 4 8]}
- rule: Two columns take one byte of memory
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a seventh column
    given: {a0: 0xffd, a1: 6, memory: {0xffd: 42def7}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 7, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}

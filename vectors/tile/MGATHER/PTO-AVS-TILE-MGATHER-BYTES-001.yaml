id: PTO-AVS-TILE-MGATHER-BYTES-001
summary: MGATHER indexes by bytes
instruction: MGATHER
origin: avs fill, with the model's results
cases:
- rule: An index counts bytes from the base, whatever the element's size
  cases:
  - name: U8
    given:
      a0: 0x433
      memory: {0x434: 634c89a705328ad7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 4 7
            1 5 2
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          pad: 0
          rows: |
            50 167 138
            99 5 76
  - name: FP16
    given:
      a0: 0x466
      memory: {0x466: 017c8eea1e730000 6ba4d894db954703 a7b7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 10 0
            8 2 14
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pad: 0
          rows: |
            0x95db 0x94d8 snan
            0xa46b -3356 5e-5
  - name: FP32
    given:
      a0: 0x4dc
      memory: {0x4dc: 0100807f4b4682da dd2a0b373e6392e7 81f2f04f5a7ec162 ac01bd3cf5672d62}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 16 0
            20 8 24
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          pad: 0
          rows: |
            0xe792633e 0x4ff0f281 snan
            0x62c17e5a 0x370b2add 0x3cbd01ac
  - name: U64
    given:
      a0: 0x518
      memory: {0x518: a77679ecba6d2924 7ab17744eb1994f4 9d0f432d7aaa36d1 b4c89427e4537d62 7aa94b60716a348c cfa1360cca5fb9f5 58c8e729273688e9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 24 40
            8 0 16
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U64
          pad: 0
          rows: |
            0x8c346a71604ba97a 0x627d53e42794c8b4 0xf5b95fca0c36a1cf
            0xf49419eb4477b17a 0x24296dbaec7976a7 0xd136aa7a2d430f9d
- rule: The base is the first GPR of B.IOR
  cases:
  - name: the zero register
    given:
      a0: 64
      memory: {0x402: 533664cb0000f6a0 9701}
      tiles:
        T#1: {dtype: U32, rows: [1032 1026]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [41206 13907], pad: 0}
  - name: another register
    given:
      s8: 0x400
      memory: {0x402: 1f592ef30000aede d996}
      tiles:
        T#1: {dtype: U32, rows: [8 2]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR s8
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [57006 22815], pad: 0}
- rule: Only the valid region of the indices is read, by row and column
  cases:
  - name: a wider index tile with wild padding
    given:
      a0: 0x41e
      memory: {0x41e: 84f174a6c5e823e6 72950a0dc92d}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 16]
          pad: 0xffffffff
          rows: |
            8 2 0
            4 6 10
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 0
          rows: |
            38258 42612 61828
            59589 58915 3338

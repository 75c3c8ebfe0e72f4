id: PTO-AVS-BLOCK-TSTORE-PACKED-001
summary: TSTORE packs four-bit elements by column, in rows that start at whole bytes
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
cases:
- rule: Each row starts at a whole byte, and an even column is the low half of its byte
  cases:
  - name: E2M1X2
    given:
      a0: 0x415
      a1: 5
      memory: {0x415: 517a43b96dec174f 98a56d1b3ef9}
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -4 1 -0.5 -1 4
            -3 2 3 -0 -2
            -6 1.5 -1.5 -0.5 -4
    run: |
      BSTART.TSTORE E2M1X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x415: 2ea946b96d4d854c 98a53f9b}}
  - name: E1M2X2
    given:
      a0: 0x439
      a1: 5
      memory: {0x439: 965182e7adb39175 4edc8b9af3e7}
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -1.25 -1.75 -0 1 1.75
            -1 0.5 0.75 -1.5 -0.5
            -0.25 -1.25 -0.75 0.25 -0
    run: |
      BSTART.TSTORE E1M2X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x439: fd4887e7ad2ce37a 4edcd91bf8}}
  - name: HiF4X2
    given:
      a0: 0x421
      a1: 5
      memory: {0x421: 51fcd62ea453f861 792e4bfc183a}
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            -1.25 -0.75 1.5 -1 -1.75
            0.75 -0.5 -1.5 1.25 1.75
            0.5 -1.25 -0.75 -0 1
    run: |
      BSTART.TSTORE HiF4X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x421: bdc6df2ea4a35e67 792ed28b14}}
  - name: S4X2
    given:
      a0: 0x43d
      a1: 5
      memory: {0x43d: 71a65f431e9dfcba 2736e94c7a1f}
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            1 -3 3 6 -8
            2 -2 -1 7 -5
            5 -4 1 -8 2
    run: |
      BSTART.TSTORE S4X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x43d: d16358431ee27fbb 2736c58172}}
  - name: U4X2
    given:
      a0: 0x42d
      a1: 5
      memory: {0x42d: c1297db8145e2f36 ba87c5e91632}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            13 2 4 6 10
            14 3 5 1 15
            13 7 2 11 10
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 5, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42d: 2d647ab8143e153f ba877db21a}}
  - name: odd rows that touch
    given:
      a0: 0x41f
      a1: 2
      memory: {0x41f: e376fa1db28e4376 9a}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            4 8 9
            5 3 7
            12 1 13
            6 2 10
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x41f: 847935171c8d267a}}
  - name: even rows that touch
    given:
      a0: 0x405
      a1: 4
      memory: {0x405: 1fa258bd6379eca4 8d6b739521}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            9 1 4 2 11 10 3 13
            5 14 9 6 7 12 1 3
            8 2 5 4 11 14 6 15
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 8, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x405: 1924abd3e569c731 2845ebf6}}
  - name: one column and no B.IOR
    given:
      a0: 0x400
      a1: 64
      memory: {0x0: c439571db8}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            1
            3
            10
            5
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 1, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x0: c1335a15}}
- rule: Two columns take one byte of memory
  cases:
  - name: six columns in the last three bytes
    given:
      a0: 0xffd
      a1: 5
      memory: {0xffd: 72df56}
      tiles:
        T#1: {dtype: U4X2, rows: [12 9 11 4 5 3]}
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 6, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0xffd: 9c4b35}}
- rule: Two columns take one byte of memory
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a seventh column
    given:
      a0: 0xffd
      a1: 6
      memory: {0xffd: 48a5d6}
      tiles:
        T#1: {dtype: U4X2, rows: [9 13 3 5 6 12 10]}
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 7, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}

id: AVS-TIMG2COL-HIDDEN-STATE-001
summary: TIMG2COL among system registers and a reservation
instruction: TIMG2COL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [version-specific]
cases:
- name: the pointers and a reservation
  given:
    sp: -1
    a0: -2
    a1: -3
    a2: -4
    a3: -5
    a4: -6
    a5: -7
    a6: -8
    a7: -9
    ra: -10
    s0: -11
    s1: -12
    s2: -13
    s3: -14
    s4: -15
    s5: -16
    s6: -17
    s7: -18
    s8: -19
    x0: -20
    x1: -21
    x2: -22
    x3: -23
    t: [24, 25, 26, 27]
    u: [28, 29, 30, 31]
    ring: 2
    flags: invalid divide-by-zero overflow underflow inexact
    reservation: 0xb80
    memory: {0x3f0: a55a}
    system_registers: {THREAD_PTR: 0xf46cd2bae1b4011f, GLOBAL_PTR: 0x48625a749c1935ce}
    tiles:
      T#1:
        dtype: U8
        feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
        rows: |
          1 2 3 4
          5 6 7 8
          9 10 11 12
          _*4
      T#2: {dtype: U8, rows: [1]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TIMG2COL, U8
    C.B.DIMI 0, ->LB0
    C.B.DIMI 0, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1110, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        pe_mask: 1110
        rows: |
          1 2 4 5
          2 3 5 6
          4 5 7 8
          5 6 8 9
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x57b8f962dc989833, ETEMP_ACR0: 0x4e0df09cea296a29, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1:
        dtype: FP32
        feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 492868683484}
        rows: |
          0xff800001 0x6262a604
          _ _
  run: |
    BSTART.SFU TIMG2COL, FP32
    C.B.DIMI 0, ->LB0
    C.B.DIMI 0, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          0xc14346dc 0xff800001
          0xff800001 0x6262a604

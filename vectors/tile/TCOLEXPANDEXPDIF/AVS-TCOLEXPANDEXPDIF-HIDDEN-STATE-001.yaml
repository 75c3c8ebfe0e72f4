id: AVS-TCOLEXPANDEXPDIF-HIDDEN-STATE-001
summary: TCOLEXPANDEXPDIF among system registers and a reservation
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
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
    system_registers: {THREAD_PTR: 0x36771013e2ee13ca, GLOBAL_PTR: 0x8d83aeabd20c062c}
    tiles:
      T#1:
        dtype: FP16
        rows: |
          -2.5 -1.75 -1.5
          -3 -0.75 -1.25
      T#2: {dtype: U8, rows: [1]}
      U#1: {dtype: FP16, rows: [-1.25 -1.5 0.5]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP16
        pe_mask: 1110
        ulps: 1
        rows: |
          0.2866 0.779 0.1354
          0.1738 2.117 0.1738
- name: the trap registers
  given:
    flags: divide-by-zero
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc6d1d0b3b9388d28, ETEMP_ACR0: 0xbb89553558a18486, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: FP32, rows: [0xff7fffff], pad: snan}
      U#1: {dtype: FP32, rows: [0xff7fffff], pad: snan}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [1], ulps: 1}

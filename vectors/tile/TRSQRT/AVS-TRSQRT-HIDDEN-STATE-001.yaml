id: AVS-TRSQRT-HIDDEN-STATE-001
summary: TRSQRT among system registers and a reservation
instruction: TRSQRT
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
    system_registers: {THREAD_PTR: 0xfebcb8fa671650fb, GLOBAL_PTR: 0x48b1ceb47ddaf290}
    tiles:
      T#1:
        dtype: FP16
        rows: |
          1.25 0.75 1.75
          1.5 0.5 3.5
      T#2: {dtype: U8, rows: [1]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TRSQRT, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1110, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP16
        pe_mask: 1110
        ulps: 1
        rows: |
          0.8945 1.154 0.756
          0.8164 1.414 0.5347
- name: the trap registers
  given:
    flags: divide-by-zero
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe80fdf381f0223e9, ETEMP_ACR0: 0xb9788d54f0a2563f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: FP64, rows: [inf], pad: snan}
  run: |
    BSTART.SFU TRSQRT, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [0], ulps: 1}

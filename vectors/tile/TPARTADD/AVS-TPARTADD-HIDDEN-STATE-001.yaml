id: AVS-TPARTADD-HIDDEN-STATE-001
summary: TPARTADD among system registers and a reservation
instruction: TPARTADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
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
    system_registers: {THREAD_PTR: 0xb220b8f552243a76, GLOBAL_PTR: 0xb102139ddedc74d0}
    tiles:
      T#1:
        dtype: S16
        rows: |
          19 3 28
          26 -27 -38
      T#2: {dtype: U8, rows: [1]}
      U#1: {dtype: S16, shape: [16, 4], rows: [8 -33]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TPARTADD, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        pe_mask: 1110
        rows: |
          27 -30 28
          26 -27 -38
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc9c7532f93f6c5c8, ETEMP_ACR0: 0x6a3f2a9975aa8db0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: S8, rows: [-128 1 -1 127 -125]}
      U#1: {dtype: S8, rows: [3 -2 -1 -128]}
  run: |
    BSTART.SFU TPARTADD, S8
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-125 -1 -2 -1 -125]}

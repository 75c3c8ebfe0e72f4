id: AVS-TDIV-HIDDEN-STATE-001
summary: TDIV among system registers and a reservation
instruction: TDIV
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
    system_registers: {THREAD_PTR: 0xc3402e224a6949f0, GLOBAL_PTR: 0x9502661d71161e5a}
    tiles:
      T#1:
        dtype: S16
        rows: |
          -12 -31 56
          -22 -21 -54
      T#2: {dtype: U8, rows: [1]}
      U#1:
        dtype: S16
        rows: |
          -18 -5 32
          52 53 -3
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TDIV, S16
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
          0 6 1
          0 0 18
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd8e0fcd8bebe48d6, ETEMP_ACR0: 0x1b13e6bab65a0696, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 44 27 37 17 56}
      U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 56 44 27 37 17}
  run: |
    BSTART.SFU TDIV, U8
    B.DIM zero, 0x111, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0 0 1 0 3}

id: AVS-TCOLEXPANDADD-HIDDEN-STATE-001
summary: TCOLEXPANDADD among system registers and a reservation
instruction: TCOLEXPANDADD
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
    system_registers: {THREAD_PTR: 0xa9b5d8a9d67d02a, GLOBAL_PTR: 0x4c5046a1294085a5}
    tiles:
      T#1:
        dtype: S16
        rows: |
          -26 -33 -17
          -12 -28 44
      T#2: {dtype: U8, rows: [1]}
      U#1: {dtype: S16, rows: [18 -13 -32]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TCOLEXPANDADD, S16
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
          -8 -46 -49
          6 -41 12
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc1fd03a4dfcc558, ETEMP_ACR0: 0xa22bceb142959ad5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 45 25 11 41 17}
      U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [17 45 25]}
  run: |
    BSTART.SFU TCOLEXPANDADD, U8
    B.DIM zero, 0x111, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 62 70 36 58 62 70 42 56 66 34 90 50 28 86 42}

id: AVS-TSORT-HIDDEN-STATE-001
summary: TSORT among system registers and a reservation
instruction: TSORT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
cases:
- name: the pointers and a reservation
  given:
    sp: -1
    a0: 1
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
    system_registers: {THREAD_PTR: 0x5ae3c75b8e3b6df5, GLOBAL_PTR: 0xcd92aabd7e174fcd}
    tiles:
      T#1:
        dtype: FP32
        rows: |
          1 3 2
          5 4 6
      T#2: {dtype: U8, rows: [1]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 4, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1110, ->U<128B>
    B.IOT mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        pe_mask: 1110
        rows: |
          3 2 1
          6 5 4
      M#1:
        dtype: U32
        pe_mask: 1110
        rows: |
          1 2 0
          2 0 1
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x76d02e806056a4c, ETEMP_ACR0: 0x28af5d04b2931081, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: FP16, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0.5 2 2.5 1.75 3}
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 3, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1000, ->U<2KB>
    B.IOT mask=1000, <last>, ->M<4KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0.5 2 2.5 0.5 1.75 3 1.75 2 2.5 0.5 2 3 1.75 2.5 3}
      M#1: {dtype: U32, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0 1 2 2 0 1 2 0 1 1 2 0 1 0 2}

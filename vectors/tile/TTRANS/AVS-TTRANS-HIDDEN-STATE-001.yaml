id: AVS-TTRANS-HIDDEN-STATE-001
summary: TTRANS among system registers and a reservation
instruction: TTRANS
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
    system_registers: {THREAD_PTR: 0x6bf8c3d5d710a779, GLOBAL_PTR: 0xd3602abf323ccafa}
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          37 -55 51
          3 50 25
      T#2: {dtype: U8, rows: [1]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TTRANS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1110, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        shape: [8, 8]
        pe_mask: 1110
        rows: |
          37 3
          -55 50
          51 25
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf49fa3cd1de85d62, ETEMP_ACR0: 0x56473ae59ae0b29, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 48 4 58 23 29}
  run: |
    BSTART.SFU TTRANS, U8
    C.B.DIMI 2, ->LB0
    B.DIM zero, 0x111, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1000, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [512, 2], pe_mask: 1000, valid: [273, 2], cycle: 48 23 4 29 58}

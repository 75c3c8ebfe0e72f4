id: AVS-TSELS-HIDDEN-STATE-001
summary: TSELS among system registers and a reservation
instruction: TSELS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
cases:
- name: the pointers and a reservation
  given:
    sp: -1
    a0: 0xfff8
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
    system_registers: {THREAD_PTR: 0xeaf7d399720ed1ac, GLOBAL_PTR: 0xb6b554bffafb804}
    tiles:
      T#1:
        dtype: PRED
        shape: [16, 4]
        rows: |
          1 0 1
          1 0 0
      T#2: {dtype: U8, rows: [1]}
      U#1:
        dtype: S16
        rows: |
          25 -40 56
          -54 -38 48
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.VEC TSELS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        pe_mask: 1110
        rows: |
          25 -8 56
          -54 -8 -8
- name: the trap registers
  given:
    a0: 0x216aad2547450001
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x425b221adf86e1ed, ETEMP_ACR0: 0xc99e72cf65e0b187, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1:
        dtype: PRED
        shape: [16, 4]
        rows: |
          0 1 0
          1 0 1
      U#1:
        dtype: BF16
        rows: |
          inf 0 -164864
          inf 0 -164864
  run: |
    BSTART.VEC TSELS, BF16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: BF16
        rows: |
          9e-41 0 9e-41
          inf 9e-41 -164864

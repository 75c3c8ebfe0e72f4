id: AVS-TCMP-HIDDEN-STATE-001
summary: TCMP among system registers and a reservation
instruction: TCMP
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
    system_registers: {THREAD_PTR: 0xf9c73a63179e0cdf, GLOBAL_PTR: 0x2635148659c53ea0}
    tiles:
      T#1:
        dtype: S16
        rows: |
          -21 51 18
          12 -54 35
      T#2: {dtype: U8, rows: [1]}
      U#1:
        dtype: S16
        rows: |
          12 30 57
          -22 34 -47
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        pe_mask: 1110
        pad: 0
        rows: |
          1 0 1
          0 1 0
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x32956dd59b85cdba, ETEMP_ACR0: 0x2236310bf1b447f0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1:
        dtype: S16
        rows: |
          31 -46 36
          -56 4 -59
      U#1:
        dtype: S16
        rows: |
          35 -32 -21
          2 12 -24
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        capacity: 256
        pad: 0
        rows: |
          1 1 0
          1 1 1

id: AVS-TTRI-HIDDEN-STATE-001
summary: TTRI among system registers and a reservation
instruction: TTRI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 1}
cases:
- name: the pointers and a reservation
  given:
    sp: -1
    a0: 1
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
    system_registers: {THREAD_PTR: 0x87e35dc828cb6610, GLOBAL_PTR: 0x298b5425eb5b2381}
    tiles:
      T#2: {dtype: U8, rows: [1]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TTRI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1110, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S16
        pe_mask: 1110
        rows: |
          0 1*4
          0 0 1 1 1
          0 0 0 1 1
- name: the trap registers
  given: {a0: 0x10f, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4cc8a44b16909507, ETEMP_ACR0: 0x47e528cefa148abe, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  run: |
    BSTART.SFU TTRI, U16
    B.DIM zero, 0x111, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOR a0, a1
    B.IOT mask=1000, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U16
        shape: [2, 512]
        pe_mask: 1000
        rows: |
          0*271 1 1
          0*272 1

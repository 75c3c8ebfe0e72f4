id: AVS-TROWEXPANDMUL-HIDDEN-STATE-001
summary: TROWEXPANDMUL among system registers and a reservation
instruction: TROWEXPANDMUL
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
    system_registers: {THREAD_PTR: 0xf8f0592da204c578, GLOBAL_PTR: 0x5e1f183aa2e912ca}
    tiles:
      T#1:
        dtype: S16
        rows: |
          -24 -25 -32
          53 -27 29
      T#2: {dtype: U8, rows: [1]}
      U#1:
        dtype: S16
        rows: |
          -48
          -19
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TROWEXPANDMUL, S16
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
          1152 1200 1536
          -1007 513 -551
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf02c8870d4e9376e, ETEMP_ACR0: 0x64252f9db9d2279d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [44 46 40 7 57]}
      U#1: {dtype: U8, pe_mask: 1000, rows: [57]}
  run: |
    BSTART.SFU TROWEXPANDMUL, U8
    B.DIM zero, 0x111, ->LB0
    C.B.DIMI 1, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [204 62 232 143 177]}

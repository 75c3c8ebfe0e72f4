id: AVS-TCOLEXPANDMUL-HIDDEN-STATE-001
summary: TCOLEXPANDMUL among system registers and a reservation
instruction: TCOLEXPANDMUL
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
    system_registers: {THREAD_PTR: 0xfe5381f4e5f04c69, GLOBAL_PTR: 0x4117432cb1c1f45}
    tiles:
      T#1:
        dtype: S16
        rows: |
          -33 48 -50
          16 -53 43
      T#2: {dtype: U8, rows: [1]}
      U#1: {dtype: S16, rows: [27 -28 -12]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TCOLEXPANDMUL, S16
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
          -891 -1344 600
          432 1484 -516
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6d414e8b4ece325d, ETEMP_ACR0: 0xdacfa5024d22d226, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 7 28 12 30 57}
      U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [57 7 28]}
  run: |
    BSTART.SFU TCOLEXPANDMUL, U8
    B.DIM zero, 0x111, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 143 196 80 174 143 196 60 84 72 177 49 16 172 210 60}

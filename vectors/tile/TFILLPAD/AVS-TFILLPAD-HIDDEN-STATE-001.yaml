id: AVS-TFILLPAD-HIDDEN-STATE-001
summary: TFILLPAD among system registers and a reservation
instruction: TFILLPAD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
cases:
- name: the pointers and a reservation
  given:
    sp: -1
    a0: 0x48586b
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
    system_registers: {THREAD_PTR: 0x1431c171c41457ed, GLOBAL_PTR: 0x8ea3d7920f640bc4}
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          -37 -18 -39
          11 -51 -2
      T#2: {dtype: U8, rows: [1]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TFILLPAD, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1110, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        shape: [8, 8]
        pe_mask: 1110
        pad: 22635
        rows: |
          -37 -18 -39
          11 -51 -2
- name: the trap registers
  given:
    a0: 0xf5a0
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5ee7a789adfdb519, ETEMP_ACR0: 0x2be317d7601c55e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 37 3 5 12 57}
  run: |
    BSTART.SFU TFILLPAD, U8
    B.DIM zero, 0x111, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1000, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 37 3 5 12 57, pad: 160}

id: AVS-TGATHER-HIDDEN-STATE-001
summary: TGATHER among system registers and a reservation
instruction: TGATHER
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
    system_registers: {THREAD_PTR: 0xc4603c2c41ace4f, GLOBAL_PTR: 0x76a48dc21a103f12}
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          -45 -21
          -30 46
          59 -53
      T#2: {dtype: U8, rows: [1]}
      U#1:
        dtype: U16
        rows: |
          0 2
          2 1
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        shape: [8, 8]
        pe_mask: 1110
        rows: |
          -45 -53
          59 46
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x34070eb217d84e38, ETEMP_ACR0: 0xab26e4f25c798c35, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 28 22 26 42 12}
      U#1: {dtype: U16, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 1 0 0 0 1}
  run: |
    BSTART.SFU TGATHER, U8
    B.DIM zero, 0x111, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        shape: [2, 512]
        pe_mask: 1000
        valid: [2, 273]
        repeat: true
        rows: |
          42 22 26 42 26
          28 12 28 42 12

id: AVS-TMRGSORT-HIDDEN-STATE-001
summary: TMRGSORT among system registers and a reservation
instruction: TMRGSORT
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
    system_registers: {THREAD_PTR: 0x424a6cfa30b0e393, GLOBAL_PTR: 0xb2190524eb5ccf6}
    tiles:
      T#1: {dtype: FP32, rows: [4 2]}
      T#2: {dtype: U8, rows: [1]}
      U#1: {dtype: FP32, rows: [5 3 1]}
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, pe_mask: 1110, rows: [5 4 3 2 1]}
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xeaadb8053791339a, ETEMP_ACR0: 0x753d7d51282e5b90, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: {dtype: FP32, rows: [2 4]}
      U#1: {dtype: FP32, rows: [1 3 5]}
  run: BSTART.SFU TMRGSORT, FP32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [1 2 3 4 5]}

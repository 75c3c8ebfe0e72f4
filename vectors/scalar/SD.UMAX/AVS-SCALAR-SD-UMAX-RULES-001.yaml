id: AVS-SCALAR-SD-UMAX-RULES-001
summary: "SD.UMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.UMAX
origin: avs fill, with the model's results
run: sd.umax [a0], a1
expect: {}
cases:
- rule: An address carries and borrows past its low 16 bits
  run: sd.umax.rlf [a0], a1
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x715efa62bac8daa8, memory_size: 131072, memory: {0x10000: 64db2d5b7fcdc76b}}
    expect: {memory: {0x10000: a8dac8ba62fa5e71}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x55dfc18f26a0fe09, memory_size: 262144, memory: {0x2fff8: 897e217ab269d740}}
    expect: {memory: {0x2fff8: 09fea0268fc1df55}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xac0, a1: 0x6bc2efec3729eaea, memory: {0xac0: 71ccf3e1a2de515f}}
  expect: {memory: {0xac0: eaea2937ecefc26b}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x120702c840479066, GLOBAL_PTR: 0x3e37c5a4551d7d5d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xda95e9fc71ee84d, ETEMP_ACR0: 0xd2859aeedada00e9, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7d8], memory: {0x7d8: 433d13e99469b25e}}
    run: sd.umax [t#1], t#1
  - name: all from t#4
    given: {t: [24, 25, 26, 0x720], memory: {0x720: 81c98056be63054d}}
    run: sd.umax.rlf [t#4], t#4
  - name: all from u#1
    given: {u: [0x460], memory: {0x460: be2d96b4c000d240}}
    run: sd.umax [u#1], u#1
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9f8], memory: {0x9f8: 5d612fdaa96e1146}}
    run: sd.umax [u#4], u#4

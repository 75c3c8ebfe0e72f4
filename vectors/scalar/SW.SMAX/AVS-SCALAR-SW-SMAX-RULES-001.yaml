id: AVS-SCALAR-SW-SMAX-RULES-001
summary: "SW.SMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.SMAX
origin: avs fill, with the model's results
run: sw.smax.rl [a0], a1
expect: {}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x4ade4467, memory_size: 131072, memory: {0x10000: a878f640}}
    run: sw.smax.rlf [a0], a1
    expect: {memory: {0x10000: 6744de4a}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x721464c9, memory_size: 262144, memory: {0x2fffc: 9124d440}}
    run: sw.smax.f [a0], a1
    expect: {memory: {0x2fffc: c9641472}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8a4, a1: 0x6efc4a64, memory: {0x8a4: 8e210465}}
  expect: {memory: {0x8a4: 644afc6e}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2e3557ae620b830b, GLOBAL_PTR: 0x4d58d2d29d08b7ad}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x16749be739b37a49, ETEMP_ACR0: 0xa6e4ccbe076bc511, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa58], memory: {0xa58: 4d5a8b53}}
    run: sw.smax [t#1], t#1
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8b0], memory: {0x8b0: 3923c446}}
    run: sw.smax.rl [t#4], t#4
  - name: all from u#1
    given: {u: [0x5d8], memory: {0x5d8: cddc9c70}}
    run: sw.smax [u#1], u#1
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9e8], memory: {0x9e8: 5bd2f266}}
    run: sw.smax.rl [u#4], u#4

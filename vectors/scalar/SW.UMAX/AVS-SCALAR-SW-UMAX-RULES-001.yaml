id: AVS-SCALAR-SW-UMAX-RULES-001
summary: "SW.UMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.UMAX
origin: avs fill, with the model's results
run: sw.umax.rl [a0], a1
expect: {}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x63b83a8b, memory_size: 131072, memory: {0x10000: a2cba140}}
    expect: {memory: {0x10000: 8b3ab863}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x7bbf962e, memory_size: 262144, memory: {0x2fffc: f2ad8a5a}}
    run: sw.umax.f [a0], a1
    expect: {memory: {0x2fffc: 2e96bf7b}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x654, a1: 0x5717163e, memory: {0x654: 9e24d546}}
  expect: {memory: {0x654: 3e161757}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7a4b5120f2d1c8d4, GLOBAL_PTR: 0x640379ea8122846b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf1c9b33c47725017, ETEMP_ACR0: 0x65627a9e3c38d39b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x86c], memory: {0x86c: 884f7063}}
    run: sw.umax.f [t#1], t#1
  - name: all from t#4
    given: {t: [24, 25, 26, 0x74c], memory: {0x74c: 40e59a5e}}
    run: sw.umax.f [t#4], t#4
  - name: all from u#1
    given: {u: [0x804], memory: {0x804: b3afea51}}
    run: sw.umax.rlf [u#1], u#1
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8e4], memory: {0x8e4: ee2e8b52}}
    run: sw.umax.rlf [u#4], u#4

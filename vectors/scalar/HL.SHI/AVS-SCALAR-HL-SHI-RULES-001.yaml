id: AVS-SCALAR-HL-SHI-RULES-001
summary: "HL.SHI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHI
origin: avs fill, with the model's results
run: hl.shi a0, [a1, -6]
expect: {memory: {0x4b6: b44a}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xb297bdeec2ec4fd0, a1: 0xfffe, memory_size: 131072, memory: {0x10000: 1bc7}}
    run: hl.shi a0, [a1, 1]
    expect: {memory: {0x10000: d04f}}
  - name: down across 64 KiB
    given: {a0: 0x612aa795dc3ef637, a1: 0x30000, memory_size: 262144, memory: {0x2fffe: c9d4}}
    run: hl.shi a0, [a1, -1]
    expect: {memory: {0x2fffe: 37f6}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x690459f373b74ab4, a1: 0x4c2, memory: {0x4b6: 73b4}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd5b6b6eaddaafcab, GLOBAL_PTR: 0x6307a3c3a6462210}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x24f5d7dc8b90c3bf, ETEMP_ACR0: 0x4d8d9a1469bbcacf, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x928], memory: {0x936: efad}}
    run: hl.shi t#1, [t#1, 7]
    expect: {memory: {0x936: 2809}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa0e], memory: {0x9f4: 5756}}
    run: hl.shi t#4, [t#4, -13]
    expect: {memory: {0x9f4: 0e0a}}
  - name: all from u#1
    given: {u: [0x76a], memory: {0x770: b974}}
    run: hl.shi u#1, [u#1, 3]
    expect: {memory: {0x770: 6a07}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6b0], memory: {0x6c6: 45e0}}
    run: hl.shi u#4, [u#4, 11]
    expect: {memory: {0x6c6: b006}}

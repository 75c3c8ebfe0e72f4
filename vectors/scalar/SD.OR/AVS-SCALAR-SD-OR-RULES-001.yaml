id: AVS-SCALAR-SD-OR-RULES-001
summary: "SD.OR: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.OR
origin: avs fill, with the model's results
run: sd.or.rl [a0], a1
expect: {memory: {0x688: bfd989bff3ffffde}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x58eab3bac46fdf7c, memory_size: 131072, memory: {0x10000: 376e20db52a18680}}
    run: sd.or.f [a0], a1
    expect: {memory: {0x10000: 7fff6fdffab3eed8}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x84e71651ea513dd1, memory_size: 262144, memory: {0x2fff8: 9518d37a1a38eae8}}
    expect: {memory: {0x2fff8: d53dd3fa5b3eefec}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x688, a1: 0xdebff7f28c01091f, memory: {0x688: a8d08933c12cfa4a}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6116487875e66f43, GLOBAL_PTR: 0x61d5ea19d6b7dc99}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa241df8170a7489c, ETEMP_ACR0: 0xfb1b01c912d2025b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x488], memory: {0x488: fef48c5deb5b0355}}
    run: sd.or [t#1], t#1
    expect: {}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xad0], memory: {0xad0: ce486058a66fa7d1}}
    run: sd.or.rl [t#4], t#4
    expect: {memory: {0xad0: de4a}}
  - name: all from u#1
    given: {u: [0x520], memory: {0x520: 04ca2ed10eb5879b}}
    run: sd.or [u#1], u#1
    expect: {memory: {0x520: 24cf}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x578], memory: {0x578: e2cbe27f8a891131}}
    run: sd.or.rlf [u#4], u#4
    expect: {memory: {0x578: facf}}

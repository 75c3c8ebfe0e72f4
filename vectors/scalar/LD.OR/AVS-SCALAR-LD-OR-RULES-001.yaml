id: AVS-SCALAR-LD-OR-RULES-001
summary: "LD.OR: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.OR
origin: avs fill, with the model's results
run: ld.or.aqrlf [a0], a1, ->a2
expect: {a2: 0x51ecb6810d43c42b, memory: {0x9e0: 6fdc4bcd9df7ee5d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x81a9f7f6b3376910, memory_size: 131072, memory: {0x10000: 9559c2993805c9a7}}
    run: ld.or.aqf [a0], a1, ->a2
    expect: {a2: 0xa7c9053899c25995, memory: {0x10001: 79f7bbfef7e9}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0xf493ed14ca0f2838, memory_size: 262144, memory: {0x2fff8: 0742624c0684a9cc}}
    run: ld.or.aqrl [a0], a1, ->a2
    expect: {a2: 0xcca984064c624207, memory: {0x2fff8: 3f6a6fce16edbbfc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9e0, a1: 0x4c0e439dc908dc6d, a2: -91, memory: {0x9e0: 2bc4430d81b6ec51}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xef0d591f570ea59f, GLOBAL_PTR: 0xd07bc048f3a7511b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x52fb24777856f99a, ETEMP_ACR0: 0x8f05206558640aeb, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x670], memory: {0x670: 0fd7b86717956346}}
    run: ld.or.aqrl [t#1], t#1, ->t
    expect: {t: [0x4663951767b8d70f, 0x670], memory: {0x670: 7f}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7d8], memory: {0x7d8: 22fe3897ac8c7b83}}
    run: ld.or.aqrl [t#4], t#4, ->t
    expect: {t: [0x837b8cac9738fe22, 24, 25, 26], memory: {0x7d8: faff}}
  - name: all from u#1
    given: {u: [0x990], memory: {0x990: 6b5537f6f0ac94a7}}
    run: ld.or.aqf [u#1], u#1, ->u
    expect: {u: [0xa794acf0f637556b, 0x990], memory: {0x990: fb5d}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x818], memory: {0x818: b83404d8ffc48c24}}
    run: ld.or.f [u#4], u#4, ->u
    expect: {u: [0x248cc4ffd80434b8, 28, 29, 30], memory: {0x819: 3c}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x8b0, memory: {0x8b0: fa81869694b62c75}}
    run: ld.or.f [x3], x3, ->x3
    expect: {x3: 0x752cb694968681fa, memory: {0x8b1: 89}}

id: AVS-SCALAR-LD-SMAX-RULES-001
summary: "LD.SMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.SMAX
origin: avs fill, with the model's results
run: ld.smax [a0], a1, ->a2
expect: {a2: 0x6399c1e6f36a4185, memory: {0x918: 2dc88138fff61b6d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x616f0144c21a2e5c, memory_size: 131072, memory: {0x10000: faad94b93b601e4e}}
    run: ld.smax.rlf [a0], a1, ->a2
    expect: {a2: 0x4e1e603bb994adfa, memory: {0x10000: 5c2e1ac244016f61}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x7874d2217bc5992a, memory_size: 262144, memory: {0x2fff8: e4893033b7e0ae76}}
    run: ld.smax.aqrl [a0], a1, ->a2
    expect: {a2: 0x76aee0b7333089e4, memory: {0x2fff8: 2a99c57b21d27478}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x918, a1: 0x6d1bf6ff3881c82d, a2: -91, memory: {0x918: 85416af3e6c19963}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x146e1a814462732a, GLOBAL_PTR: 0xcf9efe4674502a6d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x39f47f86f05d37e7, ETEMP_ACR0: 0xf6a451af1f63391e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x908], memory: {0x908: d613b87da6af145c}}
    run: ld.smax.aq [t#1], t#1, ->t
    expect: {t: [0x5c14afa67db813d6, 0x908]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9b8], memory: {0x9b8: 08a38a9e1841f950}}
    run: ld.smax.aqf [t#4], t#4, ->t
    expect: {t: [0x50f941189e8aa308, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x808], memory: {0x808: b24590c90b070c68}}
    run: ld.smax.f [u#1], u#1, ->u
    expect: {u: [0x680c070bc99045b2, 0x808]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x720], memory: {0x720: 2ad13607aece0450}}
    run: ld.smax.aqrl [u#4], u#4, ->u
    expect: {u: [0x5004ceae0736d12a, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x698, memory: {0x698: f4b9c3f3aa5fb172}}
    run: ld.smax.aqf [x3], x3, ->x3
    expect: {x3: 0x72b15faaf3c3b9f4}

id: AVS-SCALAR-LD-AND-RULES-001
summary: "LD.AND: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.AND
origin: avs fill, with the model's results
run: ld.and.aqrl [a0], a1, ->a2
expect: {a2: 0x7ec33e0d2a1c7b40, memory: {0x520: 00100c000c048310}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xe29d016508de9221, memory_size: 131072, memory: {0x10000: 0965e30f8c0a032e}}
    run: ld.and.rl [a0], a1, ->a2
    expect: {a2: 0x2e030a8c0fe36509, memory: {0x10000: 0100c20804000122}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x82085787a7817dee, memory_size: 262144, memory: {0x2fff8: ad47e74d3d420453}}
    run: ld.and.aqf [a0], a1, ->a2
    expect: {a2: 0x5304423d4de747ad, memory: {0x2fff8: ac45810505420002}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x520, a1: 0x11b3c4ae55cc90ab, a2: -91, memory: {0x520: 407b1c2a0d3ec37e}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe4fda1c56e12f1e0, GLOBAL_PTR: 0x61ab2d638dca9ac5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6bfc7a9b4fafaf34, ETEMP_ACR0: 0xe948020b9b16309d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9b0], memory: {0x9b0: 70867d4f859e05bd}}
    run: ld.and.aq [t#1], t#1, ->t
    expect: {t: [0xbd059e854f7d8670, 0x9b0], memory: {0x9b0: 3000000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa98], memory: {0xa98: ac7297e60771f72f}}
    run: ld.and.aqrl [t#4], t#4, ->t
    expect: {t: [0x2ff77107e69772ac, 24, 25, 26], memory: {0xa98: 8802000000000000}}
  - name: all from u#1
    given: {u: [0x548], memory: {0x548: d619ec3c7f574c11}}
    run: ld.and [u#1], u#1, ->u
    expect: {u: [0x114c577f3cec19d6, 0x548], memory: {0x548: 4001000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x5d0], memory: {0x5d0: 7fcdbdf10d88382a}}
    run: ld.and.rl [u#4], u#4, ->u
    expect: {u: [0x2a38880df1bdcd7f, 28, 29, 30], memory: {0x5d0: 5005000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x780, memory: {0x780: 1d0219057b114494}}
    run: ld.and.f [x3], x3, ->x3
    expect: {x3: 0x9444117b0519021d, memory: {0x780: 0002000000000000}}

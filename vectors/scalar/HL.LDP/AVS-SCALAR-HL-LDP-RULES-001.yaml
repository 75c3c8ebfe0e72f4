id: AVS-SCALAR-HL-LDP-RULES-001
summary: "HL.LDP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDP
origin: avs fill, with the model's results
run: hl.ldp [a0, a1], ->a2, a3
expect: {a2: 0x5f1b6269b62f9fb1, a3: 0x79a6cafb48b785e9}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, a1: 8, memory_size: 131072, memory: {0x10000: 1bc56365ab4d127a 3d52086bcd8663fc}}
    expect: {a2: 0x7a124dab6563c51b, a3: 0xfc6386cd6b08523d}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -8, memory_size: 262144, memory: {0x2fff8: 7bf1d18147480896 8d55375de3fb1ccf}}
    expect: {a2: 0x9608484781d1f17b, a3: 0xcf1cfbe35d37558d}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5d7, a1: 1, a2: -91, a3: -91, memory: {0x5d8: b19f2fb669621b5f e985b748fbcaa679}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x86d85d611935c2d1, GLOBAL_PTR: 0x702c19868416de3d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x84f8eaabd2c1ef88, ETEMP_ACR0: 0x9f984b8611a82df1, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x370], memory: {0x6e0: 4b1c4f9887769b6f 035927a034a490fc}}
    run: hl.ldp [t#1, t#1], ->t, t
    expect: {t: [0xfc90a434a0275903, 0x6f9b7687984f1c4b, 0x370]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x278], memory: {0x4f0: 81225f03cdaa3b1e 493b09233cbcec71}}
    run: hl.ldp [t#4, t#4], ->t, t
    expect: {t: [0x71ecbc3c23093b49, 0x1e3baacd035f2281, 24, 25]}
  - name: all from u#1
    given: {u: [0x340], memory: {0x680: b7c357605054a6bf 0989e5424c3c5bce}}
    run: hl.ldp [u#1, u#1], ->u, u
    expect: {u: [0xce5b3c4c42e58909, 0xbfa654506057c3b7, 0x340]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3e0], memory: {0x7c0: b543d8357e73edb9 717c52db34750fb6}}
    run: hl.ldp [u#4, u#4], ->u, u
    expect: {u: [0xb60f7534db527c71, 0xb9ed737e35d843b5, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x378, memory: {0x6f0: 715916e1c9f49251 cb764ff5e510dcfb}}
    run: hl.ldp [x3, x3], ->x3, a0
    expect: {a0: 0xfbdc10e5f54f76cb, x3: 0x5192f4c9e1165971}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x228, memory: {0x450: 4739c1708d9b7f1b 117cd5aee2cc1012}}
    run: hl.ldp [x3, x3], ->a0, x3
    expect: {a0: 0x1b7f9b8d70c13947, x3: 0x1210cce2aed57c11}

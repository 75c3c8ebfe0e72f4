id: AVS-SCALAR-HL-DIV-RULES-001
summary: "HL.DIV: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.DIV
origin: avs fill, with the model's results
run: hl.div a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xccecc2fba0576659, a1: 0x776d, a2: -91, a3: -91}
  expect: {a2: 0xffff92840a3ef440, a3: 0xffffffffffffa719}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9fc9a22adbdc2fe0, GLOBAL_PTR: 0xcb37e4e654a49e1f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf15e867af372844a, ETEMP_ACR0: 0x8978c66e66acd6b3, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x7df1213dcf570d3b, a1: 0xdef2a}
    expect: {a2: 0x909ce98b7e4, a3: 0x705d3}
  - name: positive by negative
    given: {a0: 0x59f69528eee3a2ba, a1: 0xfffffffffff02ae3}
    expect: {a2: 0xfffffa515ba0399b, a3: 0xd2049}
  - name: negative by positive
    given: {a0: 0x8ced7a44939e571c, a1: 0xe52ec}
    expect: {a2: 0xfffff7f7671579ea, a3: 0xfffffffffff8ff64}
  - name: negative by negative
    given: {a0: 0xa4531898919f6de0, a1: 0xfffffffffff11bea}
    expect: {a2: 0x6280ce4380f, a3: 0xfffffffffffb9b2a}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: -3, a3: 1}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: 0, a3: -3}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: -63, a3: 0}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 0, a3: -1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 0x3fffffffffffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 0xd555555555555556, a3: -2}
  - name: a wide divisor
    given: {a0: 0x44a96eb9909afa9c, a1: 0x7574bc7e0695}
    expect: {a2: 0x95a6, a3: 0x5351fd0dfcfe}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1, a3: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0, a3: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5c74836bd90047e], u: [28, 29, 30, 0x47ae]}
    run: hl.div t#4, u#4, ->u, t
    expect: {t: [0x15a2, 24, 25, 26], u: [0x14a32c5fd642, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4635], u: [28, 29, 30, 0x445c809b82e476d]}
    run: hl.div u#4, t#4, ->t, u
    expect: {t: [0xf9451ab323d, 24, 25, 26], u: [0x32cc, 28, 29, 30]}
  - name: U to U
    given: {u: [0x45699651c4a16876, 0x5722]}
    run: hl.div u#1, u#2, ->u, u
    expect: {u: [0x5630, 0xcbefd24c0773, 0x45699651c4a16876, 0x5722]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x6b44, a1: -91, x3: 0x5cb1583d8063ade2}
    run: hl.div x3, a0, ->x3, a1
    expect: {a1: 0x1436, x3: 0xdd386c44c47b}
  - name: RegDst1 is SrcL
    given: {a0: 0x678b, a1: -91, x3: 0xff7d24d2e4352308}
    run: hl.div x3, a0, ->a1, x3
    expect: {a1: 0xfffffebc7884dae6, x3: 0xffffffffffffbe26}
  - name: RegDst0 is SrcR
    given: {a0: 0x9f54d9e69bb99f2f, a1: -91, x3: 0x6d0b}
    run: hl.div a0, x3, ->x3, a1
    expect: {a1: 0xffffffffffffe81d, x3: 0xffff1d0d28b6dc76}
  - name: RegDst1 is SrcR
    given: {a0: 0xefcfb6020b2c50d3, a1: -91, x3: 0x7335}
    run: hl.div a0, x3, ->a1, x3
    expect: {a1: 0xffffdc0707e86afa, x3: 0xffffffffffffdd11}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x2d839ab300f9a9dd}
    run: hl.div x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x3b2b649a2916aa25, a1: 0x7d04, x3: -91}
    run: hl.div a0, a1, ->x3, x3
    expect: {x3: 0x27ad}
  - name: both results to one queue
    given: {a0: 0x73b4fb36d30dd84d, a1: 0x4455}
    run: hl.div a0, a1, ->t, t
    expect: {t: [0x164b, 0x1b17c6ccdebfa]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6bd9, a1: -91, a2: -91}
    run: hl.div zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xffca3d79689f3a15, a1: -91, a2: -91}
    run: hl.div a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0xffca3d79689f3a15}
  - name: RegDst0 is zero
    given: {a0: 0xbbefd265bb67a130, a1: 0x5da4, a2: -91}
    run: hl.div a0, a1, ->zero, a2
    expect: {a2: 0xffffffffffffd0b0}
  - name: RegDst1 is zero
    given: {a0: 0xf48e00bbb6675d2a, a1: 0x4fad, a2: -91}
    run: hl.div a0, a1, ->a2, zero
    expect: {a2: 0xffffdb39db2c1238}
  - name: discard codes
    given: {a0: 0x231cfd0409456e3c, a1: 0x496b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.div a0, a1, ->discard24, discard28
      hl.div a0, a1, ->discard27, discard25
      hl.div a0, a1, ->discard26, discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x514e, 30, 31]}
    run: hl.div t#1, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x718978313418ea43, 25, 26, 27], u: [28, 29]}
    run: hl.div t#1, u#3, ->a0, a1

id: AVS-SCALAR-HL-REM-RULES-001
summary: "HL.REM: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.REM
origin: avs fill, with the model's results
run: hl.rem a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x27bd10d175b56f66, a1: 0x489e, a2: -91, a3: -91}
  expect: {a2: 0x147c, a3: 0x8c177a0eacfb}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x25044835306f267, GLOBAL_PTR: 0xf05b281acd41a107}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x72075831743bdac1, ETEMP_ACR0: 0xee3ec34b77fae480, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x6a4c1adbbe75bbfa, a1: 0x927d3}
    expect: {a2: 0x48109, a3: 0xb9c31823bab}
  - name: positive by negative
    given: {a0: 0x6a07a4f49957a999, a1: 0xfffffffffff557c0}
    expect: {a2: 0x8ead9, a3: 0xfffff60d077cc3e5}
  - name: negative by positive
    given: {a0: 0x938472907dfafa75, a1: 0x8c865}
    expect: {a2: 0xfffffffffff8d2dd, a3: 0xfffff3a5f54e33b8}
  - name: negative by negative
    given: {a0: 0xbf3694cd57c9570d, a1: 0xfffffffffff4023b}
    expect: {a2: 0xfffffffffffa4e16, a3: 0x5671f59cc75}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 1, a3: -3}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: -3, a3: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0, a3: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0, a3: -63}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 0, a3: 2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: -1, a3: 0}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1, a3: 0x3fffffffffffffff}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: -2, a3: 0xd555555555555556}
  - name: a wide divisor
    given: {a0: 0x6e1a0dc5a29e9b04, a1: 0x796af26e9de6}
    expect: {a2: 0xf074bf7f6ac, a3: 0xe824}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0, a3: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0, a3: 0x80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0x100000000}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 1}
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
    expect: {a2: 7, a3: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0, a3: 0x8000000000000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4c554c941f0e9097], u: [28, 29, 30, 0x7123]}
    run: hl.rem t#4, u#4, ->u, t
    expect: {t: [0xacb90e3909a5, 24, 25, 26], u: [0x6a08, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x702a], u: [28, 29, 30, 0xce40c5a069fbfda]}
    run: hl.rem u#4, t#4, ->t, u
    expect: {t: [0x4048, 24, 25, 26], u: [0x1d6bef2f81e5, 28, 29, 30]}
  - name: U to U
    given: {u: [0xb9807591493dd7fc, 0x57f3]}
    run: hl.rem u#1, u#2, ->u, u
    expect: {u: [0xffff32cbbfc01171, 0xffffffffffffe2b9, 0xb9807591493dd7fc, 0x57f3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x679e, a1: -91, x3: 0xc19b2010143b01a5}
    run: hl.rem x3, a0, ->x3, a1
    expect: {a1: 0xffff65d8e526e539, x3: 0xffffffffffff9977}
  - name: RegDst1 is SrcL
    given: {a0: 0x6772, a1: -91, x3: 0xe93661005aed67f2}
    run: hl.rem x3, a0, ->a1, x3
    expect: {a1: 0xffffffffffffa49a, x3: 0xffffc79b519c9d0c}
  - name: RegDst0 is SrcR
    given: {a0: 0x809764ff881645a2, a1: -91, x3: 0x5d72}
    run: hl.rem a0, x3, ->x3, a1
    expect: {a1: 0xfffea2f4846fa370, x3: 0xffffffffffffcdc2}
  - name: RegDst1 is SrcR
    given: {a0: 0x5339f9811e744b0e, a1: -91, x3: 0x4aa2}
    run: hl.rem a0, x3, ->a1, x3
    expect: {a1: 0xcd4, x3: 0x11d7a310e1a0d}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xfc7b48e408ab69e6}
    run: hl.rem x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0xd4e6896b2662f260, a1: 0x50b4, x3: -91}
    run: hl.rem a0, a1, ->x3, x3
    expect: {x3: 0xffff774887bf0cfa}
  - name: both results to one queue
    given: {a0: 0xe7c65389536fa84c, a1: 0x6472}
    run: hl.rem a0, a1, ->t, t
    expect: {t: [0xffffc24219dbad16, 0xfffffffffffffc80]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7875, a1: -91, a2: -91}
    run: hl.rem zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x88bdcab84c6af582, a1: -91, a2: -91}
    run: hl.rem a0, zero, ->a1, a2
    expect: {a1: 0x88bdcab84c6af582, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xd2718778b385b53f, a1: 0x4a1f, a2: -91}
    run: hl.rem a0, a1, ->zero, a2
    expect: {a2: 0xffff62a811b5d151}
  - name: RegDst1 is zero
    given: {a0: 0x7667ce46e574d155, a1: 0x7a57, a2: -91}
    run: hl.rem a0, a1, ->a2, zero
    expect: {a2: 0x1964}
  - name: discard codes
    given: {a0: 0xf4c4cf0b976a0608, a1: 0x692f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.rem a0, a1, ->discard28, discard25
      hl.rem a0, a1, ->discard27, discard24
      hl.rem a0, a1, ->discard29, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x4c49, 30, 31]}
    run: hl.rem t#1, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x89c7f166960b47e2, 25, 26, 27]}
    run: hl.rem t#1, u#1, ->a0, a1

id: AVS-SCALAR-CMP-LTUI-RULES-001
summary: "CMP.LTUI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.LTUI
origin: avs fill, with the model's results
run: cmp.ltui a0, 0x94b, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x94a, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc4353a31fabd8868, GLOBAL_PTR: 0xafe5d56906eefae0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8aaf15d921228f2e, ETEMP_ACR0: 0x99ad05991f21468d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x717]}
    run: "(cmp.ltui t#1, 0x718, ->t)*2"
    expect: {t: [1, 1, 0x717]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7f8]}
    run: cmp.ltui t#4, 0x7f9, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xc6f]}
    run: "(cmp.ltui u#1, 0xc70, ->u)*2"
    expect: {u: [1, 1, 0xc6f]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xe59]}
    run: cmp.ltui u#4, 0xe5a, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf43], u: [28, 29, 30, 31]}
    run: cmp.ltui t#4, 0xf43, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb60]}
    run: cmp.ltui u#4, 0xb60, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd28]}
    run: cmp.ltui u#1, 0xd28, ->u
    expect: {u: [0, 0xd28]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5d9}
    run: cmp.ltui x3, 0x5d9, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.ltui zero, 0x364, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x774}
    run: cmp.ltui a0, 0x775, ->zero
  - name: discard codes
    given: {a0: 0x5b9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ltui a0, 0x5ba, ->discard26
      cmp.ltui a0, 0x5ba, ->discard24
      cmp.ltui a0, 0x5ba, ->discard27
      cmp.ltui a0, 0x5ba, ->discard29
      cmp.ltui a0, 0x5ba, ->discard28
      cmp.ltui a0, 0x5ba, ->discard25

id: AVS-SCALAR-HL-CMP-NEI-RULES-001
summary: "HL.CMP.NEI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.NEI
origin: avs fill, with the model's results
run: hl.cmp.nei a0, 0x3c7d11, ->a1
expect: {a1: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3c7d11, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd19216edf049866e, GLOBAL_PTR: 0x4efe7b1b7359491b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x64934555dc122ad5, ETEMP_ACR0: 0xea3a35eb26969240, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xffffffffff89ae48]}
    run: "(hl.cmp.nei t#1, -0x7651b7, ->t)*2"
    expect: {t: [1, 1, 0xffffffffff89ae48]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x442bcc]}
    run: hl.cmp.nei t#4, 0x442bcd, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x25865]}
    run: "(hl.cmp.nei u#1, 0x25866, ->u)*2"
    expect: {u: [1, 1, 0x25865]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xffffffffffb2ba1e]}
    run: hl.cmp.nei u#4, -0x4d45e1, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xffffffffffecb1d8], u: [28, 29, 30, 31]}
    run: hl.cmp.nei t#4, -0x134e28, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffffffffa8a771]}
    run: hl.cmp.nei u#4, -0x57588f, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfffffffffff747a5]}
    run: hl.cmp.nei u#1, -0x8b85b, ->u
    expect: {u: [0, 0xfffffffffff747a5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xffffffffff8525c3}
    run: hl.cmp.nei x3, -0x7ada3d, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.nei zero, -0x1dea5e, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xffffffffffc10707}
    run: hl.cmp.nei a0, -0x3ef8f8, ->zero
  - name: discard codes
    given: {a0: 0xffffffffff9337c7, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.nei a0, -0x6cc838, ->discard29
      hl.cmp.nei a0, -0x6cc838, ->discard25
      hl.cmp.nei a0, -0x6cc838, ->discard26
      hl.cmp.nei a0, -0x6cc838, ->discard28
      hl.cmp.nei a0, -0x6cc838, ->discard24
      hl.cmp.nei a0, -0x6cc838, ->discard27

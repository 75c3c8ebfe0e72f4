id: PTO-AVS-SCALAR-LD-OR-FORMS-001
summary: LD.OR takes its operands from any register or queue, with any hints
instruction: LD.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8b0], u: [28, 29, 30, 0x41c957b8fbe7b848], memory: {0x8b0: 0153d80b880a42d6}}
    run: ld.or.aq [t#4], u#4, ->u
    expect: {u: [0xd6420a880bd85301, 28, 29, 30], memory: {0x8b0: 49fbfffbb85fcbd7}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xb0c60adb91a179c4], u: [28, 29, 30, 0x870], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x870: d20c904c0439fa50}}
    run: ld.or.rlf [u#4], t#4, ->t
    expect: {t: [0x50fa39044c900cd2, 24, 25, 26], memory: {0x870: d67db1dddf3bfef0}}
  - name: U to U
    given: {u: [0x5a0, 0x264cf9b19f7907f9], memory: {0x5a0: c46ba6d06d587c4e}}
    run: ld.or.aqrlf [u#1], u#2, ->u
    expect: {u: [0x4e7c586dd0a66bc4, 0x5a0, 0x264cf9b19f7907f9], memory: {0x5a0: fd6fffdffdf97c6e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xccdcfae49e892abb, x3: 0x968, memory: {0x968: 900b602235d8df3e}}
    run: ld.or [x3], a0, ->x3
    expect: {x3: 0x3edfd83522600b90, memory: {0x968: bb2be9bef5fadffe}}
  - name: RegDst is SrcR
    given: {a0: 0x650, x3: 0xea21d1aa97bd579c, memory: {0x650: 3e987e7f4d35917f}}
    run: ld.or.aqrl [a0], x3, ->x3
    expect: {x3: 0x7f91354d7f7e983e, memory: {0x650: bedfffffeff5b1ff}}
  - name: one register in every source
    given: {a0: -91, x3: 0x6f8, memory: {0x6f8: 60f4f83557020a82}}
    run: ld.or.rlf [x3], x3, ->a0
    expect: {a0: 0x820a025735f8f460, memory: {0x6f8: f8f6}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x708, a1: -91, memory: {0x708: af8c02e2539e24cc}}
    run: ld.or.aq [a0], zero, ->a1
    expect: {a1: 0xcc249e53e2028caf}
  - name: RegDst is zero
    given: {a0: 0x518, a1: 0x156adb8c76ffdf10, memory: {0x518: 458575e953433db2}}
    run: ld.or.aqrlf [a0], a1, ->zero
    expect: {memory: {0x518: 55dfffffdfdb7fb7}}
  - name: discard codes
    given: {a0: 0xaf8, a1: 0xf3bad1b8be0638f4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaf8: a656740e88f9634e}}
    run: |
      ld.or.f [a0], a1, ->discard27
      ld.or.f [a0], a1, ->discard26
      ld.or.f [a0], a1, ->discard24
      ld.or.f [a0], a1, ->discard25
      ld.or.f [a0], a1, ->discard29
      ld.or.f [a0], a1, ->discard28
    expect: {memory: {0xaf8: f67e76beb8f9fbff}}

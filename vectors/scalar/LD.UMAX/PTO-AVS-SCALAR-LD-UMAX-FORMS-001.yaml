id: PTO-AVS-SCALAR-LD-UMAX-FORMS-001
summary: LD.UMAX takes its operands from any register or queue, with any hints
instruction: LD.UMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x440], u: [28, 29, 0x741750212119cbd1, 31], memory: {0x440: 02964bf90129fc49}}
    run: ld.umax.aqf [t#4], u#3, ->u
    expect: {u: [0x49fc2901f94b9602, 28, 29, 0x741750212119cbd1], memory: {0x440: d1cb192121501774}}
  - name: U to T
    given: {t: [24, 25, 26, 0x746401ff9eee6eaa], u: [28, 0x938, 30, 31], memory: {0x938: 4affc565e5f6776a}}
    run: ld.umax.f [u#2], t#4, ->t
    expect: {t: [0x6a77f6e565c5ff4a, 24, 25, 26], memory: {0x938: aa6eee9eff016474}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x771f13d180b97676, s0: 0x6f0, memory: {0x6f0: 04e7010dac038651}}
    run: ld.umax.rlf [s0], a0, ->s0
    expect: {s0: 0x518603ac0d01e704, memory: {0x6f0: 7676b980d1131f77}}
  - name: RegDst is SrcR
    given: {a0: 0x840, s0: 0x640003a0a364536e, memory: {0x840: f67854489c292248}}
    run: ld.umax [a0], s0, ->s0
    expect: {s0: 0x4822299c485478f6, memory: {0x840: 6e5364a3a0030064}}
  - name: one register in every source
    given: {a0: -91, s0: 0x848, memory: {0x848: 40c93ad587465650}}
    run: ld.umax.f [s0], s0, ->a0
    expect: {a0: 0x50564687d53ac940}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x838, a1: -91, memory: {0x838: ffecc27019aede41}}
    run: ld.umax.rlf [a0], zero, ->a1
    expect: {a1: 0x41deae1970c2ecff}
  - name: RegDst is zero
    given: {a0: 0x9a8, a1: 0x4e7d493701e8f02b, memory: {0x9a8: 6bc059d3d80f4846}}
    run: ld.umax.rl [a0], a1, ->zero
    expect: {memory: {0x9a8: 2bf0e80137497d4e}}
  - name: RegDst discards
    given: {a0: 0x560, a1: 0x6f1acb921eb6f981, memory: {0x560: dfb5b696d6c04967}}
    run: ld.umax.f [a0], a1, ->discard28
    expect: {memory: {0x560: 81f9b61e92cb1a6f}}
